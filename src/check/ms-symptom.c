/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-symptom.h"

#include <glib/gi18n.h>

#include "check/ms-replay.h"
#include "core/ms-method.h"
#include "core/ms-scan.h"

/* A number this many times N² is no slip in counting. */
#define WILD_FACTOR 100

/* Up to a row and a column either way, numbered as the cells of a square of order 3. */
#define N_SHIFTS 9
#define NO_SHIFT 4
#define DIAGONAL_SHIFTS (1U << 0 | 1U << 2 | 1U << 6 | 1U << 8)

typedef struct
{
  gint64 n_natural; /* cells from 1 to N² */
  gint64 n_wild;
  gint64 n_right;
  gint64 n_one_less; /* than it should be */
  gint64 n_one_more;
  gint64 n_above;
  gint64 n_early_one_less; /* among 2 to N */
  gint64 n_wrapped;        /* wrong by a multiple of 256 */
  gint64 n_past_end;       /* N² + 1 */
  gint64 n_zeros;
  gint64 n_zeros_in_last_row;
  gint64 n_zeros_in_last_column;
  gint64 n_repeating; /* what the walk's cell before it holds */
  gint64 n_counting;  /* one more than that */
  gint64 n_skipping;  /* two more */
  gint64 smallest;
  gint64 largest;
  gboolean has_one;
  gboolean rows_differ;
  gboolean columns_differ;
  guint shifts; /* a bit for each that still fits */
} Tally;

static const char *const off_by_one =
    N_ ("The walk is right, but its numbers are off by one: look at the number and the cell that "
        "the loop starts with, and at whether it moves before it stores.");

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
  gint64 right = ms_method_siamese.get (order, cell.row, cell.column);
  MsCell before = ms_walk_get_cell (order, MAX (right - 1, 1));
  gint64 previous = ms_square_get (square, before.row, before.column);

  tally->n_repeating += right > 1 && value > 0 && value == previous;
  tally->n_counting += value > 0 && value - 1 == previous;
  tally->n_skipping += value > 0 && value - 2 == previous && previous > 0;
  tally->has_one |= value == 1;
  tally->columns_differ |= value != ms_square_get (square, cell.row, 0);
  tally->smallest = value != MS_BLANK ? MIN (tally->smallest, value) : tally->smallest;
  tally->n_right += value == right;
  tally->n_one_less += value == right - 1;
  tally->n_early_one_less += value == right - 1 && right > 1 && right <= order;
  tally->n_above += value > right;
  tally->n_one_more += value == right + 1;
  tally->n_wrapped +=
      value != right && value != MS_BLANK && (guint8) value == (guint8) right && right > G_MAXINT8;
  tally->n_past_end += value == count + 1;
  tally->n_zeros += value == 0;
  tally->n_zeros_in_last_row += value == 0 && cell.row == order - 1;
  tally->n_zeros_in_last_column += value == 0 && cell.column == order - 1;
  tally->largest = MAX (tally->largest, value);
  tally->n_natural += value >= 1 && value <= count;
  /* Some programs mark an empty cell with -1. */
  tally->n_wild += value != MS_BLANK && (value < -1 || value > WILD_FACTOR * count);
  if (!tally->rows_differ)
    tally->rows_differ = value != ms_square_get (square, 0, cell.column);
  for (int shift = 0; tally->shifts >> shift != 0; shift++)
    if ((tally->shifts >> shift & 1) != 0 && value != get_shifted (order, shift, cell))
      tally->shifts &= ~(1U << shift);
}

/* Faults in how the square is kept and printed. */
static const char *
name_fault_of_array (const Tally *tally, gint64 order)
{
  gint64 count = order * order;

  if ((tally->shifts & DIAGONAL_SHIFTS) != 0)
    return N_ (
        "The right square is shifted by a row and a column: the loops that print it may count "
        "from 0 and those that fill it from 1, or the other way round.");
  if (tally->shifts != 0)
    return N_ ("The right square is shifted by one place: the loops that print it may count "
               "from 0 and those that fill it from 1, or the other way round.");
  if (tally->n_repeating >= count - 2 ||
      (2 * tally->n_repeating > count && tally->n_counting < order))
    return N_ (
        "One number fills the square: look at what the array starts with, at what it stores, "
        "and at the indices with which it prints.");
  if (!tally->rows_differ)
    return N_ ("All rows are the same: one row is printed N times, or, as with [[0] * n] * n in "
               "Python, there is only one.");
  if (!tally->columns_differ)
    return N_ ("All columns are the same: look at the second index with which it prints.");
  /* 256 becomes 0, and its cell then seems empty, which can lead the walk astray. */
  if (tally->n_wrapped > 0 && (tally->n_wrapped + tally->n_right == count ||
                               (tally->smallest == G_MININT8 && tally->largest == G_MAXINT8)))
    return N_ ("The larger numbers have wrapped round: the array's type cannot hold N².");
  if (tally->n_wild > 1)
    return N_ ("Several cells hold numbers that no step writes: the array may not have been "
               "set to zero.");
  return NULL;
}

