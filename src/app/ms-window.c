/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-accessible.h"
#include "app/ms-application.h"
#include "app/ms-settings.h"
#include "app/ms-widget.h"
#include "app/ms-window-private.h"
#include "app/puzzle/ms-puzzle-page.h"

G_DEFINE_FINAL_TYPE (MsWindow, ms_window, ADW_TYPE_APPLICATION_WINDOW)

MsPage *
ms_window_get_page (MsWindow *self)
{
  return MS_PAGE (adw_view_stack_get_visible_child (self->stack));
}

/* GTK 4.8 never frees a page that was hidden with the focus in it, so the focus leaves first. */
void
ms_window_show_page (MsWindow *self, gpointer page)
{
  if (page == ms_window_get_page (self))
    return;
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  adw_view_stack_set_visible_child (self->stack, page);
}

/* A switcher's button says "toggled" just before it changes the page. */
static void
on_switcher_toggled (MsWindow *self, GtkToggleButton *button)
{
  g_autoptr (GtkSelectionModel) pages = adw_view_stack_get_pages (self->stack);
  guint index = 0;

  for (GtkWidget *other = GTK_WIDGET (button);
       (other = gtk_widget_get_prev_sibling (other)) != NULL;)
    index++;
  if (gtk_toggle_button_get_active (button) && !gtk_selection_model_is_selected (pages, index))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
}

static void
watch_switcher_button (GtkWidget *widget, gpointer self)
{
  if (GTK_IS_TOGGLE_BUTTON (widget) && ADW_IS_VIEW_SWITCHER (gtk_widget_get_parent (widget)))
    g_signal_connect_object (widget, "toggled", G_CALLBACK (on_switcher_toggled), self,
                             G_CONNECT_SWAPPED);
}

static void
on_page_changed (MsWindow *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->stack)) || ms_window_get_page (self) == NULL)
    return;
  ms_window_update_decorations (self);
  gtk_widget_grab_focus (GTK_WIDGET (ms_window_get_page (self)));
}

static void
on_show_page (GSimpleAction *action, GVariant *name, gpointer self)
{
  GtkWidget *page =
      adw_view_stack_get_child_by_name (MS_WINDOW (self)->stack, g_variant_get_string (name, NULL));

  if (page != NULL)
    ms_window_show_page (self, page);
}

/* Not GTK's help overlay, which waits as a hidden window. With one of those, GTK 4.8 crashes if a
 * screen reader asks for a dialog that has just closed. */
static void
on_show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/magic-square/ms-shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, self);
  gtk_window_present (shortcuts);
}

static void
destroy_window (MsCheckPage *page)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
}

static gboolean
ms_window_close_request (GtkWindow *window)
{
  MsWindow *self = MS_WINDOW (window);

  if (!ms_check_page_has_unsaved_edits (self->check_page))
    return GTK_WINDOW_CLASS (ms_window_parent_class)->close_request (window);

  ms_window_show_page (self, self->check_page);
  ms_check_page_confirm_discard (self->check_page, destroy_window);
  return GDK_EVENT_STOP;
}

static void
restore_size (MsWindow *self)
{
  int width, height;

  g_settings_get (self->settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (self->settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
save_size (MsWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (self->settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (self->settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

/* However the window goes, it passes here; disposal may wait for someone else's reference. */
static void
ms_window_unrealize (GtkWidget *widget)
{
  MsWindow *self = MS_WINDOW (widget);

  save_size (self);
  ms_window_end_export (self);
  ms_task_abandon (&self->copy_task);

  GTK_WIDGET_CLASS (ms_window_parent_class)->unrealize (widget);
}

static void
ms_window_finalize (GObject *object)
{
  MsWindow *self = MS_WINDOW (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->print_settings);
  g_clear_pointer (&self->sheet_to_export, ms_worksheet_unref);

  G_OBJECT_CLASS (ms_window_parent_class)->finalize (object);
}

static void
ms_window_class_init (MsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_window_finalize;
  widget_class->unrealize = ms_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = ms_window_close_request;

  g_type_ensure (MS_TYPE_BUILD_PAGE);
  g_type_ensure (MS_TYPE_CHECK_PAGE);
  g_type_ensure (MS_TYPE_PUZZLE_PAGE);
  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/ms-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MsWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, build_page);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, check_page);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, export_bar);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
}

static void
ms_window_init (MsWindow *self)
{
  static const GActionEntry actions[] = {
    { "page", on_show_page, "s" },
    { "show-help-overlay", on_show_shortcuts },
  };

  self->settings = ms_settings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_split_button_set_menu_model (self->export_button, ms_application_get_menu ("export"));
  gtk_menu_button_set_menu_model (self->menu_button, ms_application_get_menu ("primary"));

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  ms_window_init_view (self);
  ms_window_init_import (self);
  ms_window_init_clipboard (self);
  ms_window_init_print (self);
  ms_window_init_export (self);
  ms_widget_walk (GTK_WIDGET (self), watch_switcher_button, self);
  ms_accessible_mend (GTK_WIDGET (self));
  restore_size (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->build_page));
}

MsWindow *
ms_window_new (GtkApplication *application)
{
  return g_object_new (MS_TYPE_WINDOW, "application", application, NULL);
}

void
ms_window_show_order (MsWindow *self, int order)
{
  ms_build_page_set_order (self->build_page, order);
  gtk_widget_grab_focus (GTK_WIDGET (self->build_page));
}
