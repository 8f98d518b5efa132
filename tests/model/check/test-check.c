/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-model.h"

#define THREE "8 1 6 / 3 5 7 / 4 9 2"
#define WRONG "8 1 6 / 9 5 7 / 4 9 2"
#define EDITS "Discard the Edits?"

static MsCheckDocument *
get_check (MsTestProgram *program)
{
  return MS_CHECK_DOCUMENT (program->check);
}

static const char *
get_findings (MsTestProgram *program)
{
  g_autoptr (GObject) inspector = NULL;

  g_object_get (program->check, "inspector", &inspector, NULL);
  return ms_test_get_items (inspector, "findings");
}

static void
make_edits (MsTestProgram *program)
{
  ms_test_program_paste (program, THREE);
  ms_test_enter (program->check, 1, 0, "9");
}

static void
test_verdict_and_fix (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "8 1 6 # mine\n9 5 7\n4 9 2\n");
  assert_property (program->workspace, "page", "check");
  assert_contains (ms_test_get (program->check, "message"), "Not magic");
  assert_contains (ms_test_get (program->check, "note"), "line 1");
  g_assert_cmpint (ms_document_get_marks (program->check, (MsCell){ 1, 0 }), ==, MS_MARK_FLAGGED);
  g_object_set (program->check, "compare", TRUE, NULL);
  assert_contains (get_findings (program), "Rule 2");

  ms_check_document_fix (get_check (program));
  assert_square (program->check, THREE);
  assert_property (program->check, "can-fix", "FALSE");
  assert_property (program->check, "modified", "TRUE");
  ms_document_move_in_history (program->check, -1);
  assert_square (program->check, WRONG);
  assert_property (program->check, "modified", "FALSE");
}

static void
test_typing (MsTestProgram *program, gconstpointer data)
{
  ms_check_document_start_empty (get_check (program), 2);
  ms_document_type (program->check, "1/x");
  g_assert_false (ms_document_select (program->check, (MsCell){ 1, 1 }));
  g_assert_cmpstr (
      program->said->str, ==,
      "“1/x” is not linear. A letter may only be multiplied or divided by a number.\n");

  ms_document_type (program->check, "1/2");
  ms_document_select_next (program->check, 1);
  ms_document_type (program->check, "7");
  ms_document_type (program->check, NULL);
  g_assert_true (ms_document_commit (program->check));
  assert_square (program->check, "1/2 _ / _ _");
  g_assert_true (ms_cell_equal (ms_document_get_selection (program->check), (MsCell){ 0, 1 }));
}

static void
test_school_notation (MsTestProgram *program, gconstpointer data)
{
  static const char *const cells[] = { "2²", "½", "3", "1 1/2", "x" };

  ms_check_document_start_empty (get_check (program), 3);
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      ms_document_type (program->check, cells[i]);
      ms_document_select_next (program->check, 1);
    }
  assert_square (program->check, "4 1/2 3 / 3/2 x _ / _ _ _");

  ms_check_document_complete (get_check (program));
  ms_test_clock_finish_work ();
  assert_contains (ms_test_get (program->check, "message"), "x = 5/2");
}

static void
test_a_large_square_is_only_judged (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 1; i <= 202 * 202; i++)
    g_string_append (text, i % 202 == 0 ? "7\n" : "7 ");
  ms_workspace_receive_text (program->workspace, text->str);
  ms_test_clock_finish_task ();
  assert_property (program->check, "message", "Checking…");
  g_assert_false (ms_document_can_edit (program->check, (MsCell){ 0, 0 }));

  /* Reading does not evict the verdict on what stays. */
  ms_test_program_paste (program, "1 2\n3 ten");
  assert_contains (ms_test_get (program->check, "message"), "All sums are 1414");
}

static void
test_many_squares (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsSquareList) list = NULL;

  ms_test_program_paste (program,
                         "8 1 6\n3 5 7\n4 9 2\n\n8 1 6\n9 5 7\n4 9 2\n\n2 7 6\n9 5 1\n4 3 8\n");
  g_object_get (program->check, "list", &list, NULL);
  assert_property (list, "summary", "Magic: 2 of 3");
  assert_square (program->check, WRONG);

  ms_check_document_fix (get_check (program));
  assert_property (list, "summary", "All 3 are magic");
  ms_list_document_pick (MS_LIST_DOCUMENT (program->check), 2);
  assert_question (program->prompt, NULL);
  assert_square (program->check, "2 7 6 / 9 5 1 / 4 3 8");
  assert_property (program->check, "modified", "TRUE");

  ms_list_document_pick (MS_LIST_DOCUMENT (program->check), 1);
  assert_square (program->check, THREE);
  ms_document_move_in_history (program->check, -1);
  assert_square (program->check, WRONG);
  assert_property (list, "summary", "Magic: 2 of 3");
  assert_property (program->check, "modified", "FALSE");
}