/* Faults in which numbers are stored. */
static const char *
name_fault_of_counting (const Tally *tally, gint64 order)
{
  gint64 count = order * order;

  /* The first cell may be right, and a last step may spoil another. */
  if (MAX (tally->n_one_less, tally->n_one_more) >= count - 2 && tally->n_repeating <= 1)
    return off_by_one;
  if (tally->n_repeating > 0 && tally->has_one && tally->n_right <= count / 2 + order &&
      tally->n_above < order && 4 * (tally->n_repeating + tally->n_counting) >= 3 * (count - 1))
    return N_ ("The walk is right, but it writes a number twice: look for an “if” in place of "
               "“else if”, and for a branch that does not count up.");
  if (tally->n_skipping >= count / 2 - 1 && tally->n_counting <= 1)
    return N_ ("The walk is right, but its numbers go up by two: the loop counts twice in a step.");
  /* A walk from 0 takes its first cell for an empty one, and so is only right until it comes back
   * there. */
  if (tally->n_early_one_less == order - 1)
    return off_by_one;
  return NULL;
}

/* Faults in where the loop ends. */
static const char *
name_fault_of_bound (const Tally *tally, gint64 order)
{
  gint64 count = order * order;

  if (tally->n_past_end == 1 && tally->n_right == count - 1)
    return N_ ("One cell holds N² + 1, so the loop runs one step too many.");
  if (tally->n_right != tally->largest || tally->n_zeros != count - tally->largest)
    return NULL;
  if (tally->largest < count - 1 && !ms_replay_is_new_move ((int) order, tally->largest + 1))
    return N_ ("The walk is right as far as it goes, but stops before N²: look at the loop's "
               "bound, and for a step that leaves the square.");
  if (tally->largest == order)
    return N_ ("No number after N is there: the loop may run to N in place of N², or the move down "
               "from a taken cell leaves the square.");
  return NULL;
}

/* Squares with so little in them that a wrong rule could have printed them too. */
static const char *
name_doubt (const Tally *tally, gint64 order)
{
  gint64 count = order * order;

  if (tally->n_zeros == count)
    return N_ ("Every cell holds 0: no number is stored inside the square, or another array is "
               "printed.");
  if (tally->n_zeros + tally->has_one == count - 1 && tally->largest >= count - 1)
    return N_ ("The numbers between 1 and the last are missing: the number is stored outside the "
               "loop, or the position stops changing.");
  if (tally->n_right + tally->n_zeros == count && tally->n_right >= count - 2 * order &&
      MAX (tally->n_zeros_in_last_row, tally->n_zeros_in_last_column) == order)
    return N_ ("The last row or column stays empty: the walk may wrap round to 0 in place of N, as "
               "a remainder does where cells count from 1.");
  if (tally->n_right + tally->n_zeros == count && tally->largest > tally->n_right &&
      tally->n_right > 1 && tally->n_zeros >= order - 1 && tally->largest > count - order)
    return N_ ("The walk is right, but some of its numbers are not stored: look for a branch that "
               "moves and does not store.");
  if (tally->n_right != tally->largest || tally->n_zeros != count - tally->largest)
    return NULL;
  if (tally->largest == 1)
    return N_ ("No number after 1 is there: the loop does not run or stores nothing, or its first "
               "move leaves the square.");
  if (tally->largest == 2)
    return N_ ("No number after 2 is there: the loop ends early, it loses its position in the last "
               "row, or the step from 2 leaves the square.");
  return NULL;
}

gboolean
ms_symptom_find (const MsSquare *square,
                 const char **symptom,
                 gboolean *clears_rules,
                 const MsMonitor *monitor,
                 GError **error)
{
  static const char *(*const namers[]) (
      const Tally *, gint64) = { name_fault_of_array, name_fault_of_counting, name_fault_of_bound };
  Tally tally = { .shifts = ((1U << N_SHIFTS) - 1) & ~(1U << NO_SHIFT) };
  MsScan scan;

  g_return_val_if_fail (square != NULL, FALSE);

  *symptom = NULL;
  *clears_rules = FALSE;
  if (ms_square_get_denominator (square) != 1 || ms_square_get_order (square) == 1)
    return TRUE;

  ms_scan_init (&scan, square, monitor, error);
  while (ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      tally_cell (&tally, square, (MsCell){ scan.row, scan.column + i }, scan.cells[i]);
  if (scan.cancelled)
    return FALSE;

  for (gsize i = 0; *symptom == NULL && tally.n_natural > 0 && i < G_N_ELEMENTS (namers); i++)
    *symptom = namers[i](&tally, ms_square_get_order (square));
  *clears_rules = *symptom != NULL;
  if (*symptom == NULL)
    *symptom = name_doubt (&tally, ms_square_get_order (square));
  return TRUE;
}
