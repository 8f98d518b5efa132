/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-model.h"

#include <glib/gstdio.h>
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "config.h"
#include "support/ms-test.h"

GSettings *
ms_test_settings_new (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  return g_settings_new_with_backend (MS_APP_ID, backend);
}

static void
on_said (MsTestProgram *self, const char *text)
{
  g_string_append_printf (self->said, "%s\n", text);
}

static void
on_failed (MsTestProgram *self, const char *heading, const char *text)
{
  g_string_append_printf (self->said, "%s: %s\n", heading, text);
}

static void
on_closed (MsTestProgram *self, MsWorkspace *workspace)
{
  g_assert_true (g_ptr_array_remove (self->workspaces, workspace));
}

static void
on_opened (MsTestProgram *self, MsWorkspace *workspace)
{
  g_ptr_array_add (self->workspaces, workspace);
  self->workspace = workspace;
  self->prompt = ms_workspace_get_discard_prompt (workspace);
  self->exporter = ms_workspace_get_exporter (workspace);
  self->build = MS_DOCUMENT (ms_workspace_get_build (workspace));
  self->check = MS_DOCUMENT (ms_workspace_get_check (workspace));
  self->test = MS_DOCUMENT (ms_workspace_get_program_test (workspace));
  self->puzzle = MS_DOCUMENT (ms_workspace_get_puzzle (workspace));

  g_signal_connect_swapped (workspace, "closed", G_CALLBACK (on_closed), self);
  g_signal_connect_swapped (workspace, "remarked", G_CALLBACK (on_said), self);
  g_signal_connect_swapped (workspace, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect_swapped (self->build, "refused", G_CALLBACK (on_said), self);
  g_signal_connect_swapped (self->check, "refused", G_CALLBACK (on_said), self);
  g_signal_connect_swapped (self->puzzle, "refused", G_CALLBACK (on_said), self);
}

static void
start (MsTestProgram *self, GSettings *settings)
{
  self->settings = settings;
  self->session = ms_session_new (settings, self->state_folder);
  g_signal_connect_swapped (self->session, "opened", G_CALLBACK (on_opened), self);
}

/* Nothing of the model may be left. */
static void
stop (MsTestProgram *self)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();

  for (guint i = 0; i < self->workspaces->len; i++)
    {
      g_ptr_array_add (parts, ms_workspace_get_build (self->workspaces->pdata[i]));
      g_ptr_array_add (parts, ms_workspace_get_check (self->workspaces->pdata[i]));
      g_ptr_array_add (parts, ms_workspace_get_program_test (self->workspaces->pdata[i]));
      g_ptr_array_add (parts, ms_workspace_get_puzzle (self->workspaces->pdata[i]));
    }
  for (guint i = 0; i < parts->len; i++)
    g_object_add_weak_pointer (parts->pdata[i], &parts->pdata[i]);

  ms_session_end (self->session);
  ms_test_clock_finish_work ();
  g_assert_finalize_object (self->session);
  g_object_unref (self->settings);
  for (guint i = 0; i < parts->len; i++)
    g_assert_null (parts->pdata[i]);
}

/* Each test program has a data folder of its own, which every test finds empty. GLib reads its name
 * only once, and its own G_TEST_OPTION_ISOLATE_DIRS leaks. */
static void
isolate_data_folder (void)
{
  static char *folder;

  if (folder == NULL)
    {
      folder = g_dir_make_tmp (NULL, NULL);
      g_setenv ("XDG_DATA_HOME", folder, TRUE);
    }
  g_assert_cmpstr (g_get_user_data_dir (), ==, folder);
  g_mkdir (folder, S_IRWXU);
}

static void
set_up (MsTestProgram *self, gconstpointer data)
{
  isolate_data_folder ();
  self->workspaces = g_ptr_array_new ();
  self->said = g_string_new (NULL);
  self->folder = g_dir_make_tmp (NULL, NULL);
  self->state_folder = g_dir_make_tmp (NULL, NULL);
  ms_test_clock_reset ();
  start (self, ms_test_settings_new ());
  ms_session_open (self->session);
}

void
ms_test_remove_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);

      g_assert_false (g_str_has_suffix (name, ".part"));
      if (g_file_test (file, G_FILE_TEST_IS_DIR))
        ms_test_remove_folder (file);
      else
        g_remove (file);
    }
  g_assert_cmpint (g_rmdir (path), ==, 0);
}

