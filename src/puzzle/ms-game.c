/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-game.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-history.h"
#include "core/ms-stored-square.h"
#include "puzzle/ms-instructions.h"
#include "puzzle/ms-pencil.h"
#include "puzzle/ms-puzzle.h"
#include "solve/ms-explanation.h"
#include "solve/ms-problem.h"

/* In a saved game, a blank with pencil marks is this and then the marks. */
#define MARKED "?"
/* After the player's cells, this and the count of hints; or nothing if there were none. */
#define HINTED "!"
#define SAW_ANSWER (-1)

struct _MsGame
{
  MsSquare *puzzle;
  MsSquare *answer;
  MsNumbers *numbers; /* the answer's */
  gboolean hides_sum;
  gboolean was_told_sum;
  int n_hints;        /* or SAW_ANSWER */
  MsSquare *hinted;   /* what the last hint was about, or NULL */
  GArray *missing;    /* from the puzzle; a pencil mark is an index into it */
  MsHistory *history; /* the player's square, with the marks as its note */
  MsReview *review;   /* NULL until it is asked for */
};

static int
get_index (MsGame *self, MsCell cell)
{
  return cell.row * ms_square_get_order (self->puzzle) + cell.column;
}

MsGame *
ms_game_new (MsSquare *puzzle, MsSquare *answer, gboolean hides_sum)
{
  g_return_val_if_fail (puzzle != NULL && answer != NULL, NULL);

  MsGame *self = g_new0 (MsGame, 1);
  int order = ms_square_get_order (puzzle);

  self->puzzle = ms_square_ref (puzzle);
  self->answer = ms_square_ref (answer);
  self->numbers = ms_numbers_new_from_square (answer);
  self->hides_sum = hides_sum;
  self->history = ms_history_new (puzzle);

  self->missing = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (int i = 0; i < order * order; i++)
    if (!ms_game_is_given (self, ms_cell_nth (order, i)))
      g_array_append_vals (self->missing, &(gint64){ ms_square_get (answer, i / order, i % order) },
                           1);
  g_array_sort (self->missing, ms_number_compare);
  return self;
}

void
ms_game_free (MsGame *self)
{
  ms_square_unref (self->puzzle);
  ms_square_unref (self->answer);
  g_clear_pointer (&self->hinted, ms_square_unref);
  ms_numbers_free (self->numbers);
  g_array_unref (self->missing);
  ms_history_free (self->history);
  g_clear_pointer (&self->review, ms_review_free);
  g_free (self);
}

static gboolean
is_blank (MsGame *self, MsCell cell)
{
  return ms_square_get (ms_game_get_square (self), cell.row, cell.column) == MS_BLANK;
}

static char *
list_marks (MsGame *self, MsCell cell, gboolean with_used)
{
  GBytes *marks = ms_history_get_note (self->history);
  g_autoptr (GString) list = g_string_new (NULL);
  MsNumberText text;

  for (int i = 0; is_blank (self, cell) && i < (int) self->missing->len; i++)
    if (ms_pencil_has (marks, get_index (self, cell), i) &&
        (with_used || !ms_game_is_used (self, i)))
      g_string_append_printf (
          list, "%s%s", list->len > 0 ? " " : "",
          ms_numbers_format (self->numbers, g_array_index (self->missing, gint64, i), &text));
  return list->len > 0 ? g_strdup (list->str) : NULL;
}