static void
test_replacing_edits_asks (MsTestProgram *program, gconstpointer data)
{
  make_edits (program);
  ms_test_program_paste (program, "1 2\n3 4");
  assert_question (program->prompt, EDITS);
  assert_square (program->check, WRONG);
  ms_discard_prompt_answer (program->prompt, TRUE);
  assert_square (program->check, "1 2 / 3 4");

  ms_document_select (program->check, (MsCell){ 0, 0 });
  ms_document_type (program->check, "5");
  ms_check_document_start_empty (get_check (program), 1);
  assert_question (program->prompt, EDITS);
  ms_discard_prompt_answer (program->prompt, FALSE);
  assert_square (program->check, "5 2 / 3 4");
}

static void
test_a_declined_paste_is_forgotten (MsTestProgram *program, gconstpointer data)
{
  make_edits (program);
  ms_test_program_paste (program, "1 2 3\n4 5 6\n7 8 9");
  ms_discard_prompt_answer (program->prompt, FALSE);

  ms_check_document_read_again (get_check (program), (MsReadHints){ 3 });
  ms_test_clock_finish_work ();
  ms_discard_prompt_answer (program->prompt, TRUE);
  assert_square (program->check, THREE);
}

static void
test_unreadable_text_asks_nothing (MsTestProgram *program, gconstpointer data)
{
  make_edits (program);
  ms_test_program_paste (program, "8 1 6\n3 five 7\n4 9 2");
  assert_question (program->prompt, NULL);
  assert_contains (program->said->str, "Could Not Read the Text: Line 2");
  assert_square (program->check, WRONG);
}

static void
test_edits_during_reading_are_guarded (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, THREE);
  ms_workspace_receive_text (program->workspace, "1 2\n3 4");
  ms_test_enter (program->check, 1, 0, "9");
  ms_test_clock_finish_work ();
  assert_question (program->prompt, EDITS);
}

static void
test_export_then_carries_on (MsTestProgram *program, gconstpointer data)
{
  make_edits (program);
  ms_test_program_paste (program, "1 2\n3 4");
  ms_discard_prompt_defer (program->prompt);
  assert_question (program->prompt, NULL);
  ms_test_program_export (program, program->check, "edits.txt");
  assert_square (program->check, "1 2 / 3 4");
}

static void
test_no_export_replaces_nothing (MsTestProgram *program, gconstpointer data)
{
  make_edits (program);
  ms_test_program_paste (program, "1 2\n3 4");
  ms_discard_prompt_defer (program->prompt);
  ms_exporter_write (program->exporter, program->check,
                     ms_exporter_get_last_choice (program->exporter), NULL);

  ms_test_program_paste (program, "1 2\n3 4");
  ms_discard_prompt_defer (program->prompt);
  ms_test_program_export (program, program->check, "missing/edits.txt");
  assert_contains (program->said->str, "Could Not Export");

  /* Neither paste waits for this one. */
  ms_test_program_export (program, program->check, "edits.txt");
  assert_square (program->check, WRONG);
  assert_property (program->check, "modified", "FALSE");
}

static void
test_a_picture_saves_no_edits (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *name = NULL;

  make_edits (program);
  ms_test_program_paste (program, "1 2\n3 4");
  ms_discard_prompt_defer (program->prompt);
  ms_test_program_export (program, program->check, "edits.png");
  assert_square (program->check, WRONG);
  assert_contains (ms_discard_prompt_get_question (program->prompt)->body, "A picture");
  ms_discard_prompt_defer (program->prompt);
  name = ms_exporter_suggest_name (program->exporter, program->check,
                                   ms_exporter_get_last_choice (program->exporter));
  g_assert_cmpstr (name, ==, "magic-square-3.csv");
  ms_discard_prompt_answer (program->prompt, TRUE);
  assert_square (program->check, "1 2 / 3 4");
}

static void
test_completing (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "9 2 7\n_ _ _\n_ _ _");
  ms_check_document_complete (get_check (program));
  ms_test_clock_finish_work ();
  assert_square (program->check, "9 2 7 / 4 6 8 / 5 10 3");
  g_assert_cmpint (ms_document_get_marks (program->check, (MsCell){ 0, 0 }), ==, 0);
  g_assert_cmpint (ms_document_get_marks (program->check, (MsCell){ 1, 0 }), ==, MS_MARK_ADDED);
  assert_contains (get_findings (program), "|2. In order 3 the centre");

  ms_document_move_in_history (program->check, -1);
  ms_check_document_complete (get_check (program));
  ms_test_enter (program->check, 2, 2, "1");
  ms_test_clock_finish_work ();
  assert_square (program->check, "9 2 7 / _ _ _ / _ _ 1");
}

