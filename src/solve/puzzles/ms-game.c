/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/puzzles/ms-game.h"

#include <glib/gi18n.h>

#include "core/ms-stored-square.h"
#include "solve/ms-explanation.h"
#include "solve/ms-problem.h"
#include "solve/puzzles/ms-puzzle.h"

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

static GVariant *
save_square (const MsSquare *square)
{
  int order = ms_square_get_order (square);
  GVariantBuilder cells = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  MsNumberText text;

  for (int i = 0; i < order * order; i++)
    g_variant_builder_add (&cells, "s",
                           ms_square_format_cell (square, i / order, i % order, &text));
  return g_variant_builder_end (&cells);
}

GVariant *
ms_game_save (MsGame *self)
{
  return g_variant_new ("(ib@as@as@as)", ms_square_get_order (self->puzzle), self->hides_sum,
                        save_square (self->puzzle), save_square (self->answer),
                        save_square (ms_history_get_square (self->history)));
}

static MsSquare *
restore_square (int order, char **texts)
{
  g_autoptr (MsCellStore) cells = ms_cell_store_new ();

  if (order < MS_PUZZLE_SMALLEST_ORDER || order > MS_PUZZLE_LARGEST_ORDER ||
      (int) g_strv_length (texts) != order * order)
    return NULL;

  for (; *texts != NULL; texts++)
    {
      MsNumeral numeral = MS_NUMERAL_WHOLE (MS_BLANK);

      if (**texts != '\0' && !ms_numeral_parse (*texts, &numeral, NULL))
        return NULL;
      ms_cell_store_append (cells, numeral);
    }
  return ms_stored_square_new_take (order, g_steal_pointer (&cells), NULL);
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
  g_auto (GStrv) puzzle_cells = NULL;
  g_auto (GStrv) answer_cells = NULL;
  g_auto (GStrv) played_cells = NULL;
  g_autoptr (MsSquare) puzzle = NULL;
  g_autoptr (MsSquare) answer = NULL;
  g_autoptr (MsSquare) played = NULL;
  g_autoptr (MsBoard) solved = NULL;
  g_autoptr (MsGame) self = NULL;
  gboolean hides_sum;
  int order;

  g_variant_get (saved, "(ib^as^as^as)", &order, &hides_sum, &puzzle_cells, &answer_cells,
                 &played_cells);
  puzzle = restore_square (order, puzzle_cells);
  answer = restore_square (order, answer_cells);
  played = restore_square (order, played_cells);
  if (puzzle == NULL || answer == NULL || played == NULL || ms_square_has_blanks (answer))
    return NULL;

  self = ms_game_new (puzzle, answer, hides_sum);
  solved = make_board (self, answer);
  if (solved == NULL || !ms_cell_is_none (find_mistake (self, puzzle)))
    return NULL;
  if (!g_strv_equal ((const char *const *) puzzle_cells, (const char *const *) played_cells))
    ms_history_push (self->history, played);
  return g_steal_pointer (&self);
}

gboolean
ms_game_is_solved (MsGame *self)
{
  MsSquare *square = ms_history_get_square (self->history);

  return !ms_square_has_blanks (square) && ms_cell_is_none (find_mistake (self, square));
}

gboolean
ms_game_keeps_sum_secret (MsGame *self)
{
  return self->hides_sum && !self->was_told_sum && !ms_game_is_solved (self);
}

GArray *
ms_game_list_unused (MsGame *self)
{
  MsSquare *square = ms_history_get_square (self->history);
  GArray *unused = g_array_copy (self->numbers->numerators);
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
  return unused;
}

char *
ms_game_hint (MsGame *self, MsEvidence *evidence)
{
  MsSquare *square = ms_history_get_square (self->history);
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
