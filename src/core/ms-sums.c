/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-sums.h"

#include "core/ms-scan.h"
#include "core/ms-vectorized.h"

/* Cells this small add up in 64 bits, which the processor does several at a time. */
#define LARGEST_NARROW_CELL (G_GINT64_CONSTANT (1) << 42)

static gboolean
has_narrow_cells (const MsSquare *square)
{
  return !ms_square_has_blanks (square) && ms_square_get_largest (square) < LARGEST_NARROW_CELL &&
         ms_square_get_smallest (square) > -LARGEST_NARROW_CELL;
}

MS_VECTORIZED static void
add_narrow (MsSums *self, MsScan *scan)
{
  g_autofree gint64 *columns = g_new0 (gint64, self->order);

  while (ms_scan_next (scan))
    {
      gint64 *strip = columns + scan->column;
      gint64 total = 0;

      for (int i = 0, count = scan->count; i < count; i++)
        {
          total += scan->cells[i];
          strip[i] += scan->cells[i];
        }
      self->lines[scan->row].total += total;
    }
  for (int column = 0; column < self->order; column++)
    self->lines[self->order + column].total = columns[column];
}

static void
add_wide (MsSums *self, MsScan *scan)
{
  while (ms_scan_next (scan))
    {
      ms_line_sums_add (self->lines + self->order + scan->column, scan->cells, scan->count);
      for (int i = 0; i < scan->count; i++)
        ms_line_sums_add (self->lines + scan->row, scan->cells + i, 1);
    }
}

static int
compare_wide (gconstpointer a, gconstpointer b)
{
  return (*(const MsWide *) a > *(const MsWide *) b) - (*(const MsWide *) a < *(const MsWide *) b);
}

/* The commonest sum among the first @count lines, and how many have it. */
static int
find_commonest (MsSums *self, int count)
{
  g_autofree MsWide *totals = g_new (MsWide, count);
  int complete = 0;
  int most = 0;

  for (int i = 0; i < count; i++)
    if (self->lines[i].blanks == 0)
      totals[complete++] = self->lines[i].total;
  qsort (totals, complete, sizeof *totals, compare_wide);

  for (int i = 0, run = 0; i < complete; i++)
    {
      run = i > 0 && totals[i] == totals[i - 1] ? run + 1 : 1;
      if (run > most)
        {
          most = run;
          self->constant = totals[i];
        }
    }
  self->has_majority = 2 * most > complete;
  return most;
}

static void
choose_constant (MsSums *self, gboolean has_blanks)
{
  int most = find_commonest (self, has_blanks ? self->n_lines : 2 * self->order);
  MsWide total = 0;

  self->has_constant = most > 0;
  if (has_blanks || self->has_majority)
    return;

  for (int row = 0; row < self->order; row++)
    total += self->lines[row].total;
  g_assert (self->order > 0);
  if (total % self->order == 0)
    self->constant = total / self->order;
}

MsSums *
ms_sums_new (const MsSquare *square, const MsMonitor *monitor, GError **error)
{
  g_return_val_if_fail (square != NULL, NULL);

  int order = ms_square_get_order (square);
  g_autofree MsSums *self = g_malloc0 (sizeof *self + ms_line_count (order) * sizeof (MsLineSum));
  MsScan scan;

  self->order = order;
  self->n_lines = ms_line_count (order);
  ms_scan_init (&scan, square, monitor, error);
  if (has_narrow_cells (square))
    add_narrow (self, &scan);
  else
    add_wide (self, &scan);
  if (scan.cancelled)
    return NULL;

  for (int i = 2 * order; i < ms_line_count (order); i++)
    self->lines[i] = ms_line_sum (ms_line_nth (order, i), square);
  choose_constant (self, ms_square_has_blanks (square));
  return g_steal_pointer (&self);
}

void
ms_sums_drop_diagonals (MsSums *self)
{
  gboolean has_blanks = FALSE;

  g_return_if_fail (self != NULL);

  self->n_lines = 2 * self->order;
  for (int row = 0; row < self->order; row++)
    has_blanks |= self->lines[row].blanks > 0;
  choose_constant (self, has_blanks);
}

MsWide
ms_sums_get_excess (const MsSums *self, int line_number)
{
  if (line_number >= self->n_lines || self->lines[line_number].blanks > 0)
    return 0;
  return self->lines[line_number].total - self->constant;
}

int
ms_sums_count_off (const MsSums *self)
{
  int count = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (int i = 0; i < ms_line_count (self->order); i++)
    count += ms_sums_get_excess (self, i) != 0;
  return count;
}
