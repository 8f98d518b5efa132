/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "app/build/ms-build-page.h"
#include "app/check/ms-check-page.h"
#include "app/check/ms-reading-dialog.h"
#include "app/compat/ms-alert.h"
#include "app/compat/ms-deprecated.h"
#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-feedback.h"
#include "app/helpers/ms-menus.h"
#include "app/helpers/ms-widget.h"
#include "app/puzzle/ms-puzzle-page.h"
#include "app/window/ms-digit-keys.h"
#include "app/window/ms-window-private.h"
#include "model/ms-settings.h"

G_DEFINE_FINAL_TYPE (MsWindow, ms_window, ADW_TYPE_APPLICATION_WINDOW)

static GSettings *
get_settings (MsWindow *self)
{
  return ms_workspace_get_settings (self->workspace);
}

static GtkWidget *
create_page (MsWindow *self, MsDocument *document)
{
  if (MS_IS_BUILD_DOCUMENT (document))
    return g_object_new (MS_TYPE_BUILD_PAGE, "model", document, NULL);
  if (MS_IS_LIST_DOCUMENT (document))
    return g_object_new (MS_TYPE_CHECK_PAGE, "model", document, NULL);
  return g_object_new (MS_TYPE_PUZZLE_PAGE, "model", document, NULL);
}

static void
follow_document (MsWindow *self)
{
  g_autofree char *shown = NULL;
  g_autofree char *title = NULL;

  g_object_get (ms_workspace_get_document (self->workspace), "subject", &shown, NULL);
  /* Translators: %s is the name of a file, or says "Order 5". */
  title = *shown != '\0' ? g_strdup_printf (_ ("%s – Magic Square"), shown)
                         : g_strdup (_ ("Magic Square"));
  gtk_window_set_title (GTK_WINDOW (self), title);
  ms_switcher_title_set_text (self->switcher_title, *shown != '\0' ? shown : title);
  ms_window_update_actions (self);
}

