/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-symptom.h"

#include <glib/gi18n.h>

#include "core/ms-method.h"
#include "core/ms-scan.h"

/* A number this many times N² is no slip in counting. */
#define WILD_FACTOR 100

/* Up to a row and a column either way, numbered as the cells of a square of order 3. */
#define N_SHIFTS 9
#define NO_SHIFT 4

typedef struct
{
  gint64 n_natural; /* cells from 1 to N² */
  gint64 n_wild;
  gboolean rows_differ;
  guint shifts; /* a bit for each that still fits */
} Tally;

static gint64
get_shifted (int order, int shift, MsCell cell)
{
  int row = cell.row + shift / 3 - 1;
  int column = cell.column + shift % 3 - 1;

  if (MIN (row, column) < 0 || MAX (row, column) >= order)
    return 0;
  return ms_method_siamese.get (order, row, column);
}

static void
tally_cell (Tally *tally, const MsSquare *square, MsCell cell, gint64 value)
{
  int order = ms_square_get_order (square);
  gint64 count = (gint64) order * order;

  tally->n_natural += value >= 1 && value <= count;
  /* Some programs mark an empty cell with -1. */
  tally->n_wild += value != MS_BLANK && (value < -1 || value > WILD_FACTOR * count);
  if (!tally->rows_differ)
    tally->rows_differ = value != ms_square_get (square, 0, cell.column);
  for (int shift = 0; tally->shifts >> shift != 0; shift++)
    if ((tally->shifts >> shift & 1) != 0 && value != get_shifted (order, shift, cell))
      tally->shifts &= ~(1U << shift);
}

gboolean
ms_symptom_find (const MsSquare *square,
                 const char **symptom,
                 const MsMonitor *monitor,
                 GError **error)
{
  Tally tally = { .shifts = ((1U << N_SHIFTS) - 1) & ~(1U << NO_SHIFT) };
  MsScan scan;

  *symptom = NULL;
  if (ms_square_get_denominator (square) != 1 || ms_square_get_order (square) == 1)
    return TRUE;

  ms_scan_init (&scan, square, monitor, error);
  while (ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      tally_cell (&tally, square, (MsCell){ scan.row, scan.column + i }, scan.cells[i]);
  if (scan.cancelled || tally.n_natural == 0)
    return !scan.cancelled;

  if (tally.shifts != 0)
    *symptom = N_ ("The right square is shifted by one place: the loops that print it may count "
                   "from 0 and those that fill it from 1, or the other way round.");
  else if (!tally.rows_differ)
    *symptom = N_ ("All rows are the same. In Python, [[0] * n] * n is one row, n times over.");
  else if (tally.n_wild > 1)
    *symptom = N_ ("Several cells hold numbers that no step writes: the array may not have been "
                   "set to zero, or its type may be too small.");
  return TRUE;
}
