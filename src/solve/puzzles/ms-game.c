/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/puzzles/ms-game.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-history.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "solve/ms-explanation.h"
#include "solve/ms-problem.h"
#include "solve/puzzles/ms-instructions.h"
#include "solve/puzzles/ms-puzzle.h"

struct _MsGame
{
  MsSquare *puzzle;
  MsSquare *answer;
  MsNumbers *numbers; /* the answer's */
  gboolean hides_sum;
  gboolean was_told_sum;
  MsHistory *history; /* the player's square */
};

MsGame *
ms_game_new (MsSquare *puzzle, MsSquare *answer, gboolean hides_sum)
{
  MsGame *self = g_new (MsGame, 1);

  *self = (MsGame){ ms_square_ref (puzzle),
                    ms_square_ref (answer),
                    ms_numbers_new_from_square (answer),
                    hides_sum,
                    FALSE,
                    ms_history_new (puzzle) };
  return self;
}

void
ms_game_free (MsGame *self)
{
  ms_square_unref (self->puzzle);
  ms_square_unref (self->answer);
  ms_numbers_free (self->numbers);
  ms_history_free (self->history);
  g_free (self);
}

GVariant *
ms_game_save (MsGame *self, const MsSquare *played)
{
  g_auto (GStrv) puzzle_cells = ms_square_to_strv (self->puzzle);
  g_auto (GStrv) answer_cells = ms_square_to_strv (self->answer);
  g_auto (GStrv) played_cells = ms_square_to_strv (played);

  return g_variant_new ("(ib^as^as^as)", ms_square_get_order (self->puzzle), self->hides_sum,
                        puzzle_cells, answer_cells, played_cells);
}

/* The first cell of @square that is filled, and not as in the answer. */
static MsCell
find_mistake (MsGame *self, const MsSquare *square)
{
  int order = ms_square_get_order (square);

  for (int i = 0; i < order * order; i++)
    {
      MsNumeral numeral = ms_square_get_numeral (square, i / order, i % order);
      gint64 value;

      if (numeral.numerator != MS_BLANK &&
          (!ms_numeral_rescale (numeral, self->numbers->denominator, &value) ||
           value != ms_square_get (self->answer, i / order, i % order)))
        return ms_cell_nth (order, i);
    }
  return MS_CELL_NONE;
}

static MsBoard *
make_board (MsGame *self, const MsSquare *square)
{
  g_autoptr (MsProblem) problem = ms_problem_new (square, self->numbers, NULL, NULL);

  return problem != NULL ? ms_problem_make_board (problem, NULL) : NULL;
}

MsGame *
ms_game_restore (GVariant *saved)
{
  g_autofree const char **puzzle_cells = NULL;
  g_autofree const char **answer_cells = NULL;
  g_autofree const char **played_cells = NULL;
  g_autoptr (MsSquare) puzzle = NULL;
  g_autoptr (MsSquare) answer = NULL;
  g_autoptr (MsSquare) played = NULL;
  g_autoptr (MsBoard) solved = NULL;
  g_autoptr (MsGame) self = NULL;
  gboolean hides_sum;
  int order;

  g_variant_get (saved, "(ib^a&s^a&s^a&s)", &order, &hides_sum, &puzzle_cells, &answer_cells,
                 &played_cells);
  if (order < MS_PUZZLE_SMALLEST_ORDER || order > MS_PUZZLE_LARGEST_ORDER)
    return NULL;

  puzzle = ms_stored_square_new_from_strv (order, puzzle_cells);
  answer = ms_stored_square_new_from_strv (order, answer_cells);
  played = ms_stored_square_new_from_strv (order, played_cells);
  if (puzzle == NULL || answer == NULL || played == NULL || ms_square_has_blanks (answer))
    return NULL;

  self = ms_game_new (puzzle, answer, hides_sum);
  solved = make_board (self, answer);
  if (solved == NULL || !ms_cell_is_none (find_mistake (self, puzzle)))
    return NULL;
  if (!g_strv_equal (puzzle_cells, played_cells))
    ms_history_push (self->history, played);
  return g_steal_pointer (&self);
}

MsSquare *
ms_game_get_square (MsGame *self)
{
  return ms_history_get_square (self->history);
}

static MsWide
get_sum (MsGame *self)
{
  return ms_line_sum ((MsLine){ MS_LINE_ROW, 0 }, self->answer).total;
}

gboolean
ms_game_get_constant (MsGame *self, MsWide *constant)
{
  MsWide scaled = get_sum (self) * ms_square_get_denominator (ms_game_get_square (self));

  *constant = scaled / self->numbers->denominator;
  return scaled % self->numbers->denominator == 0;
}

gboolean
ms_game_is_given (MsGame *self, MsCell cell)
{
  return ms_square_get (self->puzzle, cell.row, cell.column) != MS_BLANK;
}