GVariant *
ms_game_save (MsGame *self, const MsSquare *played)
{
  g_return_val_if_fail (self != NULL && played != NULL, NULL);

  g_auto (GStrv) puzzle_cells = ms_square_to_strv (self->puzzle);
  g_auto (GStrv) answer_cells = ms_square_to_strv (self->answer);
  g_auto (GStrv) played_cells = ms_square_to_strv (played);

  for (int i = 0; played_cells[i] != NULL; i++)
    {
      g_autofree char *marks =
          list_marks (self, ms_cell_nth (ms_square_get_order (played), i), TRUE);

      if (marks != NULL && *played_cells[i] == '\0')
        {
          g_free (played_cells[i]);
          played_cells[i] = g_strconcat (MARKED, marks, NULL);
        }
    }
  if (self->n_hints != 0)
    {
      guint length = g_strv_length (played_cells);

      played_cells = g_renew (char *, played_cells, length + 2);
      played_cells[length] = g_strdup_printf (HINTED "%d", self->n_hints);
      played_cells[length + 1] = NULL;
    }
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

/* The first of equal numbers stands for them all. -1 if @numeral is not missing. */
static int
find_missing (MsGame *self, MsNumeral numeral)
{
  gint64 value;

  for (guint i = 0; i < self->missing->len; i++)
    if (ms_numeral_rescale (numeral, self->numbers->denominator, &value) &&
        value == g_array_index (self->missing, gint64, i))
      return (int) i;
  return -1;
}

static MsSquare *
restore_square (int order, const char *const *saved)
{
  g_auto (GStrv) cells = g_strdupv ((GStrv) saved);

  for (int i = 0; cells[i] != NULL; i++)
    if (g_str_has_prefix (cells[i], MARKED))
      *cells[i] = '\0';
  return ms_stored_square_new_from_strv (order, (const char *const *) cells);
}

static GBytes *
restore_marks (MsGame *self, const char *const *saved)
{
  GBytes *pencil = NULL;

  for (int i = 0; saved[i] != NULL; i++)
    {
      g_auto (GStrv) marks = g_strsplit (
          g_str_has_prefix (saved[i], MARKED) ? saved[i] + strlen (MARKED) : "", " ", 0);
      MsNumeral numeral;

      for (char **mark = marks; *mark != NULL; mark++)
        if (ms_numeral_parse (*mark, &numeral, NULL) && find_missing (self, numeral) >= 0)
          {
            g_autoptr (GBytes) before = pencil;

            pencil = ms_pencil_toggle (before, i, find_missing (self, numeral));
          }
    }
  return pencil;
}

/* Takes it off the end of @cells. */
static int
restore_hints (const char **cells)
{
  guint length = g_strv_length ((char **) cells);
  gint64 count = 0;

  if (length > 0 && g_str_has_prefix (cells[length - 1], HINTED))
    g_ascii_string_to_signed ((const char *) g_steal_pointer (&cells[length - 1]) + strlen (HINTED),
                              10, SAW_ANSWER, G_MAXINT16, &count, NULL);
  return (int) count;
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
  int order, n_hints;

  g_return_val_if_fail (g_variant_is_of_type (saved, G_VARIANT_TYPE (MS_GAME_TYPE)), NULL);

  g_variant_get (saved, "(ib^a&s^a&s^a&s)", &order, &hides_sum, &puzzle_cells, &answer_cells,
                 &played_cells);
  if (order < MS_PUZZLE_SMALLEST_ORDER || order > MS_PUZZLE_LARGEST_ORDER)
    return NULL;

  n_hints = restore_hints (played_cells);
  puzzle = ms_stored_square_new_from_strv (order, puzzle_cells);
  answer = ms_stored_square_new_from_strv (order, answer_cells);
  played = restore_square (order, played_cells);
  if (puzzle == NULL || answer == NULL || played == NULL || ms_square_has_blanks (answer))
    return NULL;

  self = ms_game_new (puzzle, answer, hides_sum);
  self->n_hints = n_hints;
  solved = make_board (self, answer);
  if (solved == NULL || !ms_cell_is_none (find_mistake (self, puzzle)))
    return NULL;
  if (!g_strv_equal (puzzle_cells, played_cells))
    ms_history_push_with_note (self->history, played, restore_marks (self, played_cells));
  return g_steal_pointer (&self);
}

MsSquare *
ms_game_get_square (MsGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);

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
  g_return_val_if_fail (self != NULL && constant != NULL, FALSE);

  MsWide scaled = get_sum (self) * ms_square_get_denominator (ms_game_get_square (self));

  *constant = scaled / self->numbers->denominator;
  return scaled % self->numbers->denominator == 0;
}

