/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"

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

/* By hand: the odd numbers of each diagonal, and then the even ones of each. */

static gint64
count_stages (int order)
{
  return 2 * (gint64) order;
}

/* How many cells of the diagonal lie in the diamond. */
static int
count_odd (int order, int diagonal)
{
  return order / 2 + (diagonal % 2 == 0);
}

static void
arrange_stage (MsStage *stage)
{
  int order = stage->recipe.order;
  int diagonal = (int) (stage->number - 1) % order;
  int along = stage->number > order ? count_odd (order, diagonal) : 0;

  stage->focus = (MsCell){ ms_mod (order / 2 + diagonal / 2 - along, order),
                           ((diagonal + 1) / 2 + along) % order };
}

static char *
explain_stage (const MsStage *stage)
{
  int order = stage->recipe.order;
  int diagonal = (int) (stage->number - 1) % order;
  gint64 first = (gint64) diagonal * order + 1;
  int odd = count_odd (order, diagonal);
  g_autofree char *run = stage->number <= order
                             ? ms_stages_format_run (first + diagonal % 2, 2, odd)
                             : ms_stages_format_run (first + 1 - diagonal % 2, 2, order - odd);

  if (stage->number == 1)
    return g_strdup_printf (
        _ ("The odd numbers come first. From the middle of the first column, write %s up and to "
           "the right."),
        run);
  if (stage->number <= order)
    return g_strdup_printf (_ ("Write %s up the next diagonal of the diamond."), run);
  if (diagonal == 0)
    return g_strdup_printf (
        _ ("Now the even numbers. Carry the first diagonal on with %s, wrapping around the edges."),
        run);
  return g_strdup_printf (_ ("Carry the next diagonal on with %s."), run);
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  gboolean is_in_diamond = ABS (row - order / 2) + ABS (column - order / 2) <= order / 2;

  return ms_stage_cell_filled (lozenge_get (order, row, column),
                               get_high (order, row, column) + 1 + (is_in_diamond ? 0 : order),
                               stage->number);
}

static const MsStages *
lozenge_get_stages (int order)
{
  static const MsStages stages = { count_stages, arrange_stage, explain_stage, get_in_stage };

  return &stages;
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
  .get_stages = lozenge_get_stages,
};
