/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"

/* The walk fills one broken diagonal after another. In base N, a cell's high digit says which
 * diagonal it is on and its low digit how far along. */

static int
get_high (int order, int row, int column)
{
  return (row + column + 1 + order / 2) % order;
}

static int
get_low (int order, int row, int column)
{
  return (row + 2 * column + 1) % order;
}

static gint64
siamese_get (int order, int row, int column)
{
  return ms_join_digits (order, get_high (order, row, column), get_low (order, row, column));
}

static int
siamese_count_run (int order, int row, int column)
{
  return MIN (ms_count_until_wrap (order, get_high (order, row, column), 1),
              ms_count_until_wrap (order, get_low (order, row, column), 2));
}

static gint64
count_stages (int order)
{
  return (gint64) order * order;
}

static void
arrange_stage (MsStage *stage)
{
  stage->move = ms_walk_get_step (stage->recipe.order, stage->number);
  stage->focus = stage->move.to;
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  gint64 number = siamese_get (stage->recipe.order, row, column);

  return (MsStageCell){ number <= stage->number ? number : MS_BLANK };
}

const MsMethod ms_method_siamese = {
  .id = "siamese",
  .name = N_ ("Siamese"),
  .description = N_ ("Start in the middle of the first row and go up and right, wrapping around "
                     "the edges. When that cell is taken, go down instead."),
  .orders = N_ ("The Siamese method needs an odd N, so that the first row has a middle."),
  .scope = N_ ("Odd orders"),
  .takes = ms_is_odd,
  .get = siamese_get,
  .period = 1,
  .count_run = siamese_count_run,
  /* Each move explains itself, in the words of either contest. */
  .stages = &(const MsStages){ count_stages, arrange_stage, NULL, get_in_stage },
};
