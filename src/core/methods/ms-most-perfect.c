/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/ms-method.h"

/* Along @position the digit counts up through the first half and down through the second. Every
 * other line has the complement, so that two neighbouring lines always add up to N - 1. */
static int
get_digit (int order, int position, int line)
{
  int half = order / 2;
  int digit = position < half ? position : 3 * half - 1 - position;

  return line % 2 == 0 ? digit : order - 1 - digit;
}

static gint64
most_perfect_get (int order, int row, int column)
{
  int high = get_digit (order, column, row);

  return ms_join_digits (order, high, get_digit (order, row, column));
}

static int
most_perfect_count_run (int order, int row, int column)
{
  const int edges[] = { order / 2, order };

  return ms_count_until_edge (column, edges, G_N_ELEMENTS (edges));
}

const MsMethod ms_method_most_perfect = {
  .id = "most-perfect",
  .name = N_ ("Most-Perfect"),
  .description = N_ ("Count up and back down in both directions, complementing every other row and "
                     "column, so that every 2×2 block has the same sum."),
  .orders = N_ ("Most-perfect squares exist only where N is a multiple of 4."),
  .scope = N_ ("Multiples of 4"),
  .takes = ms_is_doubly_even,
  .get = most_perfect_get,
  .period = 2,
  .count_run = most_perfect_count_run,
};
