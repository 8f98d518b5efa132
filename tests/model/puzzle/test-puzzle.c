/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-model.h"

#define LO_SHU "8 1 6 3 5 7 4 9 2"
#define GAME "Discard This Game?"

static MsPuzzleDocument *
get_puzzle (MsTestProgram *program)
{
  return MS_PUZZLE_DOCUMENT (program->puzzle);
}

/* Returns the square, which the caller frees. */
static char *
start (MsTestProgram *program)
{
  ms_puzzle_document_start (get_puzzle (program));
  ms_test_clock_finish_work ();
  return g_strdup (ms_test_get_square (program->puzzle));
}

static char *
start_and_move (MsTestProgram *program, const char *number)
{
  g_free (start (program));
  g_assert_true (ms_document_enter (program->puzzle, number));
  return g_strdup (ms_test_get_square (program->puzzle));
}

static void
ask_for_new_game (MsTestProgram *program)
{
  ms_puzzle_document_new_game (get_puzzle (program));
  ms_test_clock_finish_work ();
}

static void
set_option (MsTestProgram *program, const char *name, int value)
{
  g_autoptr (MsPuzzleOptions) options = NULL;

  g_object_get (program->puzzle, "options", &options, NULL);
  g_object_set (options, name, value, NULL);
  ms_test_clock_finish_work ();
}

/* A hint ends with the number, as "… is 7." */
static void
follow_hint (MsTestProgram *program)
{
  g_autofree char *number = NULL;

  g_assert_true (ms_puzzle_document_hint (get_puzzle (program)));
  assert_contains (ms_test_get (program->puzzle, "hint"), "What is missing there?");
  g_assert_true (ms_puzzle_document_hint (get_puzzle (program)));
  assert_contains (ms_test_get (program->puzzle, "message"), "The sum is 34.");
  number = g_strdup (strrchr (ms_test_get (program->puzzle, "hint"), ' ') + 1);
  g_assert_true (ms_document_enter (program->puzzle, g_strdelimit (number, ".", '\0')));
}

static void
test_playing_to_the_end (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *ending = NULL;
  int n_hints = 1;

  g_free (start (program));
  follow_hint (program);
  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_free (start (program));
  for (; ms_square_has_blanks (ms_document_get_square (program->puzzle)); n_hints++)
    {
      assert_property (program->puzzle, "ending", "");
      follow_hint (program);
    }
  ending = g_strdup_printf ("%d hints used", n_hints);
  assert_property (program->puzzle, "ending", ending);
  assert_property (program->puzzle, "message", "Solved! Every line adds up to 34.");
  g_assert_true (ms_puzzle_document_is_used (get_puzzle (program), 0));
  g_assert_false (ms_puzzle_document_hint (get_puzzle (program)));

  ask_for_new_game (program);
  assert_question (program->prompt, NULL);
  assert_property (program->puzzle, "solved", "FALSE");
}

static void
test_givens_take_no_number (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *square = start (program);
  int index = 0;

  while (ms_document_get_marks (program->puzzle, ms_cell_nth (4, index)) != MS_MARK_GIVEN)
    index++;
  ms_document_select (program->puzzle, ms_cell_nth (4, index));
  g_assert_false (ms_document_enter (program->puzzle, "99"));
  g_assert_false (ms_puzzle_document_place (get_puzzle (program), "99"));
  g_assert_cmpstr (program->said->str, ==, "Choose an empty cell first.\n");
  assert_square (program->puzzle, square);
}

/* Of order 3, with its first row given. */
static void
start_small (MsTestProgram *program, const char *answer)
{
  g_auto (GStrv) cells = g_strsplit (answer, " ", 0);
  const char *puzzle[] = { cells[0], cells[1], cells[2], "", "", "", "", "", "", NULL };

  g_settings_set (program->settings, "game", "(ib^as^as^as)", 3, FALSE, puzzle, cells, puzzle);
  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_free (start (program));
}

static MsOutlook
get_outlook (MsTestProgram *program, MsLineKind kind, int index)
{
  return ms_document_get_outlook (program->puzzle, (MsLine){ kind, index });
}

