/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-likeliest-sum.h"

#define LARGEST_ORDER 10
#define MOST_LINES (2 * LARGEST_ORDER + 2)

/* The lines as they would be measured against one sum. */
typedef struct
{
  const MsSquare *square;
  const MsSums *sums;
  MsWide excesses[MOST_LINES]; /* of what is filled in */
} Measure;

/* The lines through @cell that have so many @blanks. Returns how many there are. */
static int
list_lines (const Measure *self, MsCell cell, int blanks, int *lines)
{
  int order = self->sums->order;
  int count = 0;

  for (int i = 0; i < self->sums->n_lines; i++)
    if (self->sums->lines[i].blanks == blanks &&
        ms_line_contains (ms_line_nth (order, i), order, cell))
      lines[count++] = i;
  return count;
}

/* How many more full lines are right once @excess is taken from @cell. */
static int
count_gain (const Measure *self, MsCell cell, MsWide excess)
{
  int lines[4];
  int gain = 0;

  for (int i = list_lines (self, cell, 0, lines); i-- > 0;)
    gain += (self->excesses[lines[i]] == excess) - (self->excesses[lines[i]] == 0);
  return gain;
}

/* Changes the cell of the full @line that does most good. */
static void
mend_line (Measure *self, int line)
{
  int order = self->sums->order;
  MsWide excess = self->excesses[line];
  MsCell best = ms_line_get_cell (ms_line_nth (order, line), order, 0);

  for (int i = 1; i < order; i++)
    {
      MsCell cell = ms_line_get_cell (ms_line_nth (order, line), order, i);

      if (count_gain (self, cell, excess) > count_gain (self, best, excess))
        best = cell;
    }
  for (int i = 0; i < self->sums->n_lines; i++)
    if (ms_line_contains (ms_line_nth (order, i), order, best))
      self->excesses[i] -= excess;
}

/* The blanks that their lines want different numbers in. */
static int
count_disputed_blanks (const Measure *self)
{
  int order = self->sums->order;
  int count = 0;

  for (int i = 0; i < order * order; i++)
    {
      int lines[4];
      gboolean is_disputed = FALSE;

      if (ms_square_get (self->square, i / order, i % order) != MS_BLANK)
        continue;
      for (int j = list_lines (self, ms_cell_nth (order, i), 1, lines); j-- > 1;)
        is_disputed |= self->excesses[lines[j]] != self->excesses[lines[0]];
      count += is_disputed;
    }
  return count;
}

static int
count_wrong_cells (const MsSums *sums, const MsSquare *square, MsWide constant)
{
  Measure self = { square, sums };
  int count = 0;

  for (int i = 0; i < sums->n_lines; i++)
    self.excesses[i] = sums->lines[i].total - constant;

  /* A line that a change has spoilt counts too. */
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < sums->n_lines; i++)
      if (sums->lines[i].blanks == 0 && self.excesses[i] != 0)
        {
          mend_line (&self, i);
          count++;
        }
  return count + count_disputed_blanks (&self);
}

void
ms_sums_take_likeliest (MsSums *sums, const MsSquare *square)
{
  int fewest;

  g_return_if_fail (sums != NULL && square != NULL);

  if (!ms_square_has_blanks (square) || sums->order > LARGEST_ORDER ||
      ms_sums_count_off (sums) == 0)
    return;

  fewest = count_wrong_cells (sums, square, sums->constant);
  for (int i = 0; i < sums->n_lines; i++)
    {
      int count = sums->lines[i].blanks == 0
                      ? count_wrong_cells (sums, square, sums->lines[i].total)
                      : fewest;

      if (count < fewest)
        {
          fewest = count;
          sums->constant = sums->lines[i].total;
        }
    }
}
