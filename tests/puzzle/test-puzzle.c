/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-stored-square.h"
#include "puzzle/ms-digging.h"
#include "puzzle/ms-game.h"
#include "puzzle/ms-puzzle.h"
#include "solve/search/ms-solver.h"
#include "support/ms-test.h"

#define PUZZLES 3

static MsBoard *
make_board (const MsWorksheetItem *item)
{
  g_autoptr (MsNumbers) numbers = ms_numbers_new_from_square (item->answer);
  g_autoptr (MsProblem) problem = ms_problem_new (item->puzzle, numbers, NULL, NULL);

  return ms_problem_make_board (problem, NULL);
}

static void
test_each_level_is_a_step (void)
{
  for (int order = 3; order <= MS_PUZZLE_LARGEST_ORDER; order++)
    {
      int most_below = 0;

      for (MsLevel level = 0; level <= ms_level_get_hardest (order); level++)
        {
          g_autoptr (MsWorksheet) sheet = ms_puzzles_make (
              &(MsPuzzleRequest){ order, level, .seed = order, .count = PUZZLES }, NULL, NULL);
          int most = 0;

          g_assert_cmpstr (ms_worksheet_get_level (sheet), ==, ms_level_get_name (level));
          for (int i = 0; i < PUZZLES; i++)
            {
              g_autoptr (MsBoard) board = make_board (ms_worksheet_get_item (sheet, i));

              g_assert_true (ms_level_solves (level, board));
              g_assert_true (level <= MS_LEVEL_EASY || !ms_level_solves (level - 1, board));
              g_assert_cmpint (board->n_blanks, >, most_below);
              most = MAX (most, board->n_blanks);
            }
          most_below = most;
        }
    }
}

static void
test_an_own_puzzle_for_play_gets_one_answer (void)
{
  g_autoptr (MsSquare) empty = ms_stored_square_new_blank (5);
  g_autoptr (MsCollection) squares = ms_collection_new (NULL);
  g_autoptr (MsWorksheet) sheet = NULL;
  g_autoptr (MsBoard) board = NULL;

  ms_collection_add (squares, empty, NULL);
  sheet =
      ms_puzzles_make (&(MsPuzzleRequest){ .squares = squares, .is_for_play = TRUE }, NULL, NULL);
  board = make_board (ms_worksheet_get_item (sheet, 0));
  g_assert_cmpint (board->n_blanks, >, 0);
  g_assert_true (ms_level_solves (MS_LEVEL_HARD, board));
  g_assert_nonnull (strstr (sheet->notes->pdata[0], "more numbers are given"));
}

/* This is what lets the maker say so without trying. */
static void
test_order_three_needs_no_trial (void)
{
  static const gint64 answer[] = { 8, 1, 6, 3, 5, 7, 4, 9, 2 };
  MsSolver solver = ms_solver_start (0, MS_SOLVER_NO_LIMIT, NULL);
  g_autoptr (MsSquare) square = ms_test_siamese_new (3);

  for (int givens = 0; givens < 1 << 9; givens++)
    {
      g_autoptr (MsProblem) problem = ms_problem_new (square, NULL, NULL, NULL);
      g_autofree char *obstacle = NULL;
      g_autoptr (MsBoard) board = NULL;

      for (int i = 0; i < 9; i++)
        problem->cells[i] = (givens >> i & 1) != 0 ? answer[i] : MS_BLANK;
      board = ms_problem_make_board (problem, &obstacle);
      g_assert_cmpint (ms_level_solves (MS_LEVEL_MEDIUM, board), ==,
                       ms_solver_is_unique (&solver, board, answer, MS_SOLVER_NO_LIMIT) ==
                           MS_ANSWER_YES);
    }
}

