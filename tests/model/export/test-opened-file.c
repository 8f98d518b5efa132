/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exporting over the file that was opened, and noticing when something else writes it. */

#include <glib/gstdio.h>

#include "model/export/ms-export-preview.h"
#include "support/ms-test-model.h"

#define CLASS "Table A\n1 2\n3 4\n\nTable B\n5 6\n7 8\n\nTable C\n9 9\n9 9\n"

static void
write_file (MsTestProgram *program, const char *name, const char *text)
{
  g_autoptr (GFile) file = ms_test_program_get_file (program, name);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}

static void
on_would_lose (GString *said, const char *heading, const char *text)
{
  g_string_append_printf (said, "%s %s\n", heading, text);
}

static void
open_file (MsTestProgram *program, const char *text)
{
  g_autoptr (GFile) file = ms_test_program_get_file (program, "a.txt");

  write_file (program, "a.txt", text);
  ms_workspace_open_file (program->workspace, file);
  ms_test_clock_finish_work ();
  g_signal_connect_swapped (program->exporter, "would-lose", G_CALLBACK (on_would_lose),
                            program->said);
}

static void
assert_suggestion (MsTestProgram *program, MsExportChoice choice, const char *expected)
{
  g_autofree char *name = ms_exporter_suggest_name (program->exporter, program->check, choice);

  g_assert_cmpstr (name, ==, expected);
}

static void
test_all_squares_go_out_with_their_edits (MsTestProgram *program, gconstpointer data)
{
  open_file (program, CLASS);
  ms_test_enter (program->check, 0, 0, "10");
  ms_list_document_pick (MS_LIST_DOCUMENT (program->check), 1);
  ms_test_enter (program->check, 1, 1, "20");
  assert_suggestion (program, (MsExportChoice){ &ms_format_text }, "a.txt");

  for (int i = 0; i < 2; i++)
    {
      ms_test_program_export (program, program->check, "a.txt");
      ms_test_program_assert_file (
          program, "a.txt", "Table A\n10 2\n3 4\n\nTable B\n5 6\n7 20\n\nTable C\n9 9\n9 9\n");
    }
  assert_property (program->check, "modified", "FALSE");
  g_assert_cmpstr (program->said->str, ==, "");
}

static void
test_one_square_leaves_the_other_edits_unsaved (MsTestProgram *program, gconstpointer data)
{
  MsExportChoice choice = { &ms_format_text, .only_shown = TRUE };
  g_autoptr (GFile) file = ms_test_program_get_file (program, "a.txt");

  open_file (program, CLASS);
  ms_test_enter (program->check, 0, 0, "10");
  ms_list_document_pick (MS_LIST_DOCUMENT (program->check), 1);
  assert_suggestion (program, choice, "a-edited.txt");

  ms_exporter_write (program->exporter, program->check, choice, file);
  ms_test_clock_finish_work ();
  assert_contains (program->said->str, "2 other squares in it would be lost.");
  ms_test_program_assert_file (program, "a.txt", CLASS);

  ms_exporter_confirm (program->exporter, TRUE);
  ms_test_clock_finish_work ();
  ms_test_program_assert_file (program, "a.txt", "5 6\n7 8\n");
  assert_property (program->check, "modified", "TRUE");
}

static void
test_declining_the_loss_ends_what_waited (MsTestProgram *program, gconstpointer data)
{
  open_file (program, "1 2 # mine\n3 4\n");
  ms_test_enter (program->check, 0, 0, "10");
  assert_suggestion (program, (MsExportChoice){ &ms_format_text }, "a-edited.txt");
  assert_suggestion (program, (MsExportChoice){ &ms_format_csv }, "a.csv");

  ms_workspace_request_closing (program->workspace);
  ms_discard_prompt_defer (program->prompt);
  ms_test_program_export (program, program->check, "a.txt");
  assert_contains (program->said->str, "other text would be lost");
  ms_exporter_confirm (program->exporter, FALSE);

  ms_test_program_export (program, program->check, "b.txt");
  ms_test_program_assert_file (program, "a.txt", "1 2 # mine\n3 4\n");
  g_assert_cmpuint (program->workspaces->len, ==, 1);
}

