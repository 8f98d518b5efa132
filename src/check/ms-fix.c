/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-fix.h"

#include "core/ms-stored-square.h"

/* The rows or the columns that are off. */
typedef struct
{
  int count;
  int over; /* or -1 */
  int under;
  MsWide excess; /* of the last one */
  MsWide balance;
} Faults;

static Faults
find_faults (const MsSums *sums, int first_line)
{
  Faults faults = { .over = -1, .under = -1 };

  for (int i = 0; i < sums->order; i++)
    {
      MsWide excess = ms_sums_get_excess (sums, first_line + i);

      if (excess == 0)
        continue;
      faults.count++;
      faults.excess = excess;
      faults.balance += excess;
      *(excess > 0 ? &faults.over : &faults.under) = i;
    }
  return faults;
}

/* TRUE if both diagonals come right when @amount moves from one cell to another, or to nowhere. */
static gboolean
mends_diagonals (const MsSums *sums, MsCell from, MsCell to, MsWide amount)
{
  for (int i = 2 * sums->order; i < sums->n_lines; i++)
    {
      MsLine line = ms_line_nth (sums->order, i);
      int gain = (!ms_cell_is_none (to) && ms_line_contains (line, sums->order, to)) -
                 ms_line_contains (line, sums->order, from);

      if (ms_sums_get_excess (sums, i) + gain * amount != 0)
        return FALSE;
    }
  return TRUE;
}

static MsFix
find_replacement (const MsSquare *square,
                  const MsSums *sums,
                  const Faults *rows,
                  const Faults *columns)
{
  MsCell cell = { MAX (rows->over, rows->under), MAX (columns->over, columns->under) };
  MsWide value = ms_square_get (square, cell.row, cell.column) - rows->excess;

  if (rows->excess != columns->excess || ABS (value) > G_MAXINT64 ||
      !mends_diagonals (sums, cell, MS_CELL_NONE, rows->excess))
    return (MsFix){ MS_FIX_NONE };
  return (MsFix){ MS_FIX_REPLACE, { cell }, (gint64) value };
}

/* A swap within one row leaves all rows right, so then each is tried. Columns likewise. */
static MsFix
find_swap (const MsSquare *square, const MsSums *sums, const Faults *rows, const Faults *columns)
{
  MsWide amount = ABS (rows->count > 0 ? rows->excess : columns->excess);
  int candidates = rows->count > 0 && columns->count > 0 ? 1 : sums->order;
  MsFix fix = { MS_FIX_NONE };

  if (columns->count > 0 && ABS (columns->excess) != amount)
    return fix;

  for (int i = 0; i < candidates; i++)
    {
      MsCell large = { rows->count > 0 ? rows->over : i, columns->count > 0 ? columns->over : i };
      MsCell small = { rows->count > 0 ? rows->under : i, columns->count > 0 ? columns->under : i };

      if ((MsWide) ms_square_get (square, large.row, large.column) -
                  ms_square_get (square, small.row, small.column) !=
              amount ||
          !mends_diagonals (sums, large, small, amount))
        continue;
      if (fix.kind == MS_FIX_NONE)
        fix = (MsFix){ MS_FIX_SWAP, { large, small } };
      else
        fix.has_rivals = TRUE;
    }
  return fix;
}

static gboolean
fits_swap (const Faults *faults)
{
  return faults->count == 0 || (faults->count == 2 && faults->balance == 0);
}

MsFix
ms_fix_find (const MsSquare *square, const MsSums *sums)
{
  Faults rows = find_faults (sums, 0);
  Faults columns = find_faults (sums, sums->order);

  if (ms_square_has_blanks (square) || rows.count + columns.count == 0)
    return (MsFix){ MS_FIX_NONE };
  if (rows.count == 1 && columns.count == 1)
    return find_replacement (square, sums, &rows, &columns);
  if (fits_swap (&rows) && fits_swap (&columns))
    return find_swap (square, sums, &rows, &columns);
  return (MsFix){ MS_FIX_NONE };
}

MsSquare *
ms_fix_apply (const MsFix *self, const MsSquare *square, GError **error)
{
  gsize order = ms_square_get_order (square);
  MsCellStore *cells = ms_square_copy_cells (square);
  gsize first = self->cells[0].row * order + self->cells[0].column;
  gsize second = self->cells[1].row * order + self->cells[1].column;
  MsNumeral old = ms_cell_store_get (cells, first);

  if (self->kind == MS_FIX_REPLACE)
    ms_cell_store_set (cells, first,
                       ms_numeral_reduce (self->value, ms_square_get_denominator (square)));
  else if (self->kind == MS_FIX_SWAP)
    {
      ms_cell_store_set (cells, first, ms_cell_store_get (cells, second));
      ms_cell_store_set (cells, second, old);
    }
  return ms_stored_square_new_take ((int) order, cells, error);
}
