/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/ms-method.h"

/* From the centre, a step up and right adds 1 and a step up and left adds N. A step straight
 * across is half of each, and modulo an odd N, halving is multiplying by (N + 1) / 2. */

static int
get_digit (int order, int double_steps)
{
  return ms_mod (order / 2 + (gint64) (order + 1) / 2 * double_steps, order);
}

static int
get_high (int order, int row, int column)
{
  return get_digit (order, order - 1 - row - column);
}

static int
get_low (int order, int row, int column)
{
  return get_digit (order, column - row);
}

static gint64
bachet_get (int order, int row, int column)
{
  return ms_join_digits (order, get_high (order, row, column), get_low (order, row, column));
}

static int
count_pairs (int order, int row, int column)
{
  return MIN (ms_count_until_wrap (order, get_high (order, row, column), -1),
              ms_count_until_wrap (order, get_low (order, row, column), 1));
}

static int
bachet_count_run (int order, int row, int column)
{
  return 2 * MIN (count_pairs (order, row, column), count_pairs (order, row, column + 1));
}

const MsMethod ms_method_bachet = {
  .id = "bachet",
  .name = N_ ("Bachet"),
  .description = N_ ("Write the numbers in order along the diagonals of a diamond, then slide the "
                     "four corners that stick out to the opposite side."),
  .orders = N_ ("Bachet’s method needs an odd N, so that the diamond has a centre."),
  .scope = N_ ("Odd orders"),
  .takes = ms_is_odd,
  .get = bachet_get,
  .period = 2,
  .count_run = bachet_count_run,
};
