/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-model.h"

#include <glib/gstdio.h>

/* Orders 1 and 3 only: the first is right, the second lacks rule 3, and the rest crash. */
#define FLAWED                                                                                     \
  "#!/bin/sh\nread n\ncase $n in 1) echo 1;; 3) printf '8 1 6\\n3 5 0\\n7 9 2\\n';;"               \
  " *) echo half; echo oops >&2; exit 3;; esac\n"

static MsCheckDocument *
get_check (MsTestProgram *program)
{
  return MS_CHECK_DOCUMENT (program->check);
}

static const char *
ask_list (MsTestProgram *program, const char *property)
{
  g_autoptr (GObject) list = NULL;

  g_object_get (program->check, "list", &list, NULL);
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
  assert_property (program->check, "message", "Fails at 19 of 20 orders, first at N = 3.");
  assert_contains (ms_test_get (program->check, "note"), "Rule 3");
  assert_contains (ms_test_get_items (program->check, "list"), "N = 1|N = 3|N = 5|");
  assert_square (program->check, "8 1 6 / 3 5 0 / 7 9 2");
  g_assert_cmpint (ms_document_get_marks (program->check, (MsCell){ 2, 0 }), ==, MS_MARK_MISPLACED);
  g_assert_cmpint (ms_document_get_marks (program->check, (MsCell){ 1, 2 }), ==, MS_MARK_WANTED);
  assert_property (program->check, "editable", "FALSE");

  ms_check_document_show_step (get_check (program));
  assert_property (program->workspace, "page", "build");
  assert_square (program->build, "_ 1 6 / 3 5 7 / 4 _ 2");

  ms_check_document_pick (get_check (program), 2);
  assert_property (program->check, "has-square", "FALSE");
  assert_property (program->check, "text", "half\n\nStandard error:\noops\n");
}

static void
test_the_contest_is_shared_with_the_steps (MsTestProgram *program, gconstpointer data)
{
  examine (program, "mine", FLAWED);
  g_object_set (ms_build_document_get_playback (MS_BUILD_DOCUMENT (program->build)), "atcoder",
                TRUE, NULL);
  assert_property (program->check, "message", "Testing “mine”…");
  ms_workspace_close (program->workspace);
  ms_test_clock_finish_work ();

  ms_session_open (program->session);
  ms_test_program_paste (program, "8 1 6\n3 5 0\n7 9 2");
  assert_property (program->check, "atcoder", "TRUE");
}

static void
test_saving_offers_another_run (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GFile) file = NULL;

  examine (program, "mine.c", "int main (void) { return }\n");
  assert_property (program->check, "message", "“mine.c” does not compile.");
  assert_contains (ms_test_get (program->check, "text"), "mine.c:1:");

  file = save (program, "mine.c", "int main (void) { return 0; }\n");
  wait_until_stale (program);
  assert_property (program->check, "message", "“mine.c” does not compile.");
  ms_check_document_reload (get_check (program));
  g_assert_cmpstr (ask_list (program, "stale"), ==, "FALSE");
  ms_test_clock_finish_work ();
  assert_contains (ms_test_get (program->check, "note"), "It wrote nothing");
}

static void
test_what_is_opened_never_runs (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *script = g_strdup_printf ("#!/bin/sh\ntouch '%s/ran'\n", program->folder);
  g_autoptr (GFile) file = save (program, "mine", script);
  g_autoptr (GFile) trace = ms_test_program_get_file (program, "ran");

  ms_workspace_open_file (program->workspace, file);
  ms_test_clock_finish_work ();
  ms_check_document_reload (get_check (program));
  ms_test_clock_finish_work ();
  g_assert_false (g_file_query_exists (trace, NULL));

  examine (program, "mine", script);
  g_assert_true (g_file_query_exists (trace, NULL));
}

static void
test_a_test_asks_about_edits (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "1 2\n3 4");
  ms_test_enter (program->check, 0, 0, "5");
  examine (program, "mine", FLAWED);
  assert_question (program->prompt, "Discard the Edits?");
  ms_discard_prompt_answer (program->prompt, TRUE);
  ms_test_clock_finish_work ();

  ms_test_program_restart (program);
  ms_session_open (program->session);
  assert_property (program->check, "has-square", "FALSE");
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

  ms_check_document_reload (get_check (program));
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
  ms_test_add_program ("/program-test/edits", test_a_test_asks_about_edits);
  ms_test_add_program ("/program-test/reload", test_a_file_is_reloaded);
  return g_test_run ();
}
