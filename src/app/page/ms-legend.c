/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/page/ms-legend.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-widget.h"
#include "model/ms-document.h"
#include "render/ms-palette.h"

struct _MsLegend
{
  MsModelBin parent_instance;

  GtkLabel *smallest_label;
  GtkDrawingArea *scale;
  GtkLabel *largest_label;
};

G_DEFINE_FINAL_TYPE (MsLegend, ms_legend, MS_TYPE_MODEL_BIN)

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
show_range (MsLegend *self)
{
  MsSquare *square =
      ms_document_get_square (MS_DOCUMENT (ms_model_bin_get_model (MS_MODEL_BIN (self))));
  MsNumberText smallest, largest;
  g_autofree char *name = NULL;
  gint64 denominator;

  if (square == NULL)
    return;

  denominator = ms_square_get_denominator (square);
  name =
      g_strdup_printf (_ ("Colours from %s, dark, to %s, light"),
                       ms_number_format (ms_square_get_smallest (square), denominator, &smallest),
                       ms_number_format (ms_square_get_largest (square), denominator, &largest));
  gtk_label_set_text (self->smallest_label, smallest.text);
  gtk_label_set_text (self->largest_label, largest.text);
  ms_accessible_set_name (GTK_WIDGET (self->scale), name);
}

static void
ms_legend_attach (MsModelBin *bin, GObject *model)
{
  ms_model_bin_follow (bin, model, "notify::square", G_CALLBACK (show_range));
}

static void
ms_legend_class_init (MsLegendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_legend_attach;

  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/page/ms-legend.ui");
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
  ms_widget_keep_left_to_right (GTK_WIDGET (self));
}
