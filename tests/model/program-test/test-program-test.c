/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-model.h"

#include <glib/gstdio.h>

/* Orders 1 and 3 only: the first is right, the second lacks rule 3, and the rest crash. */
#define FLAWED                                                                                     \
  "#!/bin/sh\nread n\ncase $n in 1) echo 1;; 3) printf '8 1 6\\n3 5 0\\n7 9 2\\n';;"               \
  " *) echo half; echo oops >&2; exit 3;; esac\n"

static const char *
ask_list (MsTestProgram *program, const char *property)
{
  g_autoptr (GObject) list = NULL;

  g_object_get (ms_workspace_get_document (program->workspace), "list", &list, NULL);
  return ms_test_get (list, property);
}

static GFile *
save (MsTestProgram *program, const char *name, const char *text)
{
  GFile *file = ms_test_program_get_file (program, name);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  g_chmod (g_file_peek_path (file), 0700);
  return file;
}

static void
examine (MsTestProgram *program, const char *name, const char *text)
{
  g_autoptr (GFile) file = save (program, name, text);

  ms_workspace_test_program (program->workspace, file);
  ms_test_clock_finish_work ();
}

static void
wait_until_stale (MsTestProgram *program)
{
  while (!g_str_equal (ask_list (program, "stale"), "TRUE"))
    {
      g_main_context_iteration (NULL, TRUE);
      ms_test_clock_finish_work ();
    }
}

static void
test_the_first_failure_is_shown (MsTestProgram *program, gconstpointer data)
{
  examine (program, "mine", FLAWED);
  assert_property (program->test, "message", "Fails at 19 of 20 orders, first at N = 3.");
  assert_contains (ms_test_get (program->test, "note"), "Rule 3");
  assert_contains (ms_test_get_items (program->test, "list"), "N = 1|N = 3|N = 5|");
  assert_square (program->test, "8 1 6 / 3 5 0 / 7 9 2");
  g_assert_cmpint (ms_document_get_marks (program->test, (MsCell){ 2, 0 }), ==, MS_MARK_MISPLACED);
  g_assert_cmpint (ms_document_get_marks (program->test, (MsCell){ 1, 2 }), ==, MS_MARK_WANTED);
  g_assert_false (ms_document_get_state (MS_DOCUMENT (program->test))->editable);

  ms_list_document_show_step (MS_LIST_DOCUMENT (program->test));
  assert_property (program->workspace, "page", "build");
  assert_square (program->build, "_ 1 6 / 3 5 7 / 4 _ 2");

  ms_list_document_pick (MS_LIST_DOCUMENT (program->test), 2);
  g_assert_null (ms_document_get_square (MS_DOCUMENT (program->test)));
  assert_property (program->test, "text", "half\n\nStandard error:\noops\n");
}

static void
test_the_contest_is_shared_with_the_steps (MsTestProgram *program, gconstpointer data)
{
  examine (program, "mine", FLAWED);
  g_object_set (ms_build_document_get_playback (MS_BUILD_DOCUMENT (program->build)), "atcoder",
                TRUE, NULL);
  g_assert_false (ms_test_clock_finish_task ());
  assert_property (program->test, "message", "Fails at 19 of 20 orders, first at N = 3.");
  assert_property (program->test, "notice", "These results are for the other contest.");
  ms_list_document_reload (MS_LIST_DOCUMENT (program->test));
  assert_property (program->test, "notice", "");
  assert_property (program->test, "message", "Testing “mine”…");
  ms_workspace_close (program->workspace);
  ms_test_clock_finish_work ();

  ms_session_open (program->session);
  ms_test_program_paste (program, "8 1 6\n3 5 0\n7 9 2");
  assert_property (program->test, "atcoder", "TRUE");
}

