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

/* The smallest odd number of the diagonal. */
static gint64
get_first_odd (int order, int diagonal)
{
  return (gint64) diagonal * order + 1 + diagonal % 2;
}

static char *
explain_odd_numbers (int order, int diagonal)
{
  g_autofree char *run =
      ms_stages_format_run (get_first_odd (order, diagonal), 2, count_odd (order, diagonal));
  MsNumberText before;

  if (diagonal == 0)
    return g_strdup_printf (
        _ ("The odd numbers come first. From the middle of the first column, write %s up and to "
           "the right."),
        run);
  return g_strdup_printf (diagonal % 2 == 1
                              ? _ ("Start one cell right of %s, and write %s in the same way.")
                              : _ ("Start one cell below %s, and write %s in the same way."),
                          ms_number_format (get_first_odd (order, diagonal - 1), 1, &before), run);
}

static char *
explain_even_numbers (int order, int diagonal)
{
  gint64 first_odd = get_first_odd (order, diagonal);
  int odd = count_odd (order, diagonal);
  g_autofree char *run =
      ms_stages_format_run (first_odd + (diagonal % 2 == 0 ? 1 : -1), 2, order - odd);
  MsNumberText last_odd;

  return g_strdup_printf (diagonal == 0
                              ? _ ("Now the even numbers. From %s, go on up and right with %s. "
                                   "Past an edge, come back in at the opposite one.")
                              : _ ("From %s, go on up and right with %s."),
                          ms_number_format (first_odd + 2 * (gint64) (odd - 1), 1, &last_odd), run);
}

static char *
explain_stage (const MsStage *stage)
{
  int order = stage->recipe.order;
  int diagonal = (int) (stage->number - 1) % order;

  return stage->number <= order ? explain_odd_numbers (order, diagonal)
                                : explain_even_numbers (order, diagonal);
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
  .stages = &(const MsStages){ count_stages, arrange_stage, explain_stage, get_in_stage },
};
