/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-choice.h"
#include "model/export/ms-export-preview.h"
#include "support/ms-test-model.h"

static void
start_export (MsTestProgram *program, const char *name)
{
  g_autoptr (GFile) file = ms_test_program_get_file (program, name);

  g_object_set (program->build, "order", 1, NULL);
  ms_exporter_write (program->exporter, program->build,
                     ms_exporter_get_last_choice (program->exporter), file);
}

static void
test_choices_are_remembered (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *name = NULL;
  g_autoptr (GFile) folder = NULL;

  ms_build_document_type_order (MS_BUILD_DOCUMENT (program->build), "3");
  ms_test_program_export (program, program->build, "a.txt");
  ms_test_program_export (program, program->build, "bare");
  ms_test_program_export (program, program->build, "missing/a.json");
  ms_test_program_assert_file (program, "bare", "8 1 6\n3 5 7\n4 9 2\n");

  name = ms_exporter_suggest_name (program->exporter, program->build,
                                   ms_exporter_get_last_choice (program->exporter));
  folder = ms_exporter_dup_folder (program->exporter);
  g_assert_cmpstr (name, ==, "magic-square-3.txt");
  g_assert_cmpstr (g_file_peek_path (folder), ==, program->folder);
}

static void
test_portal_folders_are_not_offered (MsTestProgram *program, gconstpointer data)
{
  static const struct
  {
    const char *uri;
    gboolean is_offered;
  } cases[] = {
    { "file:///run/user/1000/doc/5f3a9c1e", FALSE },
    { "file:///run/user/0/doc/by-app/an.app/5f3a9c1e", FALSE },
    { "file:///run/flatpak/doc/5f3a9c1e", FALSE },
    { "file:///run/user/1000/documents/a", TRUE },
    { "file:///run/media/ann/doc/5f3a9c1e", TRUE },
    { "file:///home/ann/doc/5f3a9c1e", TRUE },
    { "sftp://example.org/run/user/1000/doc/5f3a9c1e", TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GFile) folder = NULL;
      g_autofree char *uri = NULL;

      g_settings_set_string (program->settings, "export-folder", cases[i].uri);
      folder = ms_exporter_dup_folder (program->exporter);
      uri = folder != NULL ? g_file_get_uri (folder) : NULL;
      g_assert_cmpstr (uri, ==, cases[i].is_offered ? cases[i].uri : NULL);
    }
}

static void
test_a_portal_export_leaves_its_choice (MsTestProgram *program, gconstpointer data)
{
  static const char *const made[] = { "doc/5f3a9c1e/granted", "doc/5f3a9c1e", "doc" };
  g_autoptr (GFile) file = ms_test_program_get_file (program, made[0]);
  g_autoptr (GFile) folder = ms_test_program_get_file (program, made[1]);

  /* GLib reads this only once, so the test needs a process of its own. */
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  g_setenv ("XDG_RUNTIME_DIR", program->folder, TRUE);

  g_assert_false (ms_exporter_has_last_choice (program->exporter));
  g_assert_true (g_file_make_directory_with_parents (folder, NULL, NULL));
  ms_exporter_write (program->exporter, program->build, (MsExportChoice){ &ms_format_csv }, file);
  ms_test_clock_finish_work ();

  g_assert_true (ms_exporter_has_last_choice (program->exporter));
  g_assert_null (ms_exporter_dup_folder (program->exporter));
  for (gsize i = 0; i < G_N_ELEMENTS (made); i++)
    {
      g_autoptr (GFile) part = ms_test_program_get_file (program, made[i]);

      g_assert_true (g_file_delete (part, NULL, NULL));
    }
}

static void
test_steps_export_the_whole_square (MsTestProgram *program, gconstpointer data)
{
  g_object_set (program->build, "order", 3, "stepping", TRUE, NULL);
  ms_test_program_export (program, program->build, "a.txt");
  ms_test_program_assert_file (program, "a.txt", "8 1 6\n3 5 7\n4 9 2\n");
}

static void
test_refusals (MsTestProgram *program, gconstpointer data)
{
  g_assert_null (ms_exporter_suggest_name (program->exporter, program->check,
                                           ms_exporter_get_last_choice (program->exporter)));
  start_export (program, "a.txt");
  start_export (program, "b.txt");
  g_assert_cmpstr (program->said->str, ==,
                   "There is no square on this page yet.\nAnother export is still running.\n");
  ms_test_clock_finish_work ();
  ms_test_program_assert_file (program, "a.txt", "1\n");
}

static void
on_copied (GString *copy, const MsClipping *clipping)
{
  g_string_append_len (copy, g_bytes_get_data (clipping->text, NULL),
                       (gssize) g_bytes_get_size (clipping->text));
}

static void
test_an_opened_square_keeps_its_name (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GFile) file = ms_test_program_get_file (program, "my.try.txt");
  g_autofree char *name = NULL;

  ms_test_program_export (program, program->build, "my.try.txt");
  ms_workspace_open_file (program->workspace, file);
  ms_test_clock_finish_work ();
  name = ms_exporter_suggest_name (program->exporter, program->check,
                                   (MsExportChoice){ &ms_format_csv });
  g_assert_cmpstr (name, ==, "my.try.csv");
  assert_property (program->check, "subject", "my.try.txt");

  ms_test_program_paste (program, "1 2\n3 4");
  assert_property (program->check, "subject", "Order 2");
}

static void
preview_as (MsExportPreview *preview, const char *id)
{
  g_object_set (preview, "format", ms_choice_find (ms_format_get_id, id, NULL), NULL);
  ms_test_clock_finish_work ();
}

