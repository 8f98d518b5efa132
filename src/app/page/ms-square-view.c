/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/page/ms-square-view.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-announcer.h"
#include "app/helpers/ms-menus.h"
#include "app/helpers/ms-widget.h"
#include "app/page/ms-legend.h"
#include "app/scene/ms-overlay.h"
#include "app/widgets/ms-lazy-bin.h"
#include "app/widgets/ms-wrap-box.h"

/* So that the square does not jump as the pointer moves over it. A problem may take more. */
#define STATUS_LINES 2
#define PROBLEM_LINES 12

static const struct
{
  const char *action;
  const char *icon;
  const char *name;
} zoom_buttons[] = {
  { "win.zoom::out", "zoom-out-symbolic", N_ ("Zoom Out") },
  { "win.zoom::in", "zoom-in-symbolic", N_ ("Zoom In") },
  { "win.zoom::fit", "zoom-fit-best-symbolic", N_ ("Fit to Window") },
};

static const char *const view_menu[] = {
  "build", "square", "orient", "locate", "zoom", "look", NULL
};
static const char *const game_menu[] = { "game", "square", "zoom", NULL };
static const char *const context_menu[] = { "take", "locate", "zoom", "look", NULL };
static const char *const game_context_menu[] = { "game", "take", "zoom", NULL };

struct _MsSquareView
{
  MsModelBin parent_instance;

  MsViewport *viewport;
  MsLazyBin *legend_bin;
  AdwBin *locator_bin;
  GtkLabel *status_label;
  GtkWidget *zoom_box;
  AdwBin *extra_bin;
  AdwBin *restore_bin;
  GtkMenuButton *menu_button;
  GtkWidget *context_popover; /* made when first needed */

  MsDocument *document;
  gboolean hides_status;
  /* A problem stays in the status line until the user turns to another cell or square. */
  const MsSquare *problem_square;
  MsCell problem_position;
};

G_DEFINE_FINAL_TYPE (MsSquareView, ms_square_view, MS_TYPE_MODEL_BIN)

static GtkWidget *
create_button (const char *action, const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  ms_accessible_set_name (button, name);
  return button;
}

static void
update_zoom_buttons (MsSquareView *self)
{
  gboolean are_needed = !ms_viewport_is_at_ease (self->viewport);
  gboolean are_made = gtk_widget_get_first_child (self->zoom_box) != NULL;

  for (gsize i = 0; are_needed && !are_made && i < G_N_ELEMENTS (zoom_buttons); i++)
    gtk_box_append (
        GTK_BOX (self->zoom_box),
        create_button (zoom_buttons[i].action, zoom_buttons[i].icon, _ (zoom_buttons[i].name)));
  gtk_widget_set_visible (self->zoom_box, are_needed);
}

static void
update_status (MsSquareView *self)
{
  MsSquare *square = ms_document_get_square (self->document);

  if (square == NULL)
    return;

  if (square != self->problem_square ||
      !ms_cell_equal (self->problem_position, ms_viewport_get_attention (self->viewport)))
    {
      g_autofree char *status =
          self->hides_status ? g_strdup ("") : ms_viewport_get_status (self->viewport);

      self->problem_square = NULL;
      /* The viewport says where the selection is. */
      ms_announcer_hush (self->status_label, TRUE);
      gtk_label_set_text (self->status_label, status);
      gtk_label_set_lines (self->status_label, STATUS_LINES);
      gtk_widget_remove_css_class (GTK_WIDGET (self->status_label), "warning");
    }
  gtk_widget_set_visible (GTK_WIDGET (self->legend_bin),
                          ms_viewport_is_coloured (self->viewport) &&
                              ms_square_get_smallest (square) < ms_square_get_largest (square));
  update_zoom_buttons (self);
}

static void
show_problem (MsSquareView *self, const char *problem)
{
  self->problem_square = ms_document_get_square (self->document);
  self->problem_position = ms_viewport_get_attention (self->viewport);
  gtk_label_set_text (self->status_label, problem);
  ms_announcer_hush (self->status_label, FALSE);
  gtk_label_set_lines (self->status_label, PROBLEM_LINES);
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

static void
create_view_menu (GtkMenuButton *button, gpointer user_data)
{
  MsSquareView *self = user_data;
  g_autoptr (GMenuModel) menu =
      ms_menus_join (ms_document_get_state (self->document)->is_game ? game_menu : view_menu);

  if (gtk_menu_button_get_popover (button) == NULL &&
      ms_document_get_square (self->document) != NULL)
    gtk_menu_button_set_menu_model (button, menu);
}

static void
pop_up_context_menu (MsSquareView *self, double x, double y)
{
  if (ms_document_get_square (self->document) == NULL)
    return;

  if (self->context_popover == NULL)
    {
      g_autoptr (GMenuModel) menu = ms_menus_join (
          ms_document_get_state (self->document)->is_game ? game_context_menu : context_menu);

      self->context_popover = gtk_popover_menu_new_from_model (menu);
      ms_accessible_mend (self->context_popover);
      gtk_popover_set_has_arrow (GTK_POPOVER (self->context_popover), FALSE);
      gtk_widget_set_halign (self->context_popover, GTK_ALIGN_START);
      gtk_widget_set_parent (self->context_popover, GTK_WIDGET (self));
    }
  gtk_popover_set_pointing_to (GTK_POPOVER (self->context_popover),
                               &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->context_popover));
}

