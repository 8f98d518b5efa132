/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/ms-method.h"

/* The smallest order of a square of blocks, or 0. Every cell asks, so the last answer is kept. */
static int
count_blocks (int order)
{
  static _Thread_local int last_order, blocks;

  if (order == last_order)
    return blocks;

  last_order = order;
  for (blocks = 3; blocks * blocks <= order; blocks++)
    if (order % blocks == 0)
      return blocks;
  return blocks = 0;
}

static gboolean
composite_takes (int order)
{
  return count_blocks (order) != 0;
}

static gint64
composite_get (int order, int row, int column)
{
  int blocks = count_blocks (order);
  int side;

  g_assert (blocks > 0);
  side = order / blocks;
  return (ms_method_any.get (blocks, row / side, column / side) - 1) * side * side +
         ms_method_any.get (side, row % side, column % side);
}

static int
composite_count_run (int order, int row, int column)
{
  int blocks = count_blocks (order);
  int side;

  g_assert (blocks > 0);
  side = order / blocks;
  return MIN (ms_method_any.count_run (side, row % side, column % side), side - column % side);
}

const MsMethod ms_method_composite = {
  .id = "composite",
  .name = N_ ("Composite"),
  .description = N_ ("A magic square of magic squares: visit the blocks in the order of a small "
                     "one, and fill each with another."),
  .orders = N_ ("A composite square needs N to be a product of two numbers from 3: 9, 12, 15, 16 "
                "and so on."),
  .scope = N_ ("Orders 9, 12, 15, 16 and so on"),
  .takes = composite_takes,
  .get = composite_get,
  .period = 4,
  .count_run = composite_count_run,
};
