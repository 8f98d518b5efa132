/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-hint.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"
#include "solve/ms-explanation.h"

static char *
explain_stuck_line (const MsBoard *board, const MsNumbers *numbers, int line)
{
  g_autofree char *name = ms_lines_get_name (board->lines, line);
  g_autoptr (GArray) fitting = ms_board_list_fitting_line (board, line);
  gint64 lack = board->lacks[line];
  MsNumberText text;

  if (board->blanks[line] == 0 && lack != 0)
    return g_strdup_printf (_ ("%s then adds up to %s."), name,
                            ms_numbers_format (numbers, board->constant - lack, &text));
  if (board->blanks[line] == 1 &&
      !g_array_binary_search (board->unused, &lack, ms_number_compare, NULL))
    return g_strdup_printf (_ ("%s then needs %s, which is not left."), name,
                            ms_numbers_format (numbers, lack, &text));
  if (board->blanks[line] > 1 && fitting->len == 0)
    return g_strdup_printf (_ ("%s then needs %s more, which the numbers left cannot make."), name,
                            ms_numbers_format (numbers, lack, &text));
  return NULL;
}

static char *
explain_dead_end (const MsBoard *board, const MsNumbers *numbers)
{
  char *reason = NULL;

  for (int line = 0; line < board->n_lines && reason == NULL; line++)
    reason = explain_stuck_line (board, numbers, line);

  for (int cell = 0; cell < board->order * board->order && reason == NULL; cell++)
    if (board->cells[cell] == MS_BLANK)
      {
        g_autoptr (GArray) fitting = ms_board_list_fitting_cell (board, cell);

        if (fitting->len == 0)
          reason = g_strdup_printf (_ ("No number then fits row %d, column %d."),
                                    cell / board->order + 1, cell % board->order + 1);
      }
  return reason != NULL ? reason : g_strdup (_ ("One of the numbers left then fits nowhere."));
}

/* Plays @value into @cell, and follows it to where it fails. */
static char *
refute (const MsBoard *board, const MsNumbers *numbers, int cell, gint64 value)
{
  g_autoptr (MsBoard) trial = ms_board_copy (board);
  g_autoptr (GArray) forced = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autofree char *list = NULL;
  g_autofree char *start = NULL;
  g_autofree char *end = NULL;
  MsDeduction step;
  MsNumberText text;

  ms_board_place (trial, cell, value);
  for (step = ms_deduce (trial, MS_LEVEL_MEDIUM); ms_deduction_places (&step);
       step = ms_deduce (trial, MS_LEVEL_MEDIUM))
    {
      ms_board_place (trial, step.cell, step.value);
      g_array_append_val (forced, step.value);
    }

  ms_numbers_format (numbers, value, &text);
  list = ms_numbers_list (numbers, forced);
  start = forced->len == 0
              ? g_strdup_printf (_ ("Try %s."), text.text)
              : g_strdup_printf (_ ("Try %s: that places %s in turn."), text.text, list);
  end = explain_dead_end (trial, numbers);
  return ms_sentences_join (start, end);
}

static char *
explain_trial (const MsDeduction *step, const MsBoard *board, const MsNumbers *numbers)
{
  g_autoptr (GArray) fitting = ms_board_list_fitting_cell (board, step->cell);
  g_autofree char *list = ms_numbers_list (numbers, fitting);
  MsCell cell = ms_cell_nth (board->order, step->cell);
  GString *text = g_string_new (NULL);
  MsNumberText value;
  g_autofree char *conclusion =
      g_strdup_printf (_ ("So row %d, column %d is %s."), cell.row + 1, cell.column + 1,
                       ms_numbers_format (numbers, step->value, &value));

  g_string_printf (text, _ ("Only %s fit the lines through this cell."), list);
  for (guint i = 0; i < fitting->len; i++)
    if (g_array_index (fitting, gint64, i) != step->value)
      {
        g_autofree char *failure =
            refute (board, numbers, step->cell, g_array_index (fitting, gint64, i));

        ms_sentences_append (text, failure);
      }
  ms_sentences_append (text, conclusion);
  return g_string_free (text, FALSE);
}

static void
nudge (MsHint *self, const MsDeduction *step, const MsBoard *board, const MsNumbers *numbers)
{
  g_autofree char *line = ms_lines_get_name (board->lines, step->line);
  MsNumberText value;

  if (step->technique == MS_TECHNIQUE_LAST_BLANK)
    {
      self->nudge = g_strdup_printf (_ ("%s has only one blank. What is missing there?"), line);
      self->where = ms_evidence_of_line (ms_line_nth (board->order, step->line));
    }
  else if (step->technique == MS_TECHNIQUE_ONLY_CELL)
    self->nudge = g_strdup_printf (_ ("Look at the number %s. Where can it go?"),
                                   ms_numbers_format (numbers, step->value, &value));
  else
    {
      self->nudge = g_strdup_printf (_ ("Look at row %d, column %d. Which numbers fit its lines?"),
                                     self->cell.row + 1, self->cell.column + 1);
      self->where = ms_evidence_of_cell (self->cell);
    }
}

gboolean
ms_hint_find (MsHint *self, const MsBoard *board, const MsNumbers *numbers)
{
  g_return_val_if_fail (self != NULL && board != NULL && numbers != NULL, FALSE);

  MsDeduction step = ms_deduce (board, MS_LEVEL_HARD);

  *self = (MsHint){ .cell = ms_cell_nth (board->order, step.cell) };
  if (!ms_deduction_places (&step))
    return FALSE;

  nudge (self, &step, board, numbers);
  self->answer = step.technique == MS_TECHNIQUE_TRIAL
                     ? explain_trial (&step, board, numbers)
                     : ms_deduction_explain (&step, board, numbers);
  return TRUE;
}

void
ms_hint_point_at_mistake (MsHint *self, const MsSquare *square, MsCell cell)
{
  MsNumberText text;

  g_return_if_fail (self != NULL && square != NULL);

  *self = (MsHint){
    g_strdup_printf (_ ("One of your numbers in row %d is not right."), cell.row + 1),
    ms_evidence_of_line ((MsLine){ MS_LINE_ROW, cell.row }),
    g_strdup_printf (_ ("The %s in row %d, column %d cannot be right."),
                     ms_square_format_cell (square, cell.row, cell.column, &text), cell.row + 1,
                     cell.column + 1),
    cell,
  };
}

void
ms_hint_clear (MsHint *self)
{
  g_clear_pointer (&self->nudge, g_free);
  g_clear_pointer (&self->answer, g_free);
}