static void
test_faults_are_marked (MsTestProgram *program, gconstpointer data)
{
  start_small (program, LO_SHU);
  for (int column = 0; column < 3; column++)
    ms_test_enter (program->puzzle, 1, column, "5");
  g_assert_true (ms_document_get_marks (program->puzzle, (MsCell){ 1, 0 }) & MS_MARK_REPEATED);
  g_assert_cmpint (get_outlook (program, MS_LINE_ROW, 1), ==, MS_OUTLOOK_DOUBTFUL);

  ms_puzzle_document_restart (get_puzzle (program));
  ms_test_enter (program->puzzle, 2, 2, "10");
  g_assert_true (ms_document_get_marks (program->puzzle, (MsCell){ 2, 2 }) & MS_MARK_FOREIGN);

  /* The middle column would need 12. */
  ms_test_enter (program->puzzle, 1, 1, "2");
  g_assert_cmpint (get_outlook (program, MS_LINE_COLUMN, 1), ==, MS_OUTLOOK_HOPELESS);
  g_assert_cmpint (get_outlook (program, MS_LINE_COLUMN, 0), ==, MS_OUTLOOK_OPEN);
}

static void
assert_pencil (MsTestProgram *program, const char *expected)
{
  g_autofree char *marks = ms_document_get_pencil_marks (program->puzzle, (MsCell){ 1, 0 });

  g_assert_cmpstr (marks, ==, expected);
}

static void
test_pencil_marks (MsTestProgram *program, gconstpointer data)
{
  start_small (program, LO_SHU);
  g_object_set (program->puzzle, "pencil", TRUE, NULL);
  ms_puzzle_document_place (get_puzzle (program), "4");
  ms_puzzle_document_place (get_puzzle (program), "3");
  ms_puzzle_document_place (get_puzzle (program), "9");
  g_assert_false (ms_puzzle_document_place (get_puzzle (program), "8"));
  ms_document_move_in_history (program->puzzle, -1);
  assert_pencil (program, "3 4");

  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_free (start (program));
  assert_pencil (program, "3 4");
  assert_property (program->puzzle, "modified", "TRUE");
  ms_puzzle_document_place (get_puzzle (program), "");
  assert_pencil (program, NULL);
}

static void
test_a_placed_number_hides_its_marks (MsTestProgram *program, gconstpointer data)
{
  start_small (program, LO_SHU);
  g_object_set (program->puzzle, "pencil", TRUE, NULL);
  ms_puzzle_document_place (get_puzzle (program), "3");
  ms_puzzle_document_place (get_puzzle (program), "4");
  g_object_set (program->puzzle, "pencil", FALSE, NULL);
  ms_test_enter (program->puzzle, 2, 0, "4");
  assert_pencil (program, "3");

  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_free (start (program));
  ms_test_enter (program->puzzle, 2, 0, "");
  assert_pencil (program, "3 4");
}

static void
test_the_answer_can_be_taken_back (MsTestProgram *program, gconstpointer data)
{
  start_small (program, LO_SHU);
  ms_test_enter (program->puzzle, 2, 2, "2");
  ms_document_advance (program->puzzle);
  g_assert_true (ms_cell_equal (ms_document_get_selection (program->puzzle), (MsCell){ 1, 0 }));

  ms_puzzle_document_reveal (get_puzzle (program));
  assert_square (program->puzzle, "8 1 6 / 3 5 7 / 4 9 2");
  assert_contains (ms_test_get (program->puzzle, "message"), "This is the answer.");
  assert_property (program->puzzle, "ending", "");
  ms_document_move_in_history (program->puzzle, -1);
  assert_square (program->puzzle, "8 1 6 / _ _ _ / _ _ 2");
}

static void
test_fractions_have_sums_to_match (MsTestProgram *program, gconstpointer data)
{
  start_small (program, "2 1/4 3/2 3/4 5/4 7/4 1 9/4 1/2");
  assert_sum (program->puzzle, "15/4");
}

static void
test_a_hidden_sum (MsTestProgram *program, gconstpointer data)
{
  set_option (program, "hides-sum", TRUE);
  g_free (start (program));
  assert_sum (program->puzzle, "");
  ms_puzzle_document_hint (get_puzzle (program));
  assert_sum (program->puzzle, "34");
}