/* Not before it is first shown, so that the window opens quickly. */
static GtkWidget *
build_page (MsWindow *self, MsDocument *document)
{
  GtkWidget *page = create_page (self, document);
  MsViewport *viewport = ms_square_view_get_viewport (ms_page_get_view (MS_PAGE (page)));
  g_autofree char *key = g_strconcat (ms_workspace_get_page (self->workspace), "-panel", NULL);

  ms_settings_remember (get_settings (self), key, G_OBJECT (page), "panel-open");
  g_object_bind_property (self, "fullscreened", page, "fullscreen", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->workspace, "colours", viewport, "colours", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->workspace, "path", viewport, "path", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (document, "notify::subject", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::square", G_CALLBACK (ms_window_update_actions), self,
                           G_CONNECT_SWAPPED);
  ms_accessible_mend (page);
  return page;
}

static void
show_page (MsWindow *self)
{
  MsDocument *document = ms_workspace_get_document (self->workspace);
  GtkWidget *slot =
      adw_view_stack_get_child_by_name (self->stack, ms_workspace_get_page (self->workspace));
  const char *kind = G_OBJECT_TYPE_NAME (document);

  /* A tab may have several kinds of document, each with a page of its own. */
  if (gtk_stack_get_child_by_name (GTK_STACK (slot), kind) == NULL)
    gtk_stack_add_named (GTK_STACK (slot), build_page (self, document), kind);
  self->page = MS_PAGE (gtk_stack_get_child_by_name (GTK_STACK (slot), kind));

  /* GTK 4.8 never frees a page that was hidden with the focus in it, so the focus leaves first. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_stack_set_visible_child_name (GTK_STACK (slot), kind);
  adw_view_stack_set_visible_child (self->stack, slot);
  gtk_widget_grab_focus (GTK_WIDGET (self->page));
  follow_document (self);
}

static void
on_page_switched (MsWindow *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->stack)))
    ms_workspace_set_page (self->workspace, adw_view_stack_get_visible_child_name (self->stack));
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
watch_switcher_button (GtkWidget *widget, gpointer user_data)
{
  if (GTK_IS_TOGGLE_BUTTON (widget) && ADW_IS_VIEW_SWITCHER (gtk_widget_get_parent (widget)))
    g_signal_connect_object (widget, "toggled", G_CALLBACK (on_switcher_toggled), user_data,
                             G_CONNECT_SWAPPED);
}

static void
update_switcher_bar (gpointer user_data)
{
  g_autoptr (MsWindow) self = user_data;

  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    adw_view_switcher_bar_set_reveal (self->switcher_bar,
                                      ms_switcher_title_is_squeezed (self->switcher_title));
}

/* After the page has changed for it, since the focus may have been in a bar that is gone. */
static void
on_fullscreen_changed (MsWindow *self)
{
  if (gtk_widget_get_realized (GTK_WIDGET (self)) && MS_IS_BUILD_PAGE (self->page))
    gtk_widget_grab_focus (GTK_WIDGET (self->page));
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  if (!gtk_window_is_fullscreen (GTK_WINDOW (widget)))
    return FALSE;
  gtk_window_unfullscreen (GTK_WINDOW (widget));
  return TRUE;
}

/* Not in mid-layout, where a bar that appears with no animation gets a negative height. */
static void
on_switcher_squeezed (MsWindow *self)
{
  if (gtk_widget_get_realized (GTK_WIDGET (self)))
    g_idle_add_once (update_switcher_bar, g_object_ref (self));
}

static void
pass_on_reply (gpointer user_data)
{
  MsWindow *self = user_data;
  MsDiscardPrompt *prompt = ms_workspace_get_discard_prompt (self->workspace);

  self->reply_idle_id = 0;
  if (g_str_equal (self->reply, "export"))
    {
      ms_discard_prompt_defer (prompt);
      ms_output_export_again (self->output, MS_DOCUMENT (ms_workspace_get_check (self->workspace)));
    }
  else
    ms_discard_prompt_answer (prompt, g_str_equal (self->reply, MS_ALERT_GO_AHEAD));
}

/* Once the dialog is gone, because its window may be next. */
static void
on_reply (MsWindow *self, const char *response)
{
  g_clear_weak_pointer (&self->question);
  g_clear_handle_id (&self->reply_idle_id, g_source_remove);
  self->reply = g_intern_string (response);
  self->reply_idle_id = g_idle_add_once (pass_on_reply, self);
}

static void
show_question (MsWindow *self, MsDiscardPrompt *prompt)
{
  const MsRisk *risk = ms_discard_prompt_get_question (prompt);
  GtkWindow *dialog;

  g_clear_handle_id (&self->reply_idle_id, g_source_remove);
  if (self->question != NULL)
    gtk_window_destroy (self->question);
  g_clear_weak_pointer (&self->question);
  if (risk == NULL)
    return;

  dialog = ms_alert_new_question (GTK_WINDOW (self), _ (risk->heading), _ (risk->body),
                                  _ (risk->go_ahead));
  if (risk->can_be_exported)
    ms_alert_add_default (dialog, "export", _ ("_Export…"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_reply), self, G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->question, dialog);

  /* Quitting asks in windows that may be hidden behind others. */
  if (!gtk_window_is_active (GTK_WINDOW (self)))
    gtk_window_present (GTK_WINDOW (self));
  ms_alert_present (dialog);
}

static void
restore_size (MsWindow *self)
{
  int width, height;

  g_settings_get (get_settings (self), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (get_settings (self), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}

static void
save_size (MsWindow *self)
{
  int width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (get_settings (self), "window-size", "(ii)", width, height);
  g_settings_set_boolean (get_settings (self), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

static gboolean
ms_window_close_request (GtkWindow *window)
{
  ms_workspace_request_closing (MS_WINDOW (window)->workspace);
  return GDK_EVENT_STOP;
}

/* However the window goes, it passes here; disposal may wait for someone else's reference. */
static void
ms_window_unrealize (GtkWidget *widget)
{
  MsWindow *self = MS_WINDOW (widget);

  save_size (self);
  g_signal_handlers_disconnect_by_data (self->workspace, self);
  ms_workspace_close (self->workspace);

  GTK_WIDGET_CLASS (ms_window_parent_class)->unrealize (widget);
}

static void
ms_window_finalize (GObject *object)
{
  MsWindow *self = MS_WINDOW (object);

  g_clear_object (&self->output);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (ms_window_parent_class)->finalize (object);
}

/* Each time, because it names the last choice. */
static void
create_export_menu (GtkMenuButton *button, gpointer user_data)
{
  g_autoptr (GMenuModel) menu = ms_output_create_menu (MS_WINDOW (user_data)->output);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
ms_window_class_init (MsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_window_finalize;
  widget_class->unrealize = ms_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = ms_window_close_request;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);

  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/window/ms-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MsWindow, switcher_title);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, export_bar);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, export_button);
  gtk_widget_class_bind_template_child (widget_class, MsWindow, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_page_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_switcher_squeezed);
}

static void
ms_window_init (MsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->export_button, create_export_menu, self, NULL);
  g_signal_connect_after (self, "notify::fullscreened", G_CALLBACK (on_fullscreen_changed), NULL);
  ms_menus_attach (self->menu_button, "primary");
  ms_digit_keys_attach (GTK_WINDOW (self));
  ms_widget_visit (GTK_WIDGET (self), watch_switcher_button, self);
  ms_accessible_mend (GTK_WIDGET (self));
}

static void
offer_readings (GtkWindow *window, const MsReadings *readings, MsCheckDocument *document)
{
  ms_alert_present (ms_alert_new_choice (window, _ ("Which Square Is Meant?"), readings->question,
                                         ms_reading_dialog_create_choices (readings, document)));
}

static void
follow_workspace (MsWindow *self)
{
  MsWorkspace *workspace = self->workspace;

  g_signal_connect_swapped (workspace, "notify::document", G_CALLBACK (show_page), self);
  g_signal_connect_swapped (workspace, "remarked", G_CALLBACK (ms_feedback_toast), self);
  g_signal_connect_swapped (workspace, "failed", G_CALLBACK (ms_alert_show_error), self);
  g_signal_connect_object (ms_workspace_get_check (workspace), "two-readings",
                           G_CALLBACK (offer_readings), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (workspace, "closed", G_CALLBACK (gtk_window_destroy), self);
  g_signal_connect_object (ms_workspace_get_discard_prompt (workspace), "changed",
                           G_CALLBACK (show_question), self, G_CONNECT_SWAPPED);
  g_object_bind_property (ms_workspace_get_exporter (workspace), "task", self->export_bar, "task",
                          G_BINDING_DEFAULT);
}

MsWindow *
ms_window_new (GtkApplication *application, MsWorkspace *workspace)
{
  g_return_val_if_fail (GTK_IS_APPLICATION (application) && MS_IS_WORKSPACE (workspace), NULL);

  MsWindow *self = g_object_new (MS_TYPE_WINDOW, "application", application, NULL);

  self->workspace = g_object_ref (workspace);
  self->output =
      ms_output_new (GTK_WINDOW (self), ms_workspace_get_exporter (workspace), get_settings (self));
  ms_window_add_actions (self);
  follow_workspace (self);
  restore_size (self);
  show_page (self);
  return self;
}

MsWorkspace *
ms_window_get_workspace (MsWindow *self)
{
  g_return_val_if_fail (MS_IS_WINDOW (self), NULL);

  return self->workspace;
}