static void
test_preview_is_the_file (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsExportPreview) preview = ms_export_preview_new (program->exporter, program->build);

  g_object_set (program->build, "order", 3, NULL);
  preview_as (preview, "text");
  assert_property (preview, "text", "8 1 6\n3 5 7\n4 9 2");
  assert_contains (ms_test_get (preview, "size"), "18");
  assert_property (preview, "can-colour", "FALSE");
  g_object_set (preview, "sums", TRUE, NULL);
  ms_test_clock_finish_work ();
  assert_contains (ms_test_get (preview, "text"), "8 1 6 | row sum: 15");

  for (int i = 0; ms_formats[i] != NULL; i++)
    {
      preview_as (preview, ms_formats[i]->id);
      g_assert_cmpint (ms_export_preview_get_picture (preview) != NULL, ==,
                       ms_formats[i]->is_image);
      g_assert_cmpint (*ms_test_get (preview, "text") == '\0', ==, ms_formats[i]->is_image);
    }
  /* Looking chooses nothing. */
  g_assert_false (ms_exporter_get_last_choice (program->exporter).with_sums);
}

static void
test_preview_of_a_huge_square (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsExportPreview) preview = ms_export_preview_new (program->exporter, program->build);

  g_object_set (program->build, "order", 999999, NULL);
  preview_as (preview, "text");
  assert_contains (ms_test_get (preview, "size"), "12.9");
  g_assert_cmpuint (strlen (ms_test_get (preview, "text")), <, 1000);

  preview_as (preview, "pdf");
  assert_property (preview, "can-export", "FALSE");
  g_assert_cmpstr (ms_test_get (preview, "note"), !=, "");
}

static void
test_a_copy_has_no_sums (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GString) copy = g_string_new (NULL);

  g_settings_set_boolean (program->settings, "export-sums", TRUE);
  g_signal_connect_swapped (program->exporter, "copied", G_CALLBACK (on_copied), copy);
  g_object_set (program->build, "order", MS_EXPORTER_LARGEST_COPIED_ORDER + 2, NULL);
  ms_test_clock_finish_work ();
  ms_exporter_copy (program->exporter, program->build);
  g_assert_false (ms_test_clock_finish_task ());

  g_object_set (program->build, "order", 3, NULL);
  ms_exporter_copy (program->exporter, program->build);
  ms_test_clock_finish_work ();
  g_assert_cmpstr (copy->str, ==, "8\t1\t6\n3\t5\t7\n4\t9\t2\n");
}

static void
test_closing_waits_for_the_file (MsTestProgram *program, gconstpointer data)
{
  start_export (program, "a.txt");
  assert_property (program->session, "busy", "TRUE");
  ms_workspace_request_closing (program->workspace);
  assert_question (program->prompt, "Stop the Export?");

  ms_test_clock_finish_work ();
  ms_test_program_assert_file (program, "a.txt", "1\n");
  g_assert_cmpuint (program->workspaces->len, ==, 0);
  assert_property (program->session, "busy", "FALSE");
}

static void
test_closing_can_stop_it (MsTestProgram *program, gconstpointer data)
{
  start_export (program, "a.txt");
  ms_workspace_request_closing (program->workspace);
  ms_discard_prompt_answer (program->prompt, TRUE);
  assert_property (program->session, "busy", "FALSE");
  ms_test_clock_finish_work ();
  ms_test_program_assert_file (program, "a.txt", NULL);
}

static void
test_a_failure_keeps_the_window (MsTestProgram *program, gconstpointer data)
{
  start_export (program, "missing/a.txt");
  ms_workspace_request_closing (program->workspace);
  ms_test_clock_finish_work ();
  g_assert_cmpuint (program->workspaces->len, ==, 1);
  assert_contains (program->said->str, "Could Not Export “a.txt”");
}

static void
test_later_edits_are_not_saved (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GFile) file = ms_test_program_get_file (program, "a.txt");

  ms_test_program_paste (program, "1 2\n3 4");
  ms_test_enter (program->check, 0, 0, "5");
  ms_workspace_request_closing (program->workspace);
  ms_discard_prompt_defer (program->prompt);
  ms_exporter_write (program->exporter, program->check,
                     ms_exporter_get_last_choice (program->exporter), file);
  ms_test_enter (program->check, 0, 0, "6");
  ms_test_clock_finish_work ();

  ms_test_program_assert_file (program, "a.txt", "5 2\n3 4\n");
  g_assert_cmpuint (program->workspaces->len, ==, 1);
  assert_property (program->check, "modified", "TRUE");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ms_test_add_program ("/export/remembered", test_choices_are_remembered);
  ms_test_add_program ("/export/portal-folders", test_portal_folders_are_not_offered);
  ms_test_add_program ("/export/portal-choice", test_a_portal_export_leaves_its_choice);
  ms_test_add_program ("/export/steps", test_steps_export_the_whole_square);
  ms_test_add_program ("/export/refusals", test_refusals);
  ms_test_add_program ("/export/copy", test_a_copy_has_no_sums);
  ms_test_add_program ("/export/closing-waits", test_closing_waits_for_the_file);
  ms_test_add_program ("/export/closing-stops", test_closing_can_stop_it);
  ms_test_add_program ("/export/failure", test_a_failure_keeps_the_window);
  ms_test_add_program ("/export/later-edits", test_later_edits_are_not_saved);
  ms_test_add_program ("/export/own-name", test_an_opened_square_keeps_its_name);
  ms_test_add_program ("/export/preview", test_preview_is_the_file);
  ms_test_add_program ("/export/huge-preview", test_preview_of_a_huge_square);
  return g_test_run ();
}
