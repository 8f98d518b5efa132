/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/view/ms-square-view.h"

#include "app/ms-application.h"
#include "app/ms-widget.h"
#include "app/view/ms-legend.h"

struct _MsSquareView
{
  AdwBin parent_instance;

  MsViewport *viewport;
  MsLegend *legend;
  MsLocator *locator;
  GtkLabel *status_label;
  AdwBin *extra_bin;
  GtkMenuButton *menu_button;

  /* A problem stays in the status line until the user turns to another cell or square. */
  MsSquare *problem_square;
  MsCell problem_spot;
};

G_DEFINE_FINAL_TYPE (MsSquareView, ms_square_view, ADW_TYPE_BIN)

enum
{
  PROP_EXTRA = 1,
};

static void
on_status_changed (MsSquareView *self)
{
  g_autofree char *status = ms_viewport_get_status (self->viewport);
  MsSquare *square = ms_viewport_get_square (self->viewport);
  gboolean with_legend = square != NULL && ms_viewport_is_coloured (self->viewport);

  if (square != self->problem_square ||
      !ms_cell_equal (self->problem_spot, ms_viewport_get_attention (self->viewport)))
    {
      self->problem_square = NULL;
      gtk_label_set_text (self->status_label, status);
      gtk_widget_remove_css_class (GTK_WIDGET (self->status_label), "warning");
    }

  gtk_widget_set_visible (GTK_WIDGET (self->legend), with_legend);
  if (with_legend)
    ms_legend_set_square (self->legend, square);
}

/* Old libadwaita has no media queries, and the new one warns of style-hc.css. */
static void
update_contrast (MsSquareView *self)
{
  ms_widget_set_css_class (self, "high-contrast",
                           adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static void
ms_square_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_bin_set_child (MS_SQUARE_VIEW (object)->extra_bin, g_value_get_object (value));
}

static void
ms_square_view_class_init (MsSquareViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ms_square_view_set_property;
  g_object_class_install_property (object_class, PROP_EXTRA,
                                   g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MS_TYPE_LEGEND);
  g_type_ensure (MS_TYPE_LOCATOR);
  g_type_ensure (MS_TYPE_VIEWPORT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/view/ms-square-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, viewport);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, legend);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, locator);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, status_label);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, extra_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_status_changed);
  gtk_widget_class_bind_template_callback (widget_class, ms_square_view_show_problem);
}

static void
ms_square_view_init (MsSquareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button, ms_application_get_menu ("view"));
  ms_locator_set_viewport (self->locator, self->viewport);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (update_contrast), self, G_CONNECT_SWAPPED);
  update_contrast (self);
  /* The square never mirrors, so its scrollbar must not. */
  ms_widget_keep_left_to_right (gtk_widget_get_parent (GTK_WIDGET (self->viewport)));
}

MsViewport *
ms_square_view_get_viewport (MsSquareView *self)
{
  return self->viewport;
}

MsLocator *
ms_square_view_get_locator (MsSquareView *self)
{
  return self->locator;
}

void
ms_square_view_show_problem (MsSquareView *self, const char *problem)
{
  if (problem == NULL)
    {
      self->problem_square = NULL;
      on_status_changed (self);
      return;
    }
  // NL
  self->problem_square = ms_viewport_get_square (self->viewport);
  self->problem_spot = ms_viewport_get_attention (self->viewport);
  gtk_label_set_text (self->status_label, problem);
  gtk_widget_add_css_class (GTK_WIDGET (self->status_label), "warning");
}
