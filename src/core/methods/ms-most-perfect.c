/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"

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

/* By hand: two grids of digits. */

enum
{
  STAGE_COUNT = 1,
  STAGE_COMPLEMENT,
  STAGE_SECOND_GRID,
  STAGE_JOIN,
};

static gint64
count_stages (int order)
{
  return STAGE_JOIN;
}

static void
arrange_stage (MsStage *stage)
{
  stage->holds_digits = stage->number < STAGE_JOIN;
}

static char *
explain_stage (const MsStage *stage)
{
  int order = stage->recipe.order;

  switch (stage->number)
    {
    case STAGE_COUNT:
      return g_strdup_printf (
          _ ("Make a grid of digits. In each row count up from 0 to %d, then down from %d to %d."),
          order / 2 - 1, order - 1, order / 2);
    case STAGE_COMPLEMENT:
      return g_strdup_printf (_ ("In every second row, take each digit away from %d."), order - 1);
    case STAGE_SECOND_GRID:
      return g_strdup (_ ("Make a second grid, whose columns are the rows of the first."));
    default:
      return ms_stages_explain_joining (order);
    }
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;

  switch (stage->number)
    {
    case STAGE_COUNT:
      return (MsStageCell){ get_digit (order, column, 0) };
    case STAGE_COMPLEMENT:
      return (MsStageCell){ get_digit (order, column, row), row % 2 == 1 };
    case STAGE_SECOND_GRID:
      return (MsStageCell){ get_digit (order, row, column) };
    default:
      return (MsStageCell){ most_perfect_get (order, row, column) };
    }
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
  .stages = &(const MsStages){ count_stages, arrange_stage, explain_stage, get_in_stage },
};