gboolean
ms_game_is_given (MsGame *self, MsCell cell)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return ms_square_get (self->puzzle, cell.row, cell.column) != MS_BLANK;
}

gboolean
ms_game_has_fractions (MsGame *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->numbers->as_fractions;
}

MsCell
ms_game_find_blank (MsGame *self, MsCell from)
{
  g_return_val_if_fail (self != NULL, MS_CELL_NONE);

  int order = ms_square_get_order (self->puzzle);
  int start = ms_cell_is_none (from) ? 0 : get_index (self, from) + 1;

  for (int i = start; i < start + order * order; i++)
    if (is_blank (self, ms_cell_nth (order, i % (order * order))))
      return ms_cell_nth (order, i % (order * order));
  return MS_CELL_NONE;
}

/* Takes @marks. */
static void
push (MsGame *self, MsSquare *square, GBytes *marks)
{
  g_clear_pointer (&self->review, ms_review_free);
  ms_history_push_with_note (self->history, square, marks);
}

gboolean
ms_game_set_cell (MsGame *self, MsCell cell, MsNumeral numeral, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  GBytes *marks = ms_history_get_note (self->history);

  if (ms_game_is_given (self, cell))
    return ms_error_invalid (error, _ ("Choose an empty cell first."));

  if (numeral.numerator == MS_BLANK && is_blank (self, cell) &&
      ms_pencil_has_any (marks, get_index (self, cell)))
    push (self, ms_game_get_square (self), ms_pencil_erase (marks, get_index (self, cell)));
  g_clear_pointer (&self->review, ms_review_free);
  return ms_history_set_cell (self->history, cell, numeral, error);
}

gboolean
ms_game_toggle_mark (MsGame *self, MsCell cell, MsNumeral numeral, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  int index = find_missing (self, numeral);
  MsNumberText text;

  if (!is_blank (self, cell))
    return ms_error_invalid (error, _ ("Choose an empty cell first."));
  if (index >= 0 && ms_game_is_used (self, index))
    return ms_error_invalid (error, _ ("%s is in the square already."),
                             ms_numeral_format (numeral, &text));
  if (index < 0)
    return ms_error_invalid (error, _ ("%s is not one of the numbers to place."),
                             ms_numeral_format (numeral, &text));
  push (self, ms_game_get_square (self),
        ms_pencil_toggle (ms_history_get_note (self->history), get_index (self, cell), index));
  return TRUE;
}

char *
ms_game_get_marks (MsGame *self, MsCell cell)
{
  g_return_val_if_fail (self != NULL, NULL);

  return list_marks (self, cell, FALSE);
}

void
ms_game_restart (MsGame *self)
{
  g_return_if_fail (self != NULL);

  if (ms_game_get_square (self) != self->puzzle || ms_history_get_note (self->history) != NULL)
    push (self, self->puzzle, NULL);
}

void
ms_game_reveal (MsGame *self)
{
  g_return_if_fail (self != NULL);

  if (ms_game_is_solved (self))
    return;
  self->n_hints = SAW_ANSWER;
  push (self, self->answer, NULL);
}

gboolean
ms_game_can_move (MsGame *self, int steps)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return ms_history_can_move (self->history, steps);
}

void
ms_game_move (MsGame *self, int steps)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->review, ms_review_free);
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
  g_return_val_if_fail (self != NULL, FALSE);

  return is_answer (self, ms_game_get_square (self));
}

gboolean
ms_game_is_half_played (MsGame *self, const MsSquare *played)
{
  g_return_val_if_fail (self != NULL && played != NULL, FALSE);

  int order = ms_square_get_order (played);

  for (int i = 0; i < order * order; i++)
    if (ms_square_get (played, i / order, i % order) != MS_BLANK &&
        !ms_game_is_given (self, ms_cell_nth (order, i)))
      return !is_answer (self, played);
  return ms_pencil_has_any (ms_history_get_note (self->history), -1);
}

