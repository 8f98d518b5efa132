/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the keys, the menus and other programs can ask of a window. */

#include <glib/gi18n.h>

#include "app/build/ms-order-spin.h"
#include "app/compat/ms-file-dialog.h"
#include "app/helpers/ms-feedback.h"
#include "app/scene/ms-geometry.h"
#include "app/window/ms-help-window.h"
#include "app/window/ms-proof-window.h"
#include "app/window/ms-window-private.h"
#include "core/ms-choice.h"

/* Each of these properties is an action too. */
static const char *const workspace_flags[] = { "colours", "path" };

static const char *const square_actions[] = { "export", "export-plain", "export-dialog", "print",
                                              "copy",   "find",         "go-to",         "zoom" };

static const char *const own_square_actions[] = { "put-on-worksheet", "play-square" };

static const struct
{
  const char *name;
  int direction;
  double zoom; /* if there is no direction */
} zooms[] = {
  { "in", 1 },
  { "out", -1 },
  { "fit", 0, MS_ZOOM_FIT },
  { "normal", 0, MS_ZOOM_AUTOMATIC },
};

static void
on_show_page (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  ms_workspace_set_page (MS_WINDOW (user_data)->workspace, g_variant_get_string (name, NULL));
}

/* Not GTK's help overlay, which waits as a hidden window. With one of those, GTK 4.8 crashes if a
 * screen reader asks for a dialog that has just closed. */
static void
on_show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/magic-square/window/ms-shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (user_data));
  gtk_window_present (shortcuts);
}

static void
on_help (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ms_help_window_show (GTK_WINDOW (user_data));
}

static void
on_why (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsBuildDocument *build = ms_workspace_get_build (MS_WINDOW (user_data)->workspace);

  ms_proof_window_show (GTK_WINDOW (user_data), ms_build_document_get_recipe (build)->order);
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_object_set (user_data, "fullscreened", !gtk_window_is_fullscreen (user_data), NULL);
}

static void
on_go_to (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ms_square_view_ask (ms_page_get_view (MS_WINDOW (user_data)->page), MS_LOCATE_CELL);
}

static void
on_find (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ms_square_view_ask (ms_page_get_view (MS_WINDOW (user_data)->page), MS_LOCATE_NUMBER);
}

static void
on_zoom (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  MsViewport *viewport =
      ms_square_view_get_viewport (ms_page_get_view (MS_WINDOW (user_data)->page));
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (zooms) &&
         !g_str_equal (zooms[i].name, g_variant_get_string (name, NULL)))
    i++;
  if (zooms[i].direction != 0)
    ms_viewport_step_zoom (viewport, zooms[i].direction);
  else
    ms_viewport_set_zoom (viewport, zooms[i].zoom);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);

  ms_output_export_again (self->output, ms_workspace_get_document (self->workspace));
}

static void
on_export_plain (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);
  int index = ms_choice_find (ms_format_get_id, g_variant_get_string (id, NULL), NULL);

  if (index >= 0)
    ms_output_export (self->output, ms_workspace_get_document (self->workspace),
                      (MsExportChoice){ ms_formats[index] });
}

static void
on_export_dialog (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);

  ms_output_export_as (self->output, ms_workspace_get_document (self->workspace));
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);

  ms_output_print (self->output, ms_workspace_get_document (self->workspace));
}

static void
on_worksheet (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);
  g_autoptr (MsWorksheetDocument) sheet =
      ms_worksheet_document_new (ms_workspace_get_settings (self->workspace));

  ms_output_show_worksheet (self->output, sheet);
}

static void
on_put_on_worksheet (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);
  g_autoptr (MsWorksheetDocument) sheet = ms_workspace_put_on_worksheet (self->workspace);

  if (sheet != NULL)
    ms_output_show_worksheet (self->output, sheet);
}

static void
on_play_square (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ms_workspace_play_square (MS_WINDOW (user_data)->workspace);
}

static void
on_show_in_folder (GSimpleAction *action, GVariant *uri, gpointer user_data)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ms_file_dialog_show_in_folder (GTK_WINDOW (user_data), file);
}

static void
on_file_chosen (gpointer user_data, GFile *file)
{
  if (file != NULL)
    ms_workspace_open_file (MS_WORKSPACE (user_data), file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ms_file_dialog_open (GTK_WINDOW (user_data), _ ("Open"), on_file_chosen,
                       MS_WINDOW (user_data)->workspace);
}

static void
on_program_chosen (gpointer user_data, GFile *file)
{
  if (file != NULL)
    ms_workspace_test_program (MS_WORKSPACE (user_data), file);
}

static void
on_test_program (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);

  if (ms_program_test_document_is_available (ms_workspace_get_program_test (self->workspace)))
    ms_file_dialog_open (GTK_WINDOW (self), _ ("Test a Program"), on_program_chosen,
                         self->workspace);
}

static void
on_test_folder (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);

  if (ms_program_test_document_is_available (ms_workspace_get_program_test (self->workspace)))
    ms_file_dialog_open_folder (GTK_WINDOW (self), _ ("Test a Folder"), on_program_chosen,
                                self->workspace);
}

