/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-equations.h"

static MsWide *
get_row (MsEquations *self, int equation)
{
  return self->terms + equation * (self->n_unknowns + 1);
}

static void
write_down (MsEquations *self, const MsProblem *problem, const MsBoard *board)
{
  int n_lines = ms_line_count (problem->order);
  int constant = self->n_unknowns - 1;
  int lines[MS_MOST_LINES_PER_CELL];

  for (int cell = 0, unknown = 0; unknown < constant; cell++)
    if (problem->cells[cell] == MS_BLANK)
      {
        for (int i = ms_board_get_lines (board, cell, lines); i-- > 0;)
          get_row (self, lines[i])[unknown] = 1;
        unknown++;
      }

  for (int line = 0; line < n_lines; line++)
    {
      get_row (self, line)[constant] = -1;
      get_row (self, line)[self->n_unknowns] = board->lacks[line];
    }
  if (problem->sum != MS_BLANK)
    {
      get_row (self, n_lines)[constant] = 1;
      get_row (self, n_lines)[self->n_unknowns] = problem->sum;
    }
}

/* In whole numbers. The coefficients stay small, since few lines meet in a cell. */
static void
eliminate (MsEquations *self, MsWide *row, const MsWide *pivot_row, int unknown)
{
  MsWide factor = row[unknown];
  MsWide common = 0;

  for (int i = 0; i <= self->n_unknowns; i++)
    {
      row[i] = row[i] * pivot_row[unknown] - pivot_row[i] * factor;
      common = common == 1 ? 1 : ms_number_gcd (common, row[i]);
    }
  for (int i = 0; common > 1 && i <= self->n_unknowns; i++)
    row[i] /= common;
}

static gboolean
make_pivot (MsEquations *self, int n_equations, int unknown)
{
  MsWide *pivot_row = get_row (self, self->rank);
  int best = -1;

  for (int i = self->rank; i < n_equations; i++)
    if (get_row (self, i)[unknown] != 0 &&
        (best < 0 || ABS (get_row (self, i)[unknown]) < ABS (get_row (self, best)[unknown])))
      best = i;
  if (best < 0)
    return FALSE;

  for (int i = 0, sign = get_row (self, best)[unknown] < 0 ? -1 : 1; i <= self->n_unknowns; i++)
    {
      MsWide term = get_row (self, best)[i];

      get_row (self, best)[i] = pivot_row[i];
      pivot_row[i] = sign * term;
    }
  for (int i = 0; i < n_equations; i++)
    if (i != self->rank && get_row (self, i)[unknown] != 0)
      eliminate (self, get_row (self, i), pivot_row, unknown);
  self->pivots[self->rank++] = unknown;
  return TRUE;
}

MsEquations *
ms_equations_solve (const MsProblem *problem)
{
  g_autoptr (MsBoard) board = ms_board_new (problem->order, problem->cells, 0, NULL);
  int n_equations = ms_line_count (problem->order) + 1;
  MsEquations *self = g_new0 (MsEquations, 1);

  self->n_unknowns = board->n_blanks + 1;
  self->pivots = g_new (int, n_equations);
  self->free_unknowns = g_array_new (FALSE, FALSE, sizeof (int));
  self->terms = g_new0 (MsWide, n_equations * (self->n_unknowns + 1));
  write_down (self, problem, board);

  /* The constant first, so that it follows from the cells and is never itself a guess. */
  for (int i = 0; i < self->n_unknowns; i++)
    {
      int unknown = (i + self->n_unknowns - 1) % self->n_unknowns;

      if (self->rank == n_equations || !make_pivot (self, n_equations, unknown))
        g_array_append_val (self->free_unknowns, unknown);
    }

  self->consistent = TRUE;
  for (int i = self->rank; i < n_equations; i++)
    self->consistent &= get_row (self, i)[self->n_unknowns] == 0;
  return self;
}

void
ms_equations_free (MsEquations *self)
{
  g_array_unref (self->free_unknowns);
  g_free (self->pivots);
  g_free (self->terms);
  g_free (self);
}
