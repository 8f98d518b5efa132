/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/ms-method.h"

static int
get_high (int order, int row, int column)
{
  return (row + column + 1 + order / 2) % order;
}

static int
get_low (int order, int row, int column)
{
  return ms_mod (column - row + order / 2, order);
}

static gint64
lozenge_get (int order, int row, int column)
{
  return ms_join_digits (order, get_high (order, row, column), get_low (order, row, column));
}

static int
lozenge_count_run (int order, int row, int column)
{
  return ms_count_until_wrap (order,
                              MAX (get_high (order, row, column), get_low (order, row, column)), 1);
}

const MsMethod ms_method_lozenge = {
  .id = "lozenge",
  .name = N_ ("Lozenge"),
  .description = N_ ("The odd numbers fill a diamond in the middle, diagonal by diagonal. The even "
                     "ones carry each diagonal on through the corners."),
  .orders = N_ ("The lozenge method needs an odd N, so that the diamond has a centre."),
  .scope = N_ ("Odd orders"),
  .takes = ms_is_odd,
  .get = lozenge_get,
  .period = 1,
  .count_run = lozenge_count_run,
};