static void
on_marks_file_chosen (gpointer user_data, GFile *file)
{
  if (file != NULL)
    ms_program_test_document_export_marks (user_data, file);
}

static void
on_export_marks (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsProgramTestDocument *test = ms_workspace_get_program_test (MS_WINDOW (user_data)->workspace);
  g_autoptr (GFile) file = ms_program_test_document_suggest_marks_file (test);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *name = g_file_get_basename (file);

  ms_file_dialog_save (user_data, folder, name, _ (ms_format_xlsx.name), on_marks_file_chosen,
                       test);
}

static void
on_close_program_test (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  ms_workspace_close_program_test (MS_WINDOW (user_data)->workspace);
}

/* The field that the keys are meant for, or NULL. Never the spin button, where the focus rests. */
static GtkWidget *
get_text_field (MsWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return GTK_IS_TEXT (focus) && gtk_widget_get_ancestor (focus, MS_TYPE_ORDER_SPIN) == NULL ? focus
                                                                                            : NULL;
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);
  GtkWidget *field = get_text_field (self);

  if (field != NULL && gtk_editable_get_selection_bounds (GTK_EDITABLE (field), NULL, NULL))
    gtk_widget_activate_action (field, "clipboard.copy", NULL);
  else
    ms_output_copy (self->output, ms_workspace_get_document (self->workspace));
}

/* Takes text, or the first of a list of files. FALSE for anything else. */
static gboolean
receive (MsWindow *self, const GValue *value)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  const GSList *files =
      G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;

  if (files != NULL)
    ms_workspace_open_file (self->workspace, files->data);
  else if (text != NULL)
    ms_workspace_receive_text (self->workspace, text);
  return files != NULL || text != NULL;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MsWindow) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (self)) && (value == NULL || !receive (self, value)))
    ms_feedback_toast (GTK_WINDOW (self), _ ("The clipboard holds no text."));
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  MsWindow *self = MS_WINDOW (user_data);
  GtkWidget *field = get_text_field (self);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  if (field != NULL)
    gtk_widget_activate_action (field, "clipboard.paste", NULL);
  else
    gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                    G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                    g_object_ref (self));
}

static void
accept_drops (MsWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (receive), self);
  gtk_widget_add_controller (GTK_WIDGET (self->stack), GTK_EVENT_CONTROLLER (target));
}

void
ms_window_add_actions (MsWindow *self)
{
  g_return_if_fail (MS_IS_WINDOW (self));

  static const GActionEntry actions[] = {
    { "page", on_show_page, "s" },
    { "show-help-overlay", on_show_shortcuts },
    { "help", on_help },
    { "why", on_why },
    { "fullscreen", on_fullscreen },
    { "go-to", on_go_to },
    { "find", on_find },
    { "zoom", on_zoom, "s" },
    { "export", on_export },
    { "print", on_print },
    { "show-in-folder", on_show_in_folder, "s" },
    { "open", on_open },
    { "copy", on_copy },
    { "paste", on_paste },
    { "test-program", on_test_program },
    { "test-folder", on_test_folder },
    { "export-marks", on_export_marks },
    { "close-program-test", on_close_program_test },
    { "export-plain", on_export_plain, "s" },
    { "export-dialog", on_export_dialog },
    { "worksheet", on_worksheet },
    { "put-on-worksheet", on_put_on_worksheet },
    { "play-square", on_play_square },
  };
  GActionMap *map = G_ACTION_MAP (self);

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (workspace_flags); i++)
    {
      g_autoptr (GPropertyAction) action =
          g_property_action_new (workspace_flags[i], self->workspace, workspace_flags[i]);

      g_action_map_add_action (map, G_ACTION (action));
    }
  g_object_bind_property (ms_workspace_get_program_test (self->workspace), "has-marks",
                          g_action_map_lookup_action (map, "export-marks"), "enabled",
                          G_BINDING_SYNC_CREATE);
  accept_drops (self);
}

static void
set_enabled (MsWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

void
ms_window_update_actions (MsWindow *self)
{
  g_return_if_fail (MS_IS_WINDOW (self));

  MsDocument *document = ms_workspace_get_document (self->workspace);
  gboolean has_square = ms_document_get_square (document) != NULL;

  set_enabled (self, "why",
               MS_IS_BUILD_DOCUMENT (document) &&
                   ms_stage_is_in_walk (ms_playback_get_stage (
                       ms_build_document_get_playback (MS_BUILD_DOCUMENT (document)))));
  gtk_widget_set_sensitive (GTK_WIDGET (self->export_button), has_square);
  /* GTK 4.8 tells a screen reader only of a widget's own sensitivity. */
  gtk_widget_set_sensitive (gtk_widget_get_first_child (GTK_WIDGET (self->export_button)),
                            has_square);
  for (gsize i = 0; i < G_N_ELEMENTS (square_actions); i++)
    set_enabled (self, square_actions[i], has_square);
  for (gsize i = 0; i < G_N_ELEMENTS (own_square_actions); i++)
    set_enabled (self, own_square_actions[i], has_square && !MS_IS_PUZZLE_DOCUMENT (document));
}
