/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/ms-method.h"

typedef enum
{
  LETTER_L,
  LETTER_U,
  LETTER_X,
} Letter;

/* The order in which a pen that draws the letter visits a block's cells. */
static const int strokes[][2][2] = {
  [LETTER_L] = { { 4, 1 }, { 2, 3 } },
  [LETTER_U] = { { 1, 4 }, { 2, 3 } },
  [LETTER_X] = { { 1, 4 }, { 3, 2 } },
};

/* Ls down to the middle row, a row of Us, then Xs; the middle U changes places with the L above. */
static Letter
get_letter (int blocks, int row, int column)
{
  int middle = blocks / 2;

  if (row < middle)
    return LETTER_L;
  if (row > middle + 1)
    return LETTER_X;
  return (row == middle) == (column == middle) ? LETTER_U : LETTER_L;
}

static gboolean
lux_takes (int order)
{
  return order % 4 == 2 && order >= 6;
}

static gint64
lux_get (int order, int row, int column)
{
  return 4 * (ms_method_siamese.get (order / 2, row / 2, column / 2) - 1) +
         strokes[get_letter (order / 2, row / 2, column / 2)][row % 2][column % 2];
}

static int
lux_count_run (int order, int row, int column)
{
  const int edges[] = { order / 2 - 1, order / 2 + 1, order };
  int blocks = ms_method_siamese.count_run (order / 2, row / 2, column / 2);

  return MIN (2 * blocks - column % 2, ms_count_until_edge (column, edges, G_N_ELEMENTS (edges)));
}

const MsMethod ms_method_lux = {
  .id = "lux",
  .name = N_ ("Conway’s LUX"),
  .description = N_ ("Visit blocks of 2×2 cells in the Siamese order, and fill each as if drawing "
                     "the letter L, U or X."),
  .orders = N_ ("The LUX method needs N to be twice an odd number: 6, 10, 14 and so on."),
  .scope = N_ ("Orders 6, 10, 14 and so on"),
  .takes = lux_takes,
  .get = lux_get,
  .period = 2,
  .count_run = lux_count_run,
};
