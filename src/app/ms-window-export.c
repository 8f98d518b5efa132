/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions that take a square out of it: to a file, or to the clipboard. */

#include <glib/gi18n.h>

#include "app/ms-feedback.h"
#include "app/ms-file-dialog.h"
#include "app/ms-order-spin.h"
#include "app/ms-window-private.h"

/* About 7 MB of text. Programs that paste much more than that stall. */
#define LARGEST_COPIED_ORDER 1001

/* Each is an action too. */
static const char *const keys[] = { "export-format", "export-sums" };

typedef struct
{
  MsExport export;
  GFile *file;  /* where it goes, */
  GBytes *text; /* or what goes to the clipboard */
} Job;

static Job *
job_new (MsExport export)
{
  Job *job = g_new0 (Job, 1);

  job->export = export;
  ms_square_ref (export.square);
  if (export.worksheet != NULL)
    ms_worksheet_ref (export.worksheet);
  return job;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  ms_square_unref (job->export.square);
  g_clear_pointer (&job->export.worksheet, ms_worksheet_unref);
  g_clear_object (&job->file);
  g_clear_pointer (&job->text, g_bytes_unref);
  g_free (job);
}

gboolean
ms_window_describe_export (MsWindow *self, MsExport *export)
{
  g_autofree char *format_id = g_settings_get_string (self->settings, "export-format");
  const MsFormat *format = ms_format_lookup (format_id, NULL);

  export->square = export->worksheet != NULL ? ms_worksheet_get (export->worksheet, 0)->puzzle
                                             : ms_page_commit (ms_window_get_page (self));
  export->format = export->worksheet != NULL ? &ms_format_pdf
                   : format != NULL          ? format
                                             : &ms_format_csv;
  export->with_sums = g_settings_get_boolean (self->settings, "export-sums");
  export->with_colours = ms_window_get_flag (self, "colours");

  if (export->square == NULL)
    ms_feedback_toast (self, _ ("There is no square on this page yet."));
  return export->square != NULL;
}

static gboolean
write_file (gpointer state, const MsMonitor *monitor, GError **error)
{
  Job *job = state;

  return ms_export_to_file (&job->export, job->file, monitor, error);
}

static void
on_file_written (gpointer self, gpointer state, const GError *error)
{
  Job *job = state;
  g_autofree char *name = ms_file_get_display_name (job->file);
  g_autofree char *uri = g_file_get_uri (job->file);
  g_autofree char *note = ms_export_get_note (&job->export);
  g_autofree char *message = NULL;
  g_autofree char *text = NULL;
  AdwToast *toast;

  if (error != NULL)
    {
      message = g_strdup_printf (_ ("Could Not Export “%s”"), name);
      ms_feedback_error (self, message, error);
      return;
    }

  /* An image cannot be opened again, so it saves no edits. */
  if (!job->export.format->is_image)
    ms_check_page_mark_saved (MS_WINDOW (self)->check_page, job->export.square);

  message = g_strdup_printf (_ ("Exported “%s”"), name);
  text = g_strjoin ("\n", message, note, NULL);
  toast = ms_feedback_toast (self, text);
  adw_toast_set_button_label (toast, _ ("Open _Folder"));
  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_set_action_name (toast, "win.show-in-folder");
}

static void
remember_choices (MsWindow *self, const Job *job)
{
  g_autoptr (GFile) folder = g_file_get_parent (job->file);
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : g_strdup ("");

  g_settings_set_string (self->settings, "export-folder", uri);
  if (job->export.worksheet == NULL)
    g_settings_set_string (self->settings, "export-format", job->export.format->id);
}

static void
on_file_chosen (gpointer user_data, GFile *file)
{
  static const MsTaskFuncs funcs = { write_file, on_file_written, job_free };
  MsWindow *self = user_data;
  g_autoptr (MsWorksheet) sheet = g_steal_pointer (&self->sheet_to_export);
  g_autofree char *name = ms_file_get_display_name (file);
  g_autofree char *title = g_strdup_printf (_ ("Exporting “%s”"), name);
  MsExport export = { .worksheet = sheet };
  Job *job;

  if (!ms_window_describe_export (self, &export))
    return;

  export.format = ms_format_for_name (name, export.format);
  job = job_new (export);
  /* Exactly this name: under the portal, one with an extension added never reaches the user. */
  job->file = g_object_ref (file);
  remember_choices (self, job);
  if (sheet == NULL && export.format->is_image)
    job->export.worksheet = ms_page_make_worksheet (ms_window_get_page (self));
  ms_task_bar_run (self->export_bar, title, &funcs, job, self);
}

