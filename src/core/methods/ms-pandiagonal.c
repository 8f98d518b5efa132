/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/ms-method.h"

#define IRREGULAR_DIGITS 9

/* Where 3 divides N, a diagonal meets only every third digit. This shuffles the digits within their
 * triples so that each of the three classes has the same sum. */
static int
balance (int order, int digit)
{
  int triple = digit / 3;
  int place = digit % 3;

  if (order % 3 != 0)
    return digit;
  if (digit < IRREGULAR_DIGITS)
    return 3 * triple + (triple + place) % 3;
  return 3 * triple + (triple % 2 == 1 ? place : 2 - place);
}

static gboolean
pandiagonal_takes (int order)
{
  return (ms_is_odd (order) && order >= 5) || ms_is_doubly_even (order);
}

static gint64
pandiagonal_get (int order, int row, int column)
{
  if (!ms_is_odd (order))
    return ms_method_most_perfect.get (order, row, column);
  return ms_join_digits (order, balance (order, ms_mod (row + 2 * column, order)),
                         balance (order, ms_mod (row - 2 * column, order)));
}

static int
pandiagonal_count_run (int order, int row, int column)
{
  int high = ms_mod (row + 2 * column, order);
  int low = ms_mod (row - 2 * column, order);

  if (!ms_is_odd (order))
    return ms_method_most_perfect.count_run (order, row, column);
  if (MIN (high, low) < IRREGULAR_DIGITS)
    return 1;
  return MIN (ms_count_until_wrap (order, high, 2),
              ms_count_until_wrap (order, low - IRREGULAR_DIGITS, -2));
}

const MsMethod ms_method_pandiagonal = {
  .id = "pandiagonal",
  .name = N_ ("Pandiagonal"),
  .description = N_ ("Lay two grids of knight’s moves over each other, so that the diagonals that "
                     "wrap around add up too. Multiples of 4 get the most-perfect square."),
  .orders = N_ ("Pandiagonal squares of 1 to N² exist for odd N from 5 and for multiples of 4."),
  .scope = N_ ("Odd orders from 5, multiples of 4"),
  .takes = pandiagonal_takes,
  .get = pandiagonal_get,
  .period = 6,
  .count_run = pandiagonal_count_run,
};
