/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-model.h"

#define EDITS "Discard the Edits?"

static void
edit (MsTestProgram *program, const char *number)
{
  ms_test_program_paste (program, "1 2\n3 4");
  ms_test_enter (program->check, 0, 0, number);
}

static void
reopen (MsTestProgram *program)
{
  ms_test_program_restart (program);
  ms_session_open (program->session);
}

static void
test_choices_are_remembered (MsTestProgram *program, gconstpointer data)
{
  MsWorkspace *first = program->workspace;

  ms_session_open (program->session);
  g_object_set (program->workspace, "page", "puzzle", "colours", TRUE, "path", TRUE, NULL);
  g_object_set (program->check, "compare", TRUE, NULL);
  ms_test_clock_finish_work ();
  assert_property (first, "page", "build");

  reopen (program);
  assert_property (program->workspace, "page", "puzzle");
  assert_property (program->workspace, "path", "TRUE");
  assert_property (program->exporter, "colours", "TRUE");
  assert_property (program->check, "compare", "TRUE");

  ms_session_open_order (program->session, 7);
  assert_property (program->workspace, "page", "build");
  assert_property (program->build, "order", "7");
}

static void
test_a_pasted_number_is_an_order_only_on_build (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "7\n");
  assert_property (program->build, "order", "7");
  ms_workspace_set_page (program->workspace, "check");
  ms_workspace_set_page (program->workspace, "no such page");
  ms_test_program_paste (program, "9");
  assert_square (program->check, "9");
}

static void
test_quitting_closes_all_or_none (MsTestProgram *program, gconstpointer data)
{
  MsDiscardPrompt *second;

  ms_session_open (program->session);
  edit (program, "5");
  second = program->prompt;
  ms_session_open (program->session);
  edit (program, "6");

  ms_session_quit (program->session);
  ms_discard_prompt_answer (second, TRUE);
  assert_question (program->prompt, EDITS);
  ms_discard_prompt_answer (program->prompt, FALSE);
  g_assert_cmpuint (program->workspaces->len, ==, 3);

  ms_session_quit (program->session);
  assert_question (second, EDITS);
  ms_discard_prompt_answer (second, TRUE);
  ms_discard_prompt_answer (program->prompt, TRUE);
  g_assert_cmpuint (program->workspaces->len, ==, 0);

  reopen (program);
  g_assert_cmpuint (program->workspaces->len, ==, 1);
  assert_square (program->check, NULL);
}

static void
test_edits_after_agreeing_are_kept (MsTestProgram *program, gconstpointer data)
{
  MsDocument *first = program->check;
  MsDiscardPrompt *first_prompt = program->prompt;

  edit (program, "5");
  ms_session_open (program->session);
  edit (program, "6");
  ms_session_quit (program->session);
  ms_discard_prompt_answer (first_prompt, TRUE);
  ms_test_enter (first, 1, 1, "7");
  ms_discard_prompt_answer (program->prompt, TRUE);

  reopen (program);
  g_assert_cmpuint (program->workspaces->len, ==, 1);
  assert_square (program->check, "5 2 / 3 7");
}

static void
test_export_then_closes (MsTestProgram *program, gconstpointer data)
{
  edit (program, "5");
  ms_session_quit (program->session);
  ms_discard_prompt_defer (program->prompt);
  ms_test_program_export (program, program->check, "edits.csv");
  g_assert_cmpuint (program->workspaces->len, ==, 0);

  reopen (program);
  assert_square (program->check, NULL);
}

static void
test_a_draft_survives_a_crash (MsTestProgram *program, gconstpointer data)
{
  edit (program, "0.80");
  ms_test_enter (program->check, 0, 1, "");
  ms_document_select (program->check, (MsCell){ 1, 0 });
  ms_document_type (program->check, "-7");
  ms_workspace_set_page (program->workspace, "build");

  for (int i = 0; i < 2; i++)
    {
      reopen (program);
      assert_property (program->workspace, "page", "check");
      assert_square (program->check, "0.80 _ / -7 4");
      assert_property (program->check, "modified", "TRUE");
    }
}

static void
test_drafts_survive_being_ended (MsTestProgram *program, gconstpointer data)
{
  edit (program, "5");
  ms_session_open (program->session);
  edit (program, "6");
  ms_session_quit (program->session);
  ms_session_end (program->session);

  ms_test_program_restart (program);
  ms_session_open_order (program->session, 7);
  g_assert_cmpuint (program->workspaces->len, ==, 3);
  assert_square (ms_workspace_get_document (program->workspaces->pdata[0]), "6 2 / 3 4");
  assert_square (ms_workspace_get_document (program->workspaces->pdata[1]), "5 2 / 3 4");
  assert_property (program->workspace, "page", "build");
}

static void
test_no_draft_without_edits (MsTestProgram *program, gconstpointer data)
{
  edit (program, "5");
  ms_document_move_in_history (program->check, -1);
  ms_document_type (program->check, "9");
  ms_document_type (program->check, NULL);
  reopen (program);
  assert_square (program->check, NULL);
}

static void
test_damaged_settings (MsTestProgram *program, gconstpointer data)
{
  static const char *const values[][2] = {
    { "draft", "(2, ['1', 'x?y', '3', '4'])" },
    { "more-drafts", "[(-1, ['1']), (1, ['9'])]" },
    { "recipe", "('other', 'other', int64 1, int64 0)" },
    { "page", "'other'" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_settings_set_value (program->settings, values[i][0], g_variant_new_parsed (values[i][1]));
  reopen (program);
  g_assert_cmpuint (program->workspaces->len, ==, 1);
  assert_square (program->check, "9");
  assert_sum (program->build, "65");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ms_test_add_program ("/session/remembered", test_choices_are_remembered);
  ms_test_add_program ("/session/pasted-number", test_a_pasted_number_is_an_order_only_on_build);
  ms_test_add_program ("/session/all-or-none", test_quitting_closes_all_or_none);
  ms_test_add_program ("/session/edits-after-agreeing", test_edits_after_agreeing_are_kept);
  ms_test_add_program ("/session/export-then-closes", test_export_then_closes);
  ms_test_add_program ("/session/crash", test_a_draft_survives_a_crash);
  ms_test_add_program ("/session/ended", test_drafts_survive_being_ended);
  ms_test_add_program ("/session/no-draft", test_no_draft_without_edits);
  ms_test_add_program ("/session/damaged", test_damaged_settings);
  return g_test_run ();
}