static void
test_saving_offers_another_run (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GFile) file = NULL;

  examine (program, "mine.c", "int main (void) { return }\n");
  assert_property (program->test, "message", "“mine.c” does not compile.");
  assert_contains (ms_test_get (program->test, "text"), "mine.c:1:");

  file = save (program, "mine.c", "int main (void) { return 0; }\n");
  wait_until_stale (program);
  assert_property (program->test, "message", "“mine.c” does not compile.");
  ms_list_document_reload (MS_LIST_DOCUMENT (program->test));
  g_assert_cmpstr (ask_list (program, "stale"), ==, "FALSE");
  ms_test_clock_finish_work ();
  assert_contains (ms_test_get (program->test, "note"), "It wrote nothing");
}

static void
test_what_is_opened_never_runs (MsTestProgram *program, gconstpointer data)
{
  /* Confined, it can leave no trace, and so says something too. */
  g_autofree char *script =
      g_strdup_printf ("#!/bin/sh\necho ran; touch '%s/ran'\n", program->folder);
  g_autoptr (GFile) file = save (program, "mine", script);
  g_autoptr (GFile) trace = ms_test_program_get_file (program, "ran");

  ms_workspace_open_file (program->workspace, file);
  ms_test_clock_finish_work ();
  ms_list_document_reload (MS_LIST_DOCUMENT (program->check));
  ms_test_clock_finish_work ();
  g_assert_false (g_file_query_exists (trace, NULL));

  examine (program, "mine", script);
  assert_contains (ms_test_get (program->test, "text"), "ran\n");
  g_assert_false (g_file_query_exists (trace, NULL));
}

static void
test_a_test_leaves_the_edits_alone (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "1 2\n3 4");
  ms_test_enter (program->check, 0, 0, "5");
  examine (program, "mine", FLAWED);
  assert_question (program->prompt, NULL);

  ms_test_program_paste (program, "no square");
  g_assert_true (ms_workspace_get_document (program->workspace) == program->test);
  ms_workspace_close_program_test (program->workspace);
  assert_square (ms_workspace_get_document (program->workspace), "5 2 / 3 4");
}

static void
test_the_end_keeps_the_person_s_pick (MsTestProgram *program, gconstpointer data)
{
  MsListDocument *document = MS_LIST_DOCUMENT (program->test);

  examine (program, "mine", FLAWED);
  assert_property (document, "picked", "1");
  ms_list_document_pick (document, 4);
  ms_square_list_settle (ms_list_document_get_list (document), 1);
  assert_property (document, "picked", "4");
}

static void
choose_expected (MsTestProgram *program, int position)
{
  g_autoptr (GObject) choices = NULL;

  g_object_get (program->test, "expected", &choices, NULL);
  g_object_set (choices, "position", position, NULL);
}

static void
test_another_square_can_be_expected (MsTestProgram *program, gconstpointer data)
{
  examine (program, "mine.c",
           "#include <stdio.h>\nint main (void) { int n; scanf (\"%d\", &n);\n"
           "for (int r = 0; r < n; r++, puts (\"\")) for (int c = n - 1; c >= 0; c--)\n"
           "printf (\"%d \", n * ((r + c + 1 + n / 2) % n) + (r + 2 * c + 1) % n + 1); }\n");
  assert_contains (ms_test_get (program->test, "note"), "with “Mirrored” chosen");
  assert_contains (ms_test_get_items (program->test, "expected"),
                   "Square|Rotated 90°|Rotated 180°|Rotated 270°|Mirrored|");

  choose_expected (program, 5);
  assert_property (program->test, "notice", "These results are for what was expected before.");
  ms_list_document_reload (MS_LIST_DOCUMENT (program->test));
  ms_test_clock_finish_work ();
  assert_property (program->test, "message", "Accepted at all 20 orders.");
  assert_contains (ms_test_get (program->test, "note"), "on standard output");

  ms_list_document_pick (MS_LIST_DOCUMENT (program->test), 1);
  ms_test_clock_finish_work ();
  assert_square (program->test, "6 1 8 / 7 5 3 / 2 9 4");
  assert_property (ms_list_document_get_inspector (MS_LIST_DOCUMENT (program->test)), "has-misstep",
                   "FALSE");
}