static void
test_hints_lead_to_the_end (void)
{
  g_autoptr (MsNumbers) numbers = ms_numbers_parse ("1/6,2/6,...,25/6", NULL);
  g_autoptr (MsWorksheet) sheet =
      ms_puzzles_make (&(MsPuzzleRequest){ 5, MS_LEVEL_HARD, numbers, .count = 1 }, NULL, NULL);
  MsSquare *answer = ms_worksheet_get_item (sheet, 0)->answer;
  g_autoptr (MsGame) game = ms_game_new (ms_worksheet_get_item (sheet, 0)->puzzle, answer, FALSE);
  int n_trials = 0;

  while (!ms_game_is_solved (game))
    {
      g_auto (MsHint) hint = { NULL };
      MsNumberText text;
      MsCell cell;

      ms_game_hint (game, &hint);
      cell = hint.cell;
      g_assert_nonnull (
          strstr (hint.answer, ms_square_format_cell (answer, cell.row, cell.column, &text)));
      n_trials += strstr (hint.answer, "Try ") != NULL && strstr (hint.answer, " then ") != NULL;
      g_assert_true (ms_game_set_cell (
          game, cell, ms_square_get_numeral (answer, cell.row, cell.column), NULL));
    }
  g_assert_cmpint (n_trials, >, 0);
}

/* As release 1.0 stores it. */
#define SAVED_GAME                                                                                 \
  "(3, true, ['8', '1', '6', '', '', '', '', '', ''], ['8', '1', '6', '3', '5', '7', '4', '9', "   \
  "'2'], ['8', '1', '6', '', '0.5', '', '', '9', ''])"

static void
test_a_saved_game_comes_back (void)
{
  g_autoptr (GVariant) saved = g_variant_ref_sink (g_variant_new_parsed (SAVED_GAME));
  g_autoptr (MsGame) game = ms_game_restore (saved);
  g_autoptr (GVariant) again = g_variant_ref_sink (ms_game_save (game, ms_game_get_square (game)));
  g_auto (GStrv) missing = ms_game_list_missing (game);
  g_autofree char *listed = g_strjoinv (", ", missing);
  g_auto (MsHint) hint = { NULL };

  ms_game_hint (game, &hint);
  g_assert_cmpvariant (again, saved);
  g_assert_cmpstr (listed, ==, "2, 3, 4, 5, 7, 9");
  g_assert_true (ms_game_is_used (game, 5) && !ms_game_is_used (game, 4));
  g_assert_cmpstr (hint.answer, ==, "The 0.5 in row 2, column 2 cannot be right.");
}

static void
test_givens_cannot_be_changed (void)
{
  g_autoptr (GVariant) saved = g_variant_ref_sink (g_variant_new_parsed (SAVED_GAME));
  g_autoptr (MsGame) game = ms_game_restore (saved);

  g_assert_false (ms_game_set_cell (game, (MsCell){ 0, 0 }, MS_NUMERAL_WHOLE (2), NULL));
  g_assert_cmpint (ms_square_get_numeral (ms_game_get_square (game), 0, 0).numerator, ==, 8);
}

static void
test_a_damaged_game_is_dropped (void)
{
  static const char *const damages[][2] = {
    { "(3", "(4" }, { "'7'", "'8'" }, { "'0.5'", "'oops'" }, { "'2'", "''" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (damages); i++)
    {
      g_autoptr (GString) text = g_string_new (SAVED_GAME);
      g_autoptr (GVariant) saved = NULL;

      g_string_replace (text, damages[i][0], damages[i][1], 1);
      saved = g_variant_parse (NULL, text->str, NULL, NULL, NULL);
      g_assert_null (ms_game_restore (saved));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/levels", test_each_level_is_a_step);
  g_test_add_func ("/puzzle/own-for-play", test_an_own_puzzle_for_play_gets_one_answer);
  g_test_add_func ("/puzzle/order-three", test_order_three_needs_no_trial);
  g_test_add_func ("/game/hints", test_hints_lead_to_the_end);
  g_test_add_func ("/game/saved", test_a_saved_game_comes_back);
  g_test_add_func ("/game/givens", test_givens_cannot_be_changed);
  g_test_add_func ("/game/damaged", test_a_damaged_game_is_dropped);
  return g_test_run ();
}