static void
test_new_asks_in_mid_game (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *played = start_and_move (program, "99");

  ask_for_new_game (program);
  assert_question (program->prompt, GAME);
  ms_discard_prompt_answer (program->prompt, FALSE);
  set_option (program, "order", 5);
  assert_question (program->prompt, NULL);
  assert_square (program->puzzle, played);
  assert_contains (program->said->str, "That is for the next puzzle.");

  ask_for_new_game (program);
  ask_for_new_game (program);
  ms_discard_prompt_answer (program->prompt, TRUE);
  g_assert_cmpint (ms_document_get_order (program->puzzle), ==, 5);

  set_option (program, "order", 3);
  g_assert_cmpint (ms_document_get_order (program->puzzle), ==, 3);
  ms_document_type (program->puzzle, "9");
  ask_for_new_game (program);
  assert_question (program->prompt, GAME);
}

static void
test_a_typed_digit_is_kept (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *square = NULL;

  g_free (start (program));
  ms_document_type (program->puzzle, "77");
  ms_test_program_restart (program);
  ms_session_open (program->session);
  square = start (program);
  assert_contains (square, "77");

  ms_document_type (program->puzzle, "88");
  ms_session_quit (program->session);
  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_free (start (program));
  assert_contains (ms_test_get_square (program->puzzle), "88");
}

static void
test_an_untouched_puzzle_overwrites_nothing (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *played = start_and_move (program, "99");
  g_autofree char *second = NULL;

  ms_session_open (program->session);
  second = start (program);
  g_assert_null (strstr (second, "99"));
  ask_for_new_game (program);
  ms_session_quit (program->session);

  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_assert_cmpuint (program->workspaces->len, ==, 1);
  g_free (start (program));
  assert_square (program->puzzle, played);
}

static void
test_two_games_both_come_back (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *older = start_and_move (program, "98");
  g_autofree char *newer = NULL;

  ms_session_open (program->session);
  newer = start_and_move (program, "99");

  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_assert_cmpuint (program->workspaces->len, ==, 2);
  assert_square (program->puzzle, newer);
  assert_square (ms_workspace_get_document (program->workspaces->pdata[0]), older);

  ms_session_quit (program->session);
  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_assert_cmpuint (program->workspaces->len, ==, 2);
  assert_property (program->workspace, "page", "build");
}

static void
test_closing_a_second_game_asks (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *first = start_and_move (program, "98");

  ms_session_open (program->session);
  g_free (start_and_move (program, "99"));
  ms_workspace_request_closing (program->workspace);
  assert_question (program->prompt, GAME);
  ms_discard_prompt_answer (program->prompt, TRUE);
  ms_workspace_request_closing (program->workspaces->pdata[0]);
  g_assert_cmpuint (program->workspaces->len, ==, 0);

  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_assert_cmpuint (program->workspaces->len, ==, 1);
  g_free (start (program));
  assert_square (program->puzzle, first);
}

static void
test_options_are_remembered (MsTestProgram *program, gconstpointer data)
{
  set_option (program, "hides-sum", TRUE);
  ms_test_program_restart (program);
  ms_session_open (program->session);
  g_free (start (program));
  assert_contains (ms_test_get (program->puzzle, "message"), "Find the sum first.");
}

