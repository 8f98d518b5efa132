/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-stages.h"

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

/* By hand: the blocks get their turns, and then a stage each. */

static gint64
count_stages (int order)
{
  return 1 + (gint64) count_blocks (order) * count_blocks (order);
}

static void
arrange_stage (MsStage *stage)
{
  int blocks = count_blocks (stage->recipe.order);
  int index = 0;

  g_assert (blocks > 0);
  stage->block = stage->recipe.order / blocks;
  if (stage->number == 1)
    {
      stage->constant = stage->block * ms_sequence_get_constant (MS_SEQUENCE_NORMAL, blocks);
      return;
    }
  while (ms_method_any.get (blocks, index / blocks, index % blocks) != stage->number - 1)
    index++;
  stage->focus = (MsCell){ index / blocks * stage->block + stage->block / 2,
                           index % blocks * stage->block + stage->block / 2 };
}

/* What a person would choose to see how a square of @order is made. */
static const char *
name_method (int order)
{
  return _ (ms_method_siamese.takes (order) ? ms_method_siamese.name : ms_method_any.name);
}

static char *
explain_stage (const MsStage *stage)
{
  int side = stage->block;
  int blocks = stage->recipe.order / side;
  MsNumberText added;

  if (stage->number == 1)
    return g_strdup_printf (_ ("Divide the square into blocks of %d×%d. Number them like the cells "
                               "of the square of order %d by the method “%s”."),
                            side, side, blocks, name_method (blocks));
  if (stage->number == 2)
    return g_strdup_printf (_ ("Fill block 1 with the square of order %d by the method “%s”."),
                            side, name_method (side));
  return g_strdup_printf (_ ("Copy block 1 to block %d, adding %s to each number."),
                          (int) stage->number - 1,
                          ms_number_format ((MsWide) (stage->number - 2) * side * side, 1, &added));
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  gint64 turn = ms_method_any.get (order / stage->block, row / stage->block, column / stage->block);

  if (stage->number == 1)
    return (MsStageCell){ turn };
  return ms_stage_cell_filled (composite_get (order, row, column), turn + 1, stage->number);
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
  .stages = &(const MsStages){ count_stages, arrange_stage, explain_stage, get_in_stage },
};