static void
test_another_and_count (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsCompleter) completer = NULL;
  g_autofree char *first = NULL;

  ms_check_document_start_empty (get_check (program), 4);
  g_object_get (program->check, "completer", &completer, NULL);
  g_object_set (completer, "pandiagonal", TRUE, NULL);
  ms_check_document_complete (get_check (program));
  ms_test_clock_finish_work ();
  first = g_strdup (ms_test_get_square (program->check));

  ms_check_document_complete (get_check (program));
  ms_test_clock_finish_work ();
  g_assert_cmpstr (ms_test_get_square (program->check), !=, first);
  ms_document_move_in_history (program->check, -1);
  g_assert_true (ms_completer_made (completer, ms_document_get_square (program->check)));
  ms_check_document_count (get_check (program));
  ms_test_clock_finish_work ();
  assert_contains (ms_test_get (program->check, "note"),
                   "Completions: 384. Up to turning and mirroring: 48.");
}

static void
test_options_stay_with_their_square (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsCompleter) completer = NULL;

  ms_check_document_start_empty (get_check (program), 4);
  g_object_get (program->check, "completer", &completer, NULL);
  g_object_set (completer, "pandiagonal", TRUE, "sum", "50", NULL);
  ms_test_program_paste (program, "9 2 7\n_ _ _\n_ _ _");
  ms_check_document_complete (get_check (program));
  ms_test_clock_finish_work ();
  assert_square (program->check, "9 2 7 / 4 6 8 / 5 10 3");
}

static void
test_the_contest_is_offered_where_it_matters (MsTestProgram *program, gconstpointer data)
{
  g_object_set (program->check, "compare", TRUE, NULL);
  ms_check_document_start_empty (get_check (program), 3);
  assert_property (program->check, "can-compare", "FALSE");
  ms_test_program_paste (program, "1 2\n3 4");
  assert_property (program->check, "has-contest", "FALSE");
  ms_test_program_paste (program, THREE);
  assert_property (program->check, "has-contest", "TRUE");
}

static void
test_compare_ends_with_the_outputs (MsTestProgram *program, gconstpointer data)
{
  static const char *const homework[] = { "2 7 6\n9 5 1\n4 3 _", "64 30 56\n42 50 58\n44 70 36" };

  for (gsize i = 0; i < G_N_ELEMENTS (homework); i++)
    {
      g_object_set (program->check, "compare", TRUE, NULL);
      ms_test_program_paste (program, "6 1 8\n7 5 3\n2 9 4");
      assert_contains (ms_test_get (program->check, "message"), "not the contest's");
      ms_test_program_paste (program, homework[i]);
      assert_property (program->check, "compare", "FALSE");
    }
  assert_contains (ms_test_get (program->check, "message"), "Magic with the sum 150");

  g_object_set (program->check, "compare", TRUE, NULL);
  ms_check_document_make (get_check (program), &(MsCustomSquareRequest){ "1887-12-22" });
  ms_test_clock_finish_work ();
  assert_property (program->check, "compare", "FALSE");
}

static void
test_a_pupil_is_held_to_the_stated_sum (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "Each line adds up to 18.\n8 1 6\n3 5 7\n4 9 _");
  assert_contains (ms_test_get (program->check, "message"), "do not add up to 18");
  ms_test_enter (program->check, 2, 2, "2");
  assert_contains (ms_test_get (program->check, "message"), "15, but the puzzle asks for 18");
  assert_property (program->check, "grade", "2");
}

static void
test_turning_and_mirroring (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "8 1 6\n3 2x _\n4 9 1/2");
  ms_check_document_reorient (get_check (program), MS_ORIENTATION_ROTATE_90);
  assert_square (program->check, "4 3 8 / 9 2x 1 / 1/2 _ 6");
  ms_check_document_reorient (get_check (program), MS_ORIENTATION_MIRROR);
  assert_square (program->check, "8 3 4 / 1 2x 9 / 6 _ 1/2");
  ms_document_move_in_history (program->check, -1);
  assert_square (program->check, "4 3 8 / 9 2x 1 / 1/2 _ 6");
}