static void
test_every_option_makes_a_new_puzzle (MsTestProgram *program, gconstpointer data)
{
  static const struct
  {
    const char *name;
    int value;
  } changes[] = {
    { "kind", MS_KIND_FRACTIONS }, { "hides-sum", TRUE }, { "level", MS_LEVEL_HARD }, { "order", 3 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *before = start (program);

      set_option (program, changes[i].name, changes[i].value);
      g_assert_cmpstr (ms_test_get_square (program->puzzle), !=, before);
    }
  g_assert_cmpstr (program->said->str, ==, "");
}

static void
test_only_what_an_order_has_is_offered (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsPuzzleOptions) options = ms_puzzle_options_new (program->settings, FALSE);
  g_autoptr (MsPuzzleOptions) remembered = NULL;
  g_autoptr (MsChoices) kinds = NULL;

  g_object_get (options, "kinds", &kinds, NULL);
  g_object_set (options, "level", MS_LEVEL_HARD, "kind", MS_KIND_TO_20, "order", 3, NULL);
  g_assert_cmpstr (ms_test_get_items (options, "levels"), ==, "Starter|Easy|Medium");
  assert_property (options, "level", "2");

  g_object_set (options, "order", 5, NULL);
  g_assert_cmpstr (ms_test_get_items (options, "kinds"), ==,
                   "1 to 25|Up to 100|Negatives|Decimals|Fractions|Own Numbers");
  assert_property (kinds, "position", "1");
  g_object_set (kinds, "position", 4, NULL);

  remembered = ms_puzzle_options_new (program->settings, FALSE);
  assert_property (remembered, "kind", "5");
  assert_property (remembered, "level", "2");
}

static void
test_wrong_numbers_are_marked (MsTestProgram *program, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "", "Name 16 numbers, such as 2..17." },
    { "2..x", "“2..x” is not a number." },
    { "2..16", "Numbers named: 15. A 4×4 square needs 16." },
  };
  g_autofree char *square = start (program);
  g_autoptr (MsPuzzleOptions) options = NULL;

  g_object_get (program->puzzle, "options", &options, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_object_set (options, "kind", MS_KIND_OWN, "numbers", cases[i][0], NULL);
      ms_test_clock_finish_work ();
      assert_property (options, "problem", cases[i][1]);
    }
  g_assert_cmpstr (program->said->str, ==, "");

  g_object_set (options, "numbers", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 17", NULL);
  ms_test_clock_finish_work ();
  assert_contains (ms_test_get (options, "problem"), "make no magic square");
  assert_square (program->puzzle, square);

  g_object_set (options, "numbers", "2..17", NULL);
  ms_test_clock_finish_work ();
  assert_property (options, "problem", "");
  assert_contains (ms_test_get (program->puzzle, "message"), "Use 2 to 17.");
}

static void
test_playing_an_own_puzzle (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "9 2 7\n_ _ _\n_ _ _\n");
  ms_workspace_play_square (program->workspace);
  ms_test_clock_finish_work ();
  assert_property (program->workspace, "page", "puzzle");
  assert_square (program->puzzle, "9 2 7 / _ _ _ / _ _ _");
  assert_contains (ms_test_get (program->puzzle, "message"), "The sum is 18.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ms_test_add_program ("/puzzle/to-the-end", test_playing_to_the_end);
  ms_test_add_program ("/puzzle/givens", test_givens_take_no_number);
  ms_test_add_program ("/puzzle/hidden-sum", test_a_hidden_sum);
  ms_test_add_program ("/puzzle/new-asks", test_new_asks_in_mid_game);
  ms_test_add_program ("/puzzle/typed-digit", test_a_typed_digit_is_kept);
  ms_test_add_program ("/puzzle/untouched", test_an_untouched_puzzle_overwrites_nothing);
  ms_test_add_program ("/puzzle/two-games", test_two_games_both_come_back);
  ms_test_add_program ("/puzzle/second-game", test_closing_a_second_game_asks);
  ms_test_add_program ("/puzzle/own", test_playing_an_own_puzzle);
  ms_test_add_program ("/options/alike", test_every_option_makes_a_new_puzzle);
  ms_test_add_program ("/options/offered", test_only_what_an_order_has_is_offered);
  ms_test_add_program ("/options/wrong-numbers", test_wrong_numbers_are_marked);
  ms_test_add_program ("/options/remembered", test_options_are_remembered);
  ms_test_add_program ("/puzzle/faults", test_faults_are_marked);
  ms_test_add_program ("/puzzle/pencil", test_pencil_marks);
  ms_test_add_program ("/puzzle/pencil-placed", test_a_placed_number_hides_its_marks);
  ms_test_add_program ("/puzzle/answer", test_the_answer_can_be_taken_back);
  ms_test_add_program ("/puzzle/fractions", test_fractions_have_sums_to_match);
  return g_test_run ();
}
