/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/view/ms-square-view.h"

#include <glib/gi18n.h>

#include "app/parts/ms-lazy-bin.h"
#include "app/parts/ms-menus.h"
#include "app/parts/ms-widget.h"
#include "app/view/ms-legend.h"
#include "app/view/ms-locator.h"
#include "app/view/ms-overlay.h"

struct _MsSquareView
{
  MsModelBin parent_instance;

  MsViewport *viewport;
  MsLazyBin *legend_bin;
  AdwBin *locator_bin;
  GtkLabel *status_label;
  AdwBin *extra_bin;
  GtkMenuButton *menu_button;

  MsDocument *document;
  /* A problem stays in the status line until the user turns to another cell or square. */
  const MsSquare *problem_square;
  MsCell problem_spot;
};

G_DEFINE_FINAL_TYPE (MsSquareView, ms_square_view, MS_TYPE_MODEL_BIN)

static void
update_status (MsSquareView *self)
{
  MsSquare *square = ms_document_get_square (self->document);

  if (square == NULL)
    return;

  if (square != self->problem_square ||
      !ms_cell_equal (self->problem_spot, ms_viewport_get_attention (self->viewport)))
    {
      g_autofree char *status = ms_viewport_get_status (self->viewport);

      self->problem_square = NULL;
      gtk_label_set_text (self->status_label, status);
      gtk_widget_remove_css_class (GTK_WIDGET (self->status_label), "warning");
    }
  gtk_widget_set_visible (GTK_WIDGET (self->legend_bin), ms_viewport_is_coloured (self->viewport));
}

static void
show_problem (MsSquareView *self, const char *problem)
{
  self->problem_square = ms_document_get_square (self->document);
  self->problem_spot = ms_viewport_get_attention (self->viewport);
  gtk_label_set_text (self->status_label, problem);
  gtk_widget_add_css_class (GTK_WIDGET (self->status_label), "warning");
}

static void
clear_problem (MsSquareView *self)
{
  self->problem_square = NULL;
  update_status (self);
}

static void
on_path_toggled (MsSquareView *self)
{
  g_autofree char *problem =
      g_strdup_printf (_ ("The path is drawn up to order %d."), MS_OVERLAY_LARGEST_PATH_ORDER);
  gboolean shows_path;

  g_object_get (self->viewport, "path", &shows_path, NULL);
  if (shows_path && ms_document_get_order (self->document) > MS_OVERLAY_LARGEST_PATH_ORDER)
    show_problem (self, problem);
  else
    clear_problem (self);
}

static void
on_locator_closed (MsSquareView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  clear_problem (self);
}

static MsLocator *
get_locator (MsSquareView *self)
{
  GtkWidget *locator = adw_bin_get_child (self->locator_bin);

  if (locator == NULL)
    {
      locator = g_object_new (MS_TYPE_LOCATOR, "model", self->document, NULL);
      g_signal_connect_swapped (locator, "closed", G_CALLBACK (on_locator_closed), self);
      adw_bin_set_child (self->locator_bin, locator);
    }
  return MS_LOCATOR (locator);
}

/* Old libadwaita has no media queries, and the new one warns of style-hc.css. */
static void
update_contrast (MsSquareView *self)
{
  ms_widget_set_css_class (GTK_WIDGET (self), "high-contrast",
                           adw_style_manager_get_high_contrast (adw_style_manager_get_default ()));
}

static void
ms_square_view_attach (MsModelBin *bin, GObject *model)
{
  MsSquareView *self = MS_SQUARE_VIEW (bin);

  self->document = MS_DOCUMENT (model);
  g_object_set (self->viewport, "document", model, NULL);
  g_signal_connect_object (model, "refused", G_CALLBACK (show_problem), self, G_CONNECT_SWAPPED);
  ms_model_bin_follow (bin, G_OBJECT (self->viewport), "status-changed",
                       G_CALLBACK (update_status));
  ms_model_bin_follow (bin, G_OBJECT (self->viewport), "notify::path",
                       G_CALLBACK (on_path_toggled));
  ms_model_bin_follow (bin, G_OBJECT (adw_style_manager_get_default ()), "notify::high-contrast",
                       G_CALLBACK (update_contrast));
}

static gboolean
ms_square_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MS_SQUARE_VIEW (widget)->viewport));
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
  widget_class->grab_focus = ms_square_view_grab_focus;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_square_view_attach;

  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MS_TYPE_LAZY_BIN);
  g_type_ensure (MS_TYPE_LEGEND);
  g_type_ensure (MS_TYPE_VIEWPORT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/view/ms-square-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, viewport);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, legend_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, locator_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, status_label);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, extra_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, menu_button);
}

static void
ms_square_view_init (MsSquareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_menus_attach (self->menu_button, "view");
  /* The square never mirrors, so its scrollbar must not. */
  ms_widget_keep_left_to_right (gtk_widget_get_parent (GTK_WIDGET (self->viewport)));
}

MsViewport *
ms_square_view_get_viewport (MsSquareView *self)
{
  return self->viewport;
}

void
ms_square_view_ask_for_cell (MsSquareView *self)
{
  if (ms_document_get_square (self->document) != NULL)
    ms_locator_ask_for_cell (get_locator (self));
}

void
ms_square_view_ask_for_number (MsSquareView *self)
{
  if (ms_document_get_square (self->document) != NULL)
    ms_locator_ask_for_number (get_locator (self));
}