static void
test_a_list_ticks_what_the_verdict_ticks (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "12 1 18\n9 6 4\n2 36 3\n\n5 5 5\n5 5 5\n5 5 5");
  assert_property (program->check, "picked", "1");
}

static void
test_one_task_after_another (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "9 2 7\n_ _ _\n_ _ _");
  ms_check_document_complete (get_check (program));
  ms_test_clock_finish_work ();
  assert_property (program->check, "modified", "FALSE");

  ms_test_program_paste (program, "Use only primes.\n_ _ _\n_ 5 _\n_ _ _");
  ms_check_document_complete (get_check (program));
  ms_test_clock_finish_work ();
  assert_contains (program->said->str, "The arrow beside Complete");

  ms_test_enter (program->check, 0, 0, "8");
  ms_test_enter (program->check, 0, 1, "1");
  ms_check_document_complete (get_check (program));
  ms_test_clock_finish_work ();
  assert_square (program->check, THREE);
  assert_property (program->check, "modified", "TRUE");
}

static void
test_squares_to_order (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsExport) export = NULL;

  ms_check_document_make (get_check (program), &(MsCustomSquareRequest){ "1887-12-22" });
  ms_test_clock_finish_work ();
  assert_contains (ms_test_get_square (program->check), "22 12 18 87 /");
  export =
      ms_exporter_describe (program->exporter, program->check, (MsExportChoice){ &ms_format_pdf });
  g_assert_cmpstr (export->title, ==, "22 December 1887");

  ms_check_document_make (get_check (program),
                          &(MsCustomSquareRequest){ .sum = "2026", .order = 3 });
  ms_test_clock_finish_work ();
  assert_contains (program->said->str, "multiple of 3");
  assert_sum (program->check, "139");
}

static void
test_completing_is_cancelled (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsTask) task = NULL;

  ms_check_document_start_empty (get_check (program), 9);
  ms_check_document_complete (get_check (program));
  g_object_get (program->check, "task", &task, NULL);
  ms_task_cancel (task);
  ms_test_clock_finish_work ();
  assert_property (program->check, "can-undo", "FALSE");
  assert_idle (program->check);
  g_assert_cmpstr (program->said->str, ==, "");
}

static void
test_completing_refuses_bad_options (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsCompleter) completer = NULL;

  ms_check_document_start_empty (get_check (program), 3);
  g_object_get (program->check, "completer", &completer, NULL);
  g_object_set (completer, "numbers", "2..10", "sum", "x", NULL);
  ms_check_document_complete (get_check (program));
  g_assert_cmpstr (program->said->str, ==, "Could Not Complete the Square: “x” is not a number.\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ms_test_add_program ("/check/verdict-and-fix", test_verdict_and_fix);
  ms_test_add_program ("/check/typing", test_typing);
  ms_test_add_program ("/check/school-notation", test_school_notation);
  ms_test_add_program ("/check/large", test_a_large_square_is_only_judged);
  ms_test_add_program ("/check/replacing-asks", test_replacing_edits_asks);
  ms_test_add_program ("/check/declined-paste", test_a_declined_paste_is_forgotten);
  ms_test_add_program ("/check/unreadable", test_unreadable_text_asks_nothing);
  ms_test_add_program ("/check/edits-during-reading", test_edits_during_reading_are_guarded);
  ms_test_add_program ("/check/export-carries-on", test_export_then_carries_on);
  ms_test_add_program ("/check/no-export", test_no_export_replaces_nothing);
  ms_test_add_program ("/check/picture", test_a_picture_saves_no_edits);
  ms_test_add_program ("/check/completing", test_completing);
  ms_test_add_program ("/check/completing-cancelled", test_completing_is_cancelled);
  ms_test_add_program ("/check/completing-options", test_completing_refuses_bad_options);
  ms_test_add_program ("/check/many", test_many_squares);
  ms_test_add_program ("/check/another-and-count", test_another_and_count);
  ms_test_add_program ("/check/options-stay", test_options_stay_with_their_square);
  ms_test_add_program ("/check/contest", test_the_contest_is_offered_where_it_matters);
  ms_test_add_program ("/check/compare-ends", test_compare_ends_with_the_outputs);
  ms_test_add_program ("/check/stated-sum", test_a_pupil_is_held_to_the_stated_sum);
  ms_test_add_program ("/check/turning", test_turning_and_mirroring);
  ms_test_add_program ("/check/list-grades", test_a_list_ticks_what_the_verdict_ticks);
  ms_test_add_program ("/check/task-after-task", test_one_task_after_another);
  ms_test_add_program ("/check/to-order", test_squares_to_order);
  return g_test_run ();
}