MsCell
ms_game_find_blank (MsGame *self)
{
  int order = ms_square_get_order (self->puzzle);

  for (int i = 0; i < order * order; i++)
    if (ms_square_get (ms_game_get_square (self), i / order, i % order) == MS_BLANK)
      return ms_cell_nth (order, i);
  return MS_CELL_NONE;
}

gboolean
ms_game_set_cell (MsGame *self, MsCell cell, MsNumeral numeral, GError **error)
{
  if (ms_game_is_given (self, cell))
    return ms_error_invalid (error, _ ("Choose an empty cell first."));
  return ms_history_set_cell (self->history, cell, numeral, error);
}

gboolean
ms_game_can_move (MsGame *self, int steps)
{
  return ms_history_can_move (self->history, steps);
}

void
ms_game_move (MsGame *self, int steps)
{
  ms_history_move (self->history, steps);
}

static gboolean
is_answer (MsGame *self, const MsSquare *square)
{
  return !ms_square_has_blanks (square) && ms_cell_is_none (find_mistake (self, square));
}

gboolean
ms_game_is_solved (MsGame *self)
{
  return is_answer (self, ms_game_get_square (self));
}

gboolean
ms_game_is_half_played (MsGame *self, const MsSquare *played)
{
  int order = ms_square_get_order (played);

  for (int i = 0; i < order * order; i++)
    if (ms_square_get (played, i / order, i % order) != MS_BLANK &&
        !ms_game_is_given (self, ms_cell_nth (order, i)))
      return !is_answer (self, played);
  return FALSE;
}

gboolean
ms_game_keeps_sum_secret (MsGame *self)
{
  return self->hides_sum && !self->was_told_sum && !ms_game_is_solved (self);
}

GStrv
ms_game_list_unused (MsGame *self)
{
  MsSquare *square = ms_game_get_square (self);
  g_autoptr (GArray) unused = g_array_copy (self->numbers->numerators);
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  MsNumberText text;
  int order = ms_square_get_order (square);

  for (int i = 0; i < order * order; i++)
    {
      MsNumeral numeral = ms_square_get_numeral (square, i / order, i % order);
      gint64 value;
      guint index;

      if (numeral.numerator != MS_BLANK &&
          ms_numeral_rescale (numeral, self->numbers->denominator, &value) &&
          g_array_binary_search (unused, &value, ms_number_compare, &index))
        g_array_remove_index (unused, index);
    }

  for (guint i = 0; i < unused->len; i++)
    g_strv_builder_add (
        texts, ms_numbers_format (self->numbers, g_array_index (unused, gint64, i), &text));
  return g_strv_builder_end (texts);
}

char *
ms_game_describe (MsGame *self)
{
  g_autofree char *task = ms_puzzle_describe (self->answer, self->hides_sum);
  MsNumberText sum;

  if (ms_game_is_solved (self))
    return g_strdup_printf (_ ("Solved! Every line adds up to %s."),
                            ms_numbers_format (self->numbers, (gint64) get_sum (self), &sum));
  if (!ms_square_has_blanks (ms_game_get_square (self)))
    return ms_sentences_join (task, _ ("Every cell is filled, but not all are right."));
  return ms_sentences_join (_ ("Make every row, column and diagonal add up."), task);
}

char *
ms_game_hint (MsGame *self, MsEvidence *evidence)
{
  MsSquare *square = ms_game_get_square (self);
  MsCell mistake = find_mistake (self, square);
  g_autoptr (MsBoard) board = NULL;
  MsDeduction step;
  MsNumberText text;

  *evidence = ms_cell_is_none (mistake) ? (MsEvidence){ 0 } : ms_evidence_of_cell (mistake);
  if (!ms_cell_is_none (mistake))
    return g_strdup_printf (_ ("The %s in row %d, column %d cannot be right."),
                            ms_square_format_cell (square, mistake.row, mistake.column, &text),
                            mistake.row + 1, mistake.column + 1);
  board = make_board (self, square);
  if (ms_game_keeps_sum_secret (self))
    {
      self->was_told_sum = TRUE;
      return ms_board_explain_constant (board, self->numbers);
    }

  step = ms_deduce (board, MS_LEVEL_HARD);
  if (!ms_deduction_places (&step))
    return g_strdup (_ ("Everything so far is right."));

  *evidence = ms_evidence_of_cell (ms_cell_nth (board->order, step.cell));
  return ms_deduction_explain (&step, board, self->numbers);
}

MsWorksheet *
ms_game_make_worksheet (MsGame *self)
{
  MsWorksheet *sheet = ms_worksheet_new (self->hides_sum);

  ms_worksheet_add (sheet, ms_instruct (self->puzzle, self->answer, self->hides_sum));
  return sheet;
}
