/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"
#include "core/ms-sentences.h"

#define IRREGULAR_DIGITS 9

/* Where 3 divides N, a diagonal meets only every third digit. This shuffles the digits within their
 * triples so that each of the three classes has the same sum. */
static int
balance (int order, int digit)
{
  int triple = digit / 3;
  int place = digit % 3;

  if (order % 3 != 0)
    return digit;
  if (digit < IRREGULAR_DIGITS)
    return 3 * triple + (triple + place) % 3;
  return 3 * triple + (triple % 2 == 1 ? place : 2 - place);
}

static gboolean
pandiagonal_takes (int order)
{
  return (ms_is_odd (order) && order >= 5) || ms_is_doubly_even (order);
}

static gint64
pandiagonal_get (int order, int row, int column)
{
  if (!ms_is_odd (order))
    return ms_method_most_perfect.get (order, row, column);
  return ms_join_digits (order, balance (order, ms_mod (row + 2 * column, order)),
                         balance (order, ms_mod (row - 2 * column, order)));
}

static int
pandiagonal_count_run (int order, int row, int column)
{
  int high = ms_mod (row + 2 * column, order);
  int low = ms_mod (row - 2 * column, order);

  if (!ms_is_odd (order))
    return ms_method_most_perfect.count_run (order, row, column);
  if (MIN (high, low) < IRREGULAR_DIGITS)
    return 1;
  return MIN (ms_count_until_wrap (order, high, 2),
              ms_count_until_wrap (order, low - IRREGULAR_DIGITS, -2));
}

/* By hand: two grids of digits, each with a second stage if it needs balancing. */

static int
count_stages_of_grid (int order)
{
  return order % 3 == 0 ? 2 : 1;
}

static gint64
count_stages (int order)
{
  return 2 * count_stages_of_grid (order) + 1;
}

static gboolean
is_balancing (const MsStage *stage)
{
  return (stage->number - 1) % count_stages_of_grid (stage->recipe.order) == 1;
}

static void
arrange_stage (MsStage *stage)
{
  stage->holds_digits = stage->number < count_stages (stage->recipe.order);
}

static char *
explain_stage (const MsStage *stage)
{
  int order = stage->recipe.order;

  if (!stage->holds_digits)
    return ms_stages_explain_joining (order);
  if (stage->number == 1)
    return g_strdup_printf (
        _ ("Make a grid of digits, with 0 at the top left. Add 1 going down and 2 going right, "
           "where 0 comes after %d. Equal digits lie a knight’s move apart."),
        order - 1);
  if (!is_balancing (stage))
    return g_strdup (_ ("Make a second grid in the same way, but take 2 away going right."));
  if (stage->number > 2)
    return g_strdup (_ ("Change its digits as in the first grid."));
  return ms_sentences_join (
      _ ("As 3 divides N, some diagonals meet only every third digit. To even them out, change 3, "
         "4, 5 to 4, 5, 3 and 6, 7, 8 to 8, 6, 7."),
      order > IRREGULAR_DIGITS
          ? _ ("From 12 on, swap each multiple of 6 with the digit 2 above it.")
          : NULL);
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  int slope = stage->number <= count_stages_of_grid (order) ? 2 : -2;
  int digit = ms_mod (row + slope * column, order);

  if (!stage->holds_digits)
    return (MsStageCell){ pandiagonal_get (order, row, column) };
  if (is_balancing (stage))
    return (MsStageCell){ balance (order, digit), balance (order, digit) != digit };
  return (MsStageCell){ digit, digit == 0 };
}

static const MsStages *
pandiagonal_choose_stages (int order)
{
  static const MsStages stages = { count_stages, arrange_stage, explain_stage, get_in_stage };

  return ms_is_odd (order) ? &stages : ms_method_most_perfect.stages;
}

const MsMethod ms_method_pandiagonal = {
  .id = "pandiagonal",
  .name = N_ ("Pandiagonal"),
  .description = N_ ("Lay two grids of knight’s moves over each other, so that the diagonals that "
                     "wrap around add up too. Multiples of 4 get the most-perfect square."),
  .orders = N_ ("Pandiagonal squares of 1 to N² exist for odd N from 5 and for multiples of 4."),
  .scope = N_ ("Odd orders from 5, multiples of 4"),
  .takes = pandiagonal_takes,
  .get = pandiagonal_get,
  .period = 6,
  .count_run = pandiagonal_count_run,
  .choose_stages = pandiagonal_choose_stages,
};
