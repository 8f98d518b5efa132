/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-explanation.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

#define MOST_EXPLAINED_BLANKS 1000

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
  int count;
  const int *lines = ms_lines_get_through (board->lines, self->cell, &count);

  for (int i = 0; i < count; i++)
    if (board->blanks[lines[i]] <= MS_MOST_COMBINED_BLANKS)
      {
        g_autoptr (GArray) fitting = ms_board_list_fitting_line (board, lines[i]);
        g_autofree char *list = ms_numbers_list (numbers, fitting);
        g_autofree char *name = ms_lines_get_name (board->lines, lines[i]);
        MsNumberText lack;
        g_autofree char *need =
            g_strdup_printf (_ ("%s needs %s more, so its blanks are among %s."), name,
                             ms_numbers_format (numbers, board->lacks[lines[i]], &lack), list);

        ms_sentences_append (text, need);
      }
  ms_sentences_append (text, conclusion);
  return g_string_free (text, FALSE);
}

static char *
explain_last_blank (const MsDeduction *self, const MsBoard *board, const MsNumbers *numbers)
{
  g_autofree char *name = ms_lines_get_name (board->lines, self->line);
  gint64 target = ms_board_get_target (board, self->line);
  MsNumberText rest, wanted, value;

  ms_numbers_format (numbers, self->value, &value);
  if (ms_lines_get_size (board->lines, self->line) == 1)
    return g_strdup_printf (_ ("%s is a single cell, so it is %s."), name, value.text);
  return g_strdup_printf (
      _ ("%s has one blank, and the rest adds up to %s. To make %s, row %d, column %d is %s."),
      name, ms_numbers_format (numbers, target - self->value, &rest),
      ms_numbers_format (numbers, target, &wanted), self->cell / board->order + 1,
      self->cell % board->order + 1, value.text);
}

char *
ms_deduction_explain (const MsDeduction *self, const MsBoard *board, const MsNumbers *numbers)
{
  int row = self->cell / board->order + 1;
  int column = self->cell % board->order + 1;
  g_autoptr (GArray) fitting = NULL;
  g_autofree char *words = NULL;
  MsNumberText value;

  ms_numbers_format (numbers, self->value, &value);
  switch (self->technique)
    {
    case MS_TECHNIQUE_LAST_BLANK:
      return explain_last_blank (self, board, numbers);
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
  int line = ms_board_find_full_line (board);
  g_autofree char *name = line >= 0 ? ms_lines_get_name (board->lines, line) : NULL;
  MsNumberText constant, total;

  ms_numbers_format (numbers, board->constant, &constant);
  if (line >= 0 && ms_lines_get_size (board->lines, line) == board->order)
    return g_strdup_printf (_ ("%s is full, so every line must add up to %s."), name,
                            constant.text);
  if (board->unused != NULL)
    return g_strdup_printf (
        _ ("All the numbers add up to %s. The %d rows share that equally, so every line must add "
           "up to %s."),
        ms_number_format ((MsWide) board->constant * board->order, numbers->denominator, &total),
        board->order, constant.text);
  if (line >= 0)
    return g_strdup_printf (
        _ ("%s is full, and its cells have the same average as any line’s. So every line must add "
           "up to %s."),
        name, constant.text);
  return g_strdup_printf (_ ("Every line must add up to %s."), constant.text);
}

gboolean
ms_board_explain_blanks (const MsBoard *board, const MsNumbers *numbers, GPtrArray *steps)
{
  g_autoptr (MsBoard) copy = ms_board_copy (board);
  guint known = steps->len;

  if (board->n_blanks > MOST_EXPLAINED_BLANKS)
    return FALSE;
  if (!ms_lines_are_plain (board->lines))
    g_ptr_array_add (steps, g_strdup (_ ("Each required group of cells has the same average as a "
                                         "row, which says what it must add up to.")));
  while (copy->n_blanks > 0)
    {
      MsDeduction step = ms_deduce (copy, MS_LEVEL_HARD);

      if (!ms_deduction_places (&step))
        {
          g_ptr_array_set_size (steps, (int) known);
          return FALSE;
        }
      g_ptr_array_add (steps, ms_deduction_explain (&step, copy, numbers));
      ms_board_place (copy, step.cell, step.value);
    }
  return TRUE;
}
