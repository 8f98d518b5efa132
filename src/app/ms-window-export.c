/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions that write a file. */

#include <glib/gi18n.h>

#include "app/ms-feedback.h"
#include "app/ms-file-dialog.h"
#include "app/ms-window-private.h"
#include "core/ms-choice.h"

/* Each is an action too. */
static const char *const keys[] = { "export-format", "export-sums" };

typedef struct
{
  MsExport *export;
  GFile *file;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  ms_export_free (job->export);
  g_object_unref (job->file);
  g_free (job);
}

gboolean
ms_window_describe_export (MsWindow *self, MsExport *export)
{
  g_autofree char *format_id = g_settings_get_string (self->settings, "export-format");
  int format = ms_choice_find (ms_format_get_id, format_id, NULL);

  export->square = export->worksheet != NULL
                       ? ms_collection_get_square (export->worksheet->puzzles, 0)
                       : ms_page_commit (ms_window_get_page (self));
  export->format = export->worksheet != NULL ? &ms_format_pdf
                   : format >= 0             ? ms_formats[format]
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

  return ms_export_to_file (job->export, job->file, monitor, error);
}

static void
on_file_written (gpointer self, gpointer state, const GError *error)
{
  Job *job = state;
  g_autofree char *name = ms_file_get_display_name (job->file);
  g_autofree char *uri = g_file_get_uri (job->file);
  g_autofree char *note = ms_export_get_note (job->export);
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
  if (!job->export->format->is_image)
    ms_check_page_mark_saved (MS_WINDOW (self)->check_page, job->export->square);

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
  if (job->export->worksheet == NULL)
    g_settings_set_string (self->settings, "export-format", job->export->format->id);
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
  job = g_new (Job, 1);
  job->export = ms_export_copy (&export);
  /* Exactly this name: under the portal, one with an extension added never reaches the user. */
  job->file = g_object_ref (file);
  remember_choices (self, job);
  if (sheet == NULL && export.format->is_image)
    job->export->worksheet = ms_page_make_worksheet (ms_window_get_page (self));
  ms_task_bar_run (self->export_bar, title, &funcs, job, self);
}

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

void
ms_window_init_export (MsWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", on_export },
    { "show-in-folder", on_show_in_folder, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
}

void
ms_window_end_export (MsWindow *self)
{
  ms_task_bar_abandon (self->export_bar);
  /* D-Bus holds the actions a little longer, and these would report other windows' changes to a
   * window that is gone. */
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    g_action_map_remove_action (G_ACTION_MAP (self), keys[i]);
}
