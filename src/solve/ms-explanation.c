/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-explanation.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

static char *
name_line (const MsBoard *board, int line)
{
  return ms_line_to_string (ms_line_nth (board->order, line));
}

static char *
explain_only_number (const MsDeduction *self,
                     const MsBoard *board,
                     const MsNumbers *numbers,
                     const char *value)
{
  GString *text = g_string_new (NULL);
  g_autofree char *conclusion =
      g_strdup_printf (_ ("That leaves only %s for row %d, column %d."), value,
                       self->cell / board->order + 1, self->cell % board->order + 1);
  int lines[MS_MOST_LINES_PER_CELL];

  for (int i = 0, count = ms_board_get_lines (board, self->cell, lines); i < count; i++)
    if (board->blanks[lines[i]] <= MS_MOST_COMBINED_BLANKS)
      {
        g_autoptr (GArray) fitting = ms_board_list_fitting_line (board, lines[i]);
        g_autofree char *list = ms_numbers_list (numbers, fitting);
        g_autofree char *name = name_line (board, lines[i]);
        MsNumberText lack;
        g_autofree char *need =
            g_strdup_printf (_ ("%s needs %s more, so its blanks are among %s."), name,
                             ms_numbers_format (numbers, board->lacks[lines[i]], &lack), list);

        ms_sentences_append (text, need);
      }
  ms_sentences_append (text, conclusion);
  return g_string_free (text, FALSE);
}

char *
ms_deduction_explain (const MsDeduction *self, const MsBoard *board, const MsNumbers *numbers)
{
  int row = self->cell / board->order + 1;
  int column = self->cell % board->order + 1;
  g_autoptr (GArray) fitting = NULL;
  g_autofree char *words = NULL;
  MsNumberText value, constant, rest;

  ms_numbers_format (numbers, self->value, &value);
  ms_numbers_format (numbers, board->constant, &constant);
  switch (self->technique)
    {
    case MS_TECHNIQUE_LAST_BLANK:
      words = name_line (board, self->line);
      return g_strdup_printf (
          _ ("%s has one blank, and the rest adds up to %s. To make %s, row %d, column %d is %s."),
          words, ms_numbers_format (numbers, board->constant - self->value, &rest), constant.text,
          row, column, value.text);
    case MS_TECHNIQUE_CENTRE:
      return g_strdup_printf (
          _ ("In order 3 the centre is always a third of the sum, so it is %s."), value.text);
    case MS_TECHNIQUE_ONLY_NUMBER:
      return explain_only_number (self, board, numbers, value.text);
    case MS_TECHNIQUE_ONLY_CELL:
      return g_strdup_printf (
          _ ("%s must go somewhere, and only in row %d, column %d can its lines still add up."),
          value.text, row, column);
    default:
      fitting = ms_board_list_fitting_cell (board, self->cell);
      words = ms_numbers_list (numbers, fitting);
      return g_strdup_printf (_ ("Only %s fit the lines through row %d, column %d. Try each: all "
                                 "but %s soon leave a line that cannot add up."),
                              words, row, column, value.text);
    }
}

char *
ms_board_explain_constant (const MsBoard *board, const MsNumbers *numbers)
{
  MsNumberText constant;

  ms_numbers_format (numbers, board->constant, &constant);
  for (int line = 0; line < ms_line_count (board->order); line++)
    if (board->blanks[line] == 0)
      {
        g_autofree char *name = name_line (board, line);

        return g_strdup_printf (_ ("%s is full, so every line must add up to %s."), name,
                                constant.text);
      }

  if (board->unused == NULL)
    return g_strdup_printf (_ ("Every line must add up to %s."), constant.text);
  return g_strdup_printf (
      _ ("The %d rows share the total of all the numbers, so every line must add up to %s."),
      board->order, constant.text);
}

GStrv
ms_board_explain_all (const MsBoard *board, const MsNumbers *numbers)
{
  g_autoptr (MsBoard) copy = ms_board_copy (board);
  g_autoptr (GPtrArray) steps = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  g_ptr_array_add (steps, ms_board_explain_constant (board, numbers));
  while (copy->n_blanks > 0)
    {
      MsDeduction step = ms_deduce (copy, MS_LEVEL_HARD);

      if (!ms_deduction_places (&step))
        return NULL;
      g_ptr_array_add (steps, ms_deduction_explain (&step, copy, numbers));
      ms_board_place (copy, step.cell, step.value);
    }
  return (GStrv) g_ptr_array_free (g_steal_pointer (&steps), FALSE);
}