gboolean
ms_game_keeps_sum_secret (MsGame *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->hides_sum && !self->was_told_sum && !ms_game_is_solved (self);
}

GStrv
ms_game_list_missing (MsGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  MsNumberText text;

  for (guint i = 0; i < self->missing->len; i++)
    g_strv_builder_add (
        texts, ms_numbers_format (self->numbers, g_array_index (self->missing, gint64, i), &text));
  return g_strv_builder_end (texts);
}

gboolean
ms_game_is_used (MsGame *self, int index)
{
  g_return_val_if_fail (self != NULL, FALSE);

  int copies_before = 0;
  gint64 value = g_array_index (self->missing, gint64, index);

  for (int i = 0; i < index; i++)
    copies_before += g_array_index (self->missing, gint64, i) == value;
  return copies_before >= ms_review_count_left (ms_game_review (self), value);
}

const MsReview *
ms_game_review (MsGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->review == NULL)
    self->review =
        ms_review_new (ms_game_get_square (self), self->numbers, (gint64) get_sum (self));
  return self->review;
}

char *
ms_game_describe (MsGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *task = ms_puzzle_describe (self->answer, self->hides_sum && !self->was_told_sum);
  MsNumberText sum;

  if (ms_game_get_square (self) == self->answer)
    return g_strdup (_ ("This is the answer. Undo takes it back."));
  if (ms_game_is_solved (self))
    return g_strdup_printf (_ ("Solved! Every line adds up to %s."),
                            ms_numbers_format (self->numbers, (gint64) get_sum (self), &sum));
  if (!ms_square_has_blanks (ms_game_get_square (self)))
    return g_strjoin ("\n", _ ("Every cell is filled, but not all are right."), task, NULL);
  return g_strjoin ("\n", _ ("Make every row, column and diagonal add up."), task, NULL);
}

char *
ms_game_describe_help (MsGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (!ms_game_is_solved (self) || ms_game_get_square (self) == self->answer)
    return NULL;
  if (self->n_hints == SAW_ANSWER)
    return g_strdup (_ ("You looked at the answer"));
  if (self->n_hints == 0)
    return g_strdup (_ ("No hints used"));
  return g_strdup_printf (ngettext ("%d hint used", "%d hints used", self->n_hints), self->n_hints);
}

void
ms_game_hint (MsGame *self, MsHint *hint)
{
  g_return_if_fail (self != NULL && hint != NULL);

  MsSquare *square = ms_game_get_square (self);
  MsCell mistake = find_mistake (self, square);
  g_autoptr (MsBoard) board = ms_cell_is_none (mistake) ? make_board (self, square) : NULL;

  /* Both doses of a hint count as one. */
  if (square != self->hinted && self->n_hints != SAW_ANSWER)
    self->n_hints++;
  g_clear_pointer (&self->hinted, ms_square_unref);
  self->hinted = ms_square_ref (square);

  if (!ms_cell_is_none (mistake))
    ms_hint_point_at_mistake (hint, square, mistake);
  else if (ms_game_keeps_sum_secret (self))
    {
      self->was_told_sum = TRUE;
      *hint = (MsHint){ ms_board_explain_constant (board, self->numbers) };
    }
  else if (!ms_hint_find (hint, board, self->numbers))
    hint->nudge = g_strdup (_ ("Everything so far is right."));
}

MsWorksheet *
ms_game_make_worksheet (MsGame *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  MsWorksheet *sheet = ms_worksheet_new (self->hides_sum);

  ms_worksheet_add (sheet, ms_instruct (self->puzzle, self->answer, self->hides_sum));
  ms_worksheet_seal (sheet, 0);
  return sheet;
}
