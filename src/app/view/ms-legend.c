/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/view/ms-legend.h"

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "render/ms-palette.h"

struct _MsLegend
{
  GtkBox parent_instance;

  GtkLabel *smallest_label;
  GtkDrawingArea *scale;
  GtkLabel *largest_label;
};

G_DEFINE_FINAL_TYPE (MsLegend, ms_legend, GTK_TYPE_BOX)

static void
draw_scale (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  for (int x = 0; x < width; x++)
    {
      MsColour colour = ms_palette_get ((x + 0.5) / width);

      cairo_set_source_rgb (cr, colour.red, colour.green, colour.blue);
      cairo_rectangle (cr, x, 0, 1, height);
      cairo_fill (cr);
    }
}

static void
ms_legend_class_init (MsLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/view/ms-legend.ui");
  gtk_widget_class_bind_template_child (widget_class, MsLegend, smallest_label);
  gtk_widget_class_bind_template_child (widget_class, MsLegend, scale);
  gtk_widget_class_bind_template_child (widget_class, MsLegend, largest_label);
}

static void
ms_legend_init (MsLegend *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->scale, draw_scale, NULL, NULL);
  /* The scale is drawn left to right, so its ends must stay so. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}

void
ms_legend_set_square (MsLegend *self, const MsSquare *square)
{
  gint64 denominator = ms_square_get_denominator (square);
  MsNumberText smallest, largest;
  g_autofree char *name =
      g_strdup_printf (_ ("Colours from %s, dark, to %s, light"),
                       ms_number_format (ms_square_get_smallest (square), denominator, &smallest),
                       ms_number_format (ms_square_get_largest (square), denominator, &largest));

  gtk_label_set_text (self->smallest_label, smallest.text);
  gtk_label_set_text (self->largest_label, largest.text);
  ms_accessible_set_name (self->scale, name);
}
