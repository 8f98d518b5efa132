/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-rounding.h"

/* A double holds 15 digits. */
#define DOUBLE_PRECISION 1e-14
/* Tenths are more likely exact, and so is a miss of more than a hundredth of a cell. */
#define COARSEST_ROUNDING 100

/* The largest denominator that a cell was written with, or 0 if one is a fraction. */
static gint64
find_finest_place (const MsSquare *square)
{
  int order = ms_square_get_order (square);
  gint64 finest = 1;

  for (int row = 0; row < order; row++)
    for (int column = 0; column < order; column++)
      {
        MsNumeral cell = ms_square_get_numeral (square, row, column);

        if (cell.is_fraction)
          return 0;
        finest = MAX (finest, cell.denominator);
      }
  return finest;
}

gboolean
ms_rounding_explains (const MsSquare *square, const MsSums *sums)
{
  double denominator = (double) ms_square_get_denominator (square);
  double largest =
      (double) MAX (ABS (ms_square_get_smallest (square)), ABS (ms_square_get_largest (square)));
  MsWide least = sums->lines[0].total;
  MsWide most = least;
  double worst;
  gint64 finest;

  for (int i = 0; i < ms_line_count (sums->order); i++)
    {
      least = MIN (least, sums->lines[i].total);
      most = MAX (most, sums->lines[i].total);
    }
  worst = (double) (most - least);
  if (worst == 0 || worst * COARSEST_ROUNDING > largest || denominator == 1 ||
      ms_square_has_blanks (square))
    return FALSE;

  finest = find_finest_place (square);
  return finest >= COARSEST_ROUNDING &&
         worst <= sums->order * MAX (denominator / (double) finest, largest * DOUBLE_PRECISION);
}