static void
tear_down (MsTestProgram *self, gconstpointer data)
{
  stop (self);
  ms_test_remove_folder (self->folder);
  ms_test_remove_folder (self->state_folder);
  ms_test_remove_folder (g_get_user_data_dir ());
  g_free (self->folder);
  g_free (self->state_folder);
  g_string_free (self->said, TRUE);
  g_ptr_array_unref (self->workspaces);
}

void
ms_test_add_program (const char *path, void (*test) (MsTestProgram *program, gconstpointer data))
{
  g_test_add (path, MsTestProgram, NULL, set_up, test, tear_down);
}

void
ms_test_program_restart (MsTestProgram *self)
{
  GSettings *copy = ms_test_settings_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  g_autofree char *old_folder = self->state_folder;
  g_autofree char *crash_folder = g_dir_make_tmp (NULL, NULL);

  /* The pause passes. What the session writes as it ends is then left behind. */
  ms_test_clock_tick ();
  ms_test_clock_finish_work ();
  g_assert_cmpint (g_rename (old_folder, crash_folder), ==, 0);
  g_assert_cmpint (g_mkdir (old_folder, S_IRWXU), ==, 0);

  g_object_get (copy, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (self->settings, *key);

      if (value != NULL)
        g_settings_set_value (copy, *key, value);
    }
  stop (self);
  ms_test_remove_folder (old_folder);
  self->state_folder = g_steal_pointer (&crash_folder);
  start (self, copy);
}

void
ms_test_program_paste (MsTestProgram *self, const char *text)
{
  ms_workspace_receive_text (self->workspace, text);
  ms_test_clock_finish_work ();
}

void
ms_test_program_export (MsTestProgram *self, MsDocument *document, const char *name)
{
  g_autoptr (GFile) file = ms_test_program_get_file (self, name);

  ms_exporter_write (self->exporter, document, ms_exporter_get_last_choice (self->exporter), file);
  ms_test_clock_finish_work ();
}

GFile *
ms_test_program_get_file (MsTestProgram *self, const char *name)
{
  return g_file_new_build_filename (self->folder, name, NULL);
}

void
ms_test_program_assert_file (MsTestProgram *self, const char *name, const char *expected)
{
  g_autoptr (GFile) file = ms_test_program_get_file (self, name);
  g_autofree char *text = NULL;

  g_file_load_contents (file, NULL, &text, NULL, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

void
ms_test_enter (MsDocument *document, int row, int column, const char *text)
{
  g_assert_true (ms_document_select (document, (MsCell){ row, column }));
  g_assert_true (ms_document_enter (document, text));
}

const char *
ms_test_get_question (MsDiscardPrompt *prompt)
{
  const MsRisk *risk = ms_discard_prompt_get_question (prompt);

  return risk != NULL ? risk->heading : NULL;
}

static const char *
keep (char *text)
{
  static char *kept;

  g_free (kept);
  kept = text;
  return text;
}

const char *
ms_test_get_square (MsDocument *document)
{
  MsSquare *square = ms_document_get_square (document);

  return square != NULL ? keep (ms_test_square_to_string (square)) : NULL;
}

const char *
ms_test_get (gpointer object, const char *property)
{
  g_auto (GValue) value = G_VALUE_INIT;

  g_object_get_property (object, property, g_value_init (&value, G_TYPE_STRING));
  return keep (g_value_dup_string (&value));
}

const char *
ms_test_get_items (gpointer object, const char *property)
{
  g_autoptr (GListModel) items = NULL;
  GString *texts = g_string_new (NULL);

  g_object_get (object, property, &items, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (MsItem) item = g_list_model_get_item (items, i);

      g_string_append_printf (texts, "%s%s", i > 0 ? "|" : "", ms_item_get_text (item));
    }
  return keep (g_string_free (texts, FALSE));
}

const char *
ms_test_get_sum (gpointer document)
{
  static MsNumberText text;
  const MsDocumentState *state = ms_document_get_state (document);

  return state->has_constant && !state->hides_totals
             ? ms_document_format_sum (document, state->constant, &text)
             : "";
}

gboolean
ms_test_has_task (gpointer document)
{
  g_autoptr (MsTask) task = NULL;

  g_object_get (document, "task", &task, NULL);
  return task != NULL;
}