static void
test_a_folder_is_marked (MsTestProgram *program, gconstpointer data)
{
  MsProgramTestDocument *document = MS_PROGRAM_TEST_DOCUMENT (program->test);
  g_autoptr (GFile) folder = g_file_new_for_path (program->folder);
  g_autoptr (GFile) table = ms_test_program_get_file (program, "marks.tsv");

  g_object_unref (save (program, "ada", "#!/bin/sh\n"));
  g_object_unref (save (program, "ben", FLAWED));
  g_object_unref (save (program, "hal.docx", "PK"));
  ms_workspace_test_program (program->workspace, folder);
  assert_property (document, "has-marks", "FALSE");
  ms_test_clock_finish_work ();
  assert_property (document, "has-marks", "TRUE");
  g_assert_cmpstr (ms_test_get_items (document, "list"), ==, "ada|ben");

  ms_list_document_pick (MS_LIST_DOCUMENT (document), 1);
  assert_property (document, "message", "“ben”: Fails at 19 of 20 orders, first at N = 3.");
  assert_square (program->test, "8 1 6 / 3 5 0 / 7 9 2");
  assert_contains (ms_test_get (document, "note"), "not programs: hal.docx.");

  ms_program_test_document_export_marks (document, table);
  ms_test_clock_finish_work ();
  g_assert_true (g_file_query_exists (table, NULL));
}

static void
test_unconfined_holds_for_one_program (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *path = g_strdup (g_getenv ("PATH"));

  g_setenv ("PATH", program->folder, TRUE);
  examine (program, "mine", FLAWED);
  assert_property (program->test, "lacks-confinement", "TRUE");
  assert_contains (ms_test_get (program->test, "note"), "bubblewrap");

  ms_program_test_document_run_unconfined (MS_PROGRAM_TEST_DOCUMENT (program->test));
  ms_test_clock_finish_work ();
  ms_list_document_reload (MS_LIST_DOCUMENT (program->test));
  ms_test_clock_finish_work ();
  assert_contains (ms_test_get (program->test, "note"), "Rule 3");

  examine (program, "theirs", FLAWED);
  assert_property (program->test, "lacks-confinement", "TRUE");
  g_setenv ("PATH", path, TRUE);
}

static void
test_a_file_is_reloaded (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GFile) file = save (program, "a.txt", "1 2\n3 4\n");
  g_autoptr (GFile) again = NULL;

  ms_workspace_open_file (program->workspace, file);
  ms_test_clock_finish_work ();
  ms_test_enter (program->check, 0, 0, "5");
  again = save (program, "a.txt", "6 7\n8 9\n");
  wait_until_stale (program);

  ms_list_document_reload (MS_LIST_DOCUMENT (program->check));
  ms_test_clock_finish_work ();
  assert_question (program->prompt, "Discard the Edits?");
  ms_discard_prompt_answer (program->prompt, TRUE);
  assert_square (program->check, "6 7 / 8 9");
  g_assert_cmpstr (ask_list (program, "stale"), ==, "FALSE");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ms_test_add_program ("/program-test/first-failure", test_the_first_failure_is_shown);
  ms_test_add_program ("/program-test/contest", test_the_contest_is_shared_with_the_steps);
  ms_test_add_program ("/program-test/saving", test_saving_offers_another_run);
  ms_test_add_program ("/program-test/opening-runs-nothing", test_what_is_opened_never_runs);
  ms_test_add_program ("/program-test/edits", test_a_test_leaves_the_edits_alone);
  ms_test_add_program ("/program-test/own-pick", test_the_end_keeps_the_person_s_pick);
  ms_test_add_program ("/program-test/expected", test_another_square_can_be_expected);
  ms_test_add_program ("/program-test/folder", test_a_folder_is_marked);
  ms_test_add_program ("/program-test/unconfined", test_unconfined_holds_for_one_program);
  ms_test_add_program ("/program-test/reload", test_a_file_is_reloaded);
  return g_test_run ();
}
