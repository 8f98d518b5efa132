/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The squares of Octave's and MATLAB's magic(n). */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/ms-method.h"

static gboolean
is_on_block_edge (int index)
{
  return (index + 1) % 4 < 2;
}

/* Count through the square, but backwards on the diagonals of each 4×4 block. */
static gint64
get_doubly_even (int order, int row, int column)
{
  if (is_on_block_edge (row) == is_on_block_edge (column))
    return ms_join_digits (order, order - 1 - row, order - 1 - column);
  return ms_join_digits (order, row, column);
}

/* Strachey's: four Siamese squares, with some columns of the upper and lower half exchanged. */
static gint64
get_singly_even (int order, int row, int column)
{
  static const int quarters[2][2] = { { 0, 2 }, { 3, 1 } };
  int half = order / 2;
  int width = half / 2;
  int first = row % half == width ? 1 : 0;
  gboolean exchanged = (column >= first && column < first + width) || column > order - width;

  return ms_method_siamese.get (half, row % half, column % half) +
         (gint64) half * half * quarters[(row >= half) != exchanged][column >= half];
}

static int
count_singly_even_run (int order, int row, int column)
{
  int half = order / 2;
  const int edges[] = { 1, half / 2, half / 2 + 1, half, order - half / 2 + 1, order };

  return MIN (ms_method_siamese.count_run (half, row % half, column % half),
              ms_count_until_edge (column, edges, G_N_ELEMENTS (edges)));
}

static gboolean
any_takes (int order)
{
  return order != 2;
}

static gint64
any_get (int order, int row, int column)
{
  if (ms_is_odd (order))
    return ms_method_siamese.get (order, row, column);
  if (ms_is_doubly_even (order))
    return get_doubly_even (order, row, column);
  return get_singly_even (order, row, column);
}

static int
any_count_run (int order, int row, int column)
{
  if (ms_is_odd (order))
    return ms_method_siamese.count_run (order, row, column);
  return ms_is_doubly_even (order) ? order : count_singly_even_run (order, row, column);
}

const MsMethod ms_method_any = {
  .id = "any",
  .name = N_ ("Any Order"),
  .description = N_ ("The square of Octave’s magic(n): Siamese for odd orders, a diagonal pattern "
                     "for multiples of 4, and Strachey’s four quarters for the rest."),
  .orders = N_ ("This method takes every order but 2."),
  .scope = N_ ("Every order but 2"),
  .takes = any_takes,
  .get = any_get,
  .period = 4,
  .count_run = any_count_run,
};
