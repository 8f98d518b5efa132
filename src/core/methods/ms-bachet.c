/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"

/* From the centre, a step up and right adds 1 and a step up and left adds N. A step straight
 * across is half of each, and modulo an odd N, halving is multiplying by (N + 1) / 2. */

static int
get_digit (int order, int double_steps)
{
  return ms_mod (order / 2 + (gint64) (order + 1) / 2 * double_steps, order);
}

static int
get_high (int order, int row, int column)
{
  return get_digit (order, order - 1 - row - column);
}

static int
get_low (int order, int row, int column)
{
  return get_digit (order, column - row);
}

static gint64
bachet_get (int order, int row, int column)
{
  return ms_join_digits (order, get_high (order, row, column), get_low (order, row, column));
}

static int
count_pairs (int order, int row, int column)
{
  return MIN (ms_count_until_wrap (order, get_high (order, row, column), -1),
              ms_count_until_wrap (order, get_low (order, row, column), 1));
}

static int
bachet_count_run (int order, int row, int column)
{
  return 2 * MIN (count_pairs (order, row, column), count_pairs (order, row, column + 1));
}

/* By hand: a stage for each diagonal, one for each corner, and one without the margin. */

/* On which side of the square each lies. */
static const MsCell corners[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };

#define N_CORNERS ((int) G_N_ELEMENTS (corners))

static gint64
count_stages (int order)
{
  return order + N_CORNERS + 1;
}

static void
arrange_stage (MsStage *stage)
{
  int order = stage->recipe.order;
  int done = (int) stage->number - 1;

  if (stage->number == count_stages (order))
    return;
  stage->margin = order / 2;
  stage->block = order;
  if (done < order)
    stage->focus = (MsCell){ 2 * order - 2 - done, order - 1 - done };
  else
    stage->focus = (MsCell){ order - 1 - corners[done - order].row * (order / 2),
                             order - 1 - corners[done - order].column * (order / 2) };
}

static char *
explain_stage (const MsStage *stage)
{
  int order = stage->recipe.order;
  int done = (int) stage->number - 1;
  g_autofree char *run = ms_stages_format_run ((gint64) done * order + 1, 1, order);
  MsNumberText start;

  if (done == 0)
    return g_strdup_printf (
        ngettext ("Start outside the square, %d cell below the middle of its last row. Write %s up "
                  "and to the right.",
                  "Start outside the square, %d cells below the middle of its last row. Write %s "
                  "up and to the right.",
                  order / 2),
        order / 2, run);
  if (done < order)
    return g_strdup_printf (_ ("Start one cell up and left of %s, and write %s in the same way."),
                            ms_number_format ((gint64) (done - 1) * order + 1, 1, &start), run);
  switch (done - order)
    {
    case 0:
      return g_strdup_printf (
          _ ("The numbers form a diamond. Slide those above the square down by %d rows."), order);
    case 1:
      return g_strdup_printf (_ ("Slide the numbers below the square up by %d rows."), order);
    case 2:
      return g_strdup_printf (_ ("Slide the numbers on its left to the right by %d columns."),
                              order);
    case 3:
      return g_strdup_printf (_ ("Slide the numbers on its right to the left by %d columns."),
                              order);
    default:
      return g_strdup (_ ("No number is left outside, and the square is magic."));
    }
}

static MsStageCell
get_in_diamond (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  int diagonal = order - 1 - (row + column) / 2;
  int place = order / 2 + (column - row) / 2;

  if ((row + column) % 2 != 0 || MIN (diagonal, place) < 0 || MAX (diagonal, place) >= order)
    return MS_STAGE_BLANK;
  return ms_stage_cell_filled (ms_join_digits (order, diagonal, place), diagonal + 1,
                               stage->number);
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  MsCell side = { (row >= order) - (row < 0), (column >= order) - (column < 0) };

  for (int i = 0; i < N_CORNERS && order + i < stage->number; i++)
    {
      MsStageCell slid =
          get_in_diamond (stage, row + corners[i].row * order, column + corners[i].column * order);

      if (ms_cell_equal (side, corners[i]))
        return MS_STAGE_BLANK;
      if (side.row == 0 && side.column == 0 && slid.number != MS_BLANK)
        return ms_stage_cell_filled (slid.number, order + i + 1, stage->number);
    }
  return get_in_diamond (stage, row, column);
}

const MsMethod ms_method_bachet = {
  .id = "bachet",
  .name = N_ ("Bachet"),
  .description = N_ ("Write the numbers in order along the diagonals of a diamond, then slide the "
                     "four corners that stick out to the opposite side."),
  .orders = N_ ("Bachet’s method needs an odd N, so that the diamond has a centre."),
  .scope = N_ ("Odd orders"),
  .takes = ms_is_odd,
  .get = bachet_get,
  .period = 2,
  .count_run = bachet_count_run,
  .stages = &(const MsStages){ count_stages, arrange_stage, explain_stage, get_in_stage },
};