/* NULL stands for the current page's square. */
void
ms_window_export_worksheet (MsWindow *self, MsWorksheet *worksheet)
{
  MsExport export = { .worksheet = worksheet };
  g_autofree char *folder_uri = g_settings_get_string (self->settings, "export-folder");
  g_autoptr (GFile) folder = *folder_uri != '\0' ? g_file_new_for_uri (folder_uri) : NULL;
  g_autofree char *name = NULL;

  if (ms_task_bar_is_busy (self->export_bar))
    {
      ms_feedback_toast (self, _ ("Another export is still running."));
      return;
    }

  if (!ms_window_describe_export (self, &export))
    return;

  g_clear_pointer (&self->sheet_to_export, ms_worksheet_unref);
  self->sheet_to_export = worksheet != NULL ? ms_worksheet_ref (worksheet) : NULL;
  name = ms_export_suggest_name (&export);
  ms_file_dialog_save (self, folder, name, on_file_chosen);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ms_window_export_worksheet (self, NULL);
}

static void
on_show_in_folder (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  ms_file_dialog_show_in_folder (self, file);
}

static gboolean
write_text (gpointer state, const MsMonitor *monitor, GError **error)
{
  Job *job = state;

  job->text = ms_export_to_bytes (&job->export, monitor, error);
  return job->text != NULL;
}

static void
on_text_written (gpointer self, gpointer state, const GError *error)
{
  Job *job = state;
  g_autofree char *text = NULL;

  if (error != NULL)
    {
      ms_feedback_error (self, _ ("Could Not Copy"), error);
      return;
    }

  text = g_strndup (g_bytes_get_data (job->text, NULL), g_bytes_get_size (job->text));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
  ms_feedback_toast (self, _ ("Copied the square"));
}

/* Ctrl+C in a text field means its text, except in the spin button, where the focus rests. */
static gboolean
copy_selected_text (MsWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return GTK_IS_TEXT (focus) && gtk_widget_get_ancestor (focus, MS_TYPE_ORDER_SPIN) == NULL &&
         gtk_editable_get_selection_bounds (GTK_EDITABLE (focus), NULL, NULL) &&
         gtk_widget_activate_action (focus, "clipboard.copy", NULL);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  static const MsTaskFuncs funcs = { write_text, on_text_written, job_free };
  MsWindow *self = user_data;
  MsExport export = { 0 };

  if (copy_selected_text (self) || !ms_window_describe_export (self, &export))
    return;

  export = (MsExport){ export.square, &ms_format_tsv };
  if (ms_square_get_order (export.square) <= LARGEST_COPIED_ORDER)
    ms_task_start (&self->copy_task, &funcs, job_new (export), self);
  else
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Above order %d a square is too large to copy. Export it instead."),
                           LARGEST_COPIED_ORDER);
      AdwToast *toast = ms_feedback_toast (self, text);

      adw_toast_set_button_label (toast, _ ("_Export"));
      adw_toast_set_action_name (toast, "win.export");
    }
}

void
ms_window_init_export (MsWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", on_export },
    { "show-in-folder", on_show_in_folder, "s" },
    { "copy", on_copy },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }

  for (int i = 0; ms_formats[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("win.export-format::", ms_formats[i]->id, NULL);

      g_menu_append (self->format_menu, _ (ms_formats[i]->name), action);
    }
}

void
ms_window_end_export (MsWindow *self)
{
  ms_task_bar_abandon (self->export_bar);
  ms_task_abandon (&self->copy_task);
  /* D-Bus holds the actions a little longer, and these would report other windows' changes to a
   * window that is gone. */
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_action_map_remove_action (G_ACTION_MAP (self), keys[i]);
}