static void
on_secondary_click (MsSquareView *self, int presses, double x, double y)
{
  pop_up_context_menu (self, x, y);
}

static gboolean
on_menu_key (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  pop_up_context_menu (MS_SQUARE_VIEW (widget), gtk_widget_get_width (widget) / 3.0,
                       gtk_widget_get_height (widget) / 4.0);
  return TRUE;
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
ms_square_view_dispose (GObject *object)
{
  g_clear_pointer (&MS_SQUARE_VIEW (object)->context_popover, gtk_widget_unparent);
  G_OBJECT_CLASS (ms_square_view_parent_class)->dispose (object);
}

static void
ms_square_view_class_init (MsSquareViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ms_square_view_set_property;
  object_class->dispose = ms_square_view_dispose;
  widget_class->grab_focus = ms_square_view_grab_focus;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_square_view_attach;

  g_object_class_install_property (object_class, 1,
                                   g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);

  g_type_ensure (MS_TYPE_LAZY_BIN);
  g_type_ensure (MS_TYPE_LEGEND);
  g_type_ensure (MS_TYPE_VIEWPORT);
  g_type_ensure (MS_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/page/ms-square-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, viewport);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, legend_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, locator_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, status_label);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, zoom_box);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, extra_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, restore_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, menu_button);
}

static void
ms_square_view_init (MsSquareView *self)
{
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkGesture *hold = g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_view_menu, self, NULL);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_secondary_click), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (pop_up_context_menu), self);
  gtk_widget_add_controller (GTK_WIDGET (self->viewport), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self->viewport), GTK_EVENT_CONTROLLER (hold));
}

MsViewport *
ms_square_view_get_viewport (MsSquareView *self)
{
  g_return_val_if_fail (MS_IS_SQUARE_VIEW (self), NULL);

  return self->viewport;
}

void
ms_square_view_set_fullscreen (MsSquareView *self, gboolean fullscreen)
{
  g_return_if_fail (MS_IS_SQUARE_VIEW (self));

  if (fullscreen && adw_bin_get_child (self->restore_bin) == NULL)
    adw_bin_set_child (
        self->restore_bin,
        create_button ("win.fullscreen", "window-restore-symbolic", _ ("Leave Fullscreen")));
  gtk_widget_set_visible (GTK_WIDGET (self->restore_bin), fullscreen);
}

void
ms_square_view_ask (MsSquareView *self, MsLocate what)
{
  g_return_if_fail (MS_IS_SQUARE_VIEW (self) && ms_document_get_square (self->document) != NULL);

  GtkWidget *locator = adw_bin_get_child (self->locator_bin);

  if (locator == NULL)
    {
      locator = g_object_new (MS_TYPE_LOCATOR, "model", self->document, NULL);
      g_signal_connect_swapped (locator, "closed", G_CALLBACK (on_locator_closed), self);
      adw_bin_set_child (self->locator_bin, locator);
    }
  ms_locator_ask (MS_LOCATOR (locator), what);
}

void
ms_square_view_hide_status (MsSquareView *self)
{
  g_return_if_fail (MS_IS_SQUARE_VIEW (self));

  GtkWidget *label = GTK_WIDGET (self->status_label);
  GtkGridLayoutChild *place = GTK_GRID_LAYOUT_CHILD (gtk_layout_manager_get_layout_child (
      gtk_widget_get_layout_manager (gtk_widget_get_parent (label)), label));

  self->hides_status = TRUE;
  gtk_grid_layout_child_set_row (place, -1);
  gtk_grid_layout_child_set_column (place, 1);
  gtk_label_set_xalign (self->status_label, 0.5F);
  gtk_widget_set_valign (GTK_WIDGET (self->menu_button), GTK_ALIGN_END);
  ms_label_hide_while_empty (self->status_label);
  gtk_widget_set_hexpand (gtk_widget_get_parent (GTK_WIDGET (self->extra_bin)), TRUE);
}