static void
test_another_program_s_save_is_not_overwritten (MsTestProgram *program, gconstpointer data)
{
  open_file (program, "1 2\n3 4\n");
  write_file (program, "a.txt", CLASS);
  ms_test_program_export (program, program->check, "a.txt");
  assert_contains (program->said->str, "It has changed since it was read");
  ms_test_program_assert_file (program, "a.txt", CLASS);
}

static void
test_a_draft_remembers_its_file (MsTestProgram *program, gconstpointer data)
{
  open_file (program, CLASS);
  ms_test_enter (program->check, 0, 0, "10");
  ms_test_program_restart (program);
  ms_session_open (program->session);
  assert_property (program->check, "subject", "a.txt");
  g_assert_cmpstr (ms_test_get_items (program->check, "list"), ==, "Table A");

  ms_test_program_export (program, program->check, "a.txt");
  ms_test_program_assert_file (program, "a.txt", CLASS);
  ms_exporter_confirm (program->exporter, TRUE);
  ms_test_clock_finish_work ();
  ms_test_program_assert_file (program, "a.txt", "Table A\n10 2\n3 4\n");
}

static void
test_a_save_before_the_watch_is_noticed (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GFile) file = ms_test_program_get_file (program, "a.txt");
  g_autoptr (MsSquareList) list = NULL;

  /* The question holds what was read back from the page. */
  ms_test_program_paste (program, "1 2\n3 4");
  ms_test_enter (program->check, 0, 0, "5");
  write_file (program, "a.txt", "1 2\n3 4\n");
  ms_workspace_open_file (program->workspace, file);
  ms_test_clock_finish_work ();
  write_file (program, "a.txt", CLASS);
  ms_discard_prompt_answer (program->prompt, TRUE);

  g_object_get (program->check, "list", &list, NULL);
  assert_property (list, "stale", "FALSE");
  ms_test_clock_finish_work ();
  assert_property (list, "stale", "TRUE");
}

static void
test_names_that_would_mislead (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = ms_worksheet_document_new (program->settings);
  static const char *const names[] = { "a.txt", "a.csv", "a.json", "a.docx" };

  ms_test_clock_finish_work ();
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      ms_test_program_export (program, MS_DOCUMENT (sheet), names[i]);
      ms_test_program_assert_file (program, names[i], NULL);
    }
  ms_test_program_export (program, program->build, "a.ods");
  ms_test_program_assert_file (program, "a.ods", NULL);
  assert_contains (program->said->str, "A .csv file has no place for a worksheet’s sums");
  assert_contains (program->said->str, "The nearest that it writes is .xlsx.");
}

static void
test_a_preview_outlives_its_square (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GFile) file = ms_test_program_get_file (program, "mine");
  g_autoptr (MsExportPreview) preview = NULL;

  write_file (program, "mine", "#!/bin/sh\necho 1\n");
  g_assert_cmpint (g_chmod (g_file_peek_path (file), S_IRWXU), ==, 0);
  ms_workspace_test_program (program->workspace, file);
  ms_test_clock_finish_work ();
  ms_list_document_pick (MS_LIST_DOCUMENT (program->test), 0);
  preview = ms_export_preview_new (program->exporter, program->test);
  assert_property (preview, "can-export", "TRUE");

  ms_list_document_reload (MS_LIST_DOCUMENT (program->test));
  assert_property (preview, "can-export", "FALSE");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ms_test_add_program ("/opened-file/whole", test_all_squares_go_out_with_their_edits);
  ms_test_add_program ("/opened-file/one", test_one_square_leaves_the_other_edits_unsaved);
  ms_test_add_program ("/opened-file/declined", test_declining_the_loss_ends_what_waited);
  ms_test_add_program ("/opened-file/changed", test_another_program_s_save_is_not_overwritten);
  ms_test_add_program ("/opened-file/draft", test_a_draft_remembers_its_file);
  ms_test_add_program ("/opened-file/early-save", test_a_save_before_the_watch_is_noticed);
  ms_test_add_program ("/opened-file/names", test_names_that_would_mislead);
  ms_test_add_program ("/opened-file/preview", test_a_preview_outlives_its_square);
  return g_test_run ();
}
