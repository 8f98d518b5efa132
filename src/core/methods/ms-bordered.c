/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A square of order N is one of order N - 2, inside a ring of the 2N - 2 smallest numbers and their
 * complements. Opposite cells of a ring are complements, so only its top row and left column need
 * to be found. Here k stands for the ring's kth smallest number, and -k for the complement. */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"

#define CORE_ORDER 4
/* So many cells after a corner may follow no pattern. */
#define IRREGULAR 6

typedef enum
{
  SIDE_TOP,
  SIDE_LEFT,
} Side;

/* Between the corners 1 and 2, for orders 6 and 8. */
static const int even_starts[2][2][IRREGULAR] = {
  { { 9, -3, -4, -5 }, { 6, 10, -7, -8 } },
  { { 7, 8, -3, -4, -5, -6 }, { 9, 12, 14, -10, -11, -13 } },
};

static int
get_top_corner (int order, gboolean is_right)
{
  if (ms_is_odd (order))
    return -(is_right ? 3 : 1) * (order / 2) - 1;
  return is_right ? 2 : 1;
}

static int
get_odd_side (int order, Side side, int position)
{
  int middle = order / 2;

  if (side == SIDE_TOP)
    return position <= middle ? position : -(middle + 1 + position);
  if (position < middle)
    return -(middle + 1 + position);
  return position == middle ? order : order + position;
}

/* Four consecutive numbers, with the middle two complemented, leave a line in balance. */
static int
get_even_side (int order, Side side, int position)
{
  int base = ms_is_doubly_even (order) ? 8 : 6;
  int beyond = position - 1 - (base - 2);
  int number = 2 * base - 1 + beyond + (side == SIDE_LEFT ? order - base : 0);

  if (beyond < 0)
    return even_starts[base == 8][side][position - 1];
  return (beyond + 1) % 4 < 2 ? number : -number;
}

static int
get_in_ring (int order, int row, int column)
{
  int (*get_side) (int, Side, int) = ms_is_odd (order) ? get_odd_side : get_even_side;
  int last = order - 1;

  if (row % last == 0 && column % last == 0)
    return row == 0 ? get_top_corner (order, column == last) : -get_top_corner (order, column == 0);
  if (row % last == 0)
    return (row == 0 ? 1 : -1) * get_side (order, SIDE_TOP, column);
  return (column == 0 ? 1 : -1) * get_side (order, SIDE_LEFT, row);
}

static gboolean
bordered_takes (int order)
{
  return order >= 3;
}

static gint64
bordered_get (int order, int row, int column)
{
  int core = ms_is_odd (order) ? 1 : CORE_ORDER;
  int depth = MIN (MIN (MIN (row, column), order - 1 - MAX (row, column)), (order - core) / 2);
  int inner = order - 2 * depth;
  gint64 outside = ((gint64) order * order - (gint64) inner * inner) / 2;
  int number;

  if (inner == core)
    return outside + ms_method_any.get (core, row - depth, column - depth);
  number = get_in_ring (inner, row - depth, column - depth);
  return number > 0 ? outside + number : (gint64) order * order + 1 - outside + number;
}

/* A row crosses the left sides of the outer rings, runs along one ring, and crosses them again. */
static int
bordered_count_run (int order, int row, int column)
{
  int depth = MIN (row, order - 1 - row);
  int crossed = MIN (depth, row - IRREGULAR);
  int corner = order - 1 - depth;
  const int edges[] = { MIN (order / 2 + 1, corner), corner };

  if (column < crossed)
    return crossed - column;
  if (column >= order - crossed)
    return order - column;
  if (column > depth + IRREGULAR && column < corner)
    return ms_count_until_edge (column, edges, G_N_ELEMENTS (edges));
  return 1;
}

/* By hand: the core, and then a stage for each ring. */

static gint64
count_stages (int order)
{
  return (order - (ms_is_odd (order) ? 1 : CORE_ORDER)) / 2 + 1;
}

/* How many rings are still to come. */
static int
get_depth (const MsStage *stage)
{
  return (int) (count_stages (stage->recipe.order) - stage->number);
}

static void
arrange_stage (MsStage *stage)
{
  stage->focus = (MsCell){ get_depth (stage), get_depth (stage) };
}

static char *
explain_stage (const MsStage *stage)
{
  gint64 order = stage->recipe.order;
  gint64 inner = order - 2 * (gint64) get_depth (stage);
  gint64 first = (order * order - inner * inner) / 2 + 1;
  gint64 pairs = 2 * inner - 2;
  g_autofree char *small =
      ms_stages_format_run (first, 1, stage->number == 1 ? inner * inner : pairs);
  g_autofree char *large = ms_stages_format_run (order * order + 2 - first - pairs, 1, pairs);
  MsNumberText pair, line;

  if (inner == 1)
    return g_strdup_printf (_ ("Put the middle number, %s, in the centre."), small);
  if (stage->number == 1)
    return g_strdup_printf (_ ("Put a magic square of order 4 in the centre, made of %s."), small);
  return g_strdup_printf (
      _ ("Add a ring of %s and %s. Opposite cells add up to %s, and each side to %s."), small,
      large, ms_number_format (order * order + 1, 1, &pair),
      ms_number_format ((MsWide) inner * (order * order + 1) / 2, 1, &line));
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  int depth = MIN (MIN (row, column), order - 1 - MAX (row, column));

  return ms_stage_cell_filled (bordered_get (order, row, column),
                               MAX (count_stages (order) - depth, 1), stage->number);
}

static const MsStages *
bordered_get_stages (int order)
{
  static const MsStages stages = { count_stages, arrange_stage, explain_stage, get_in_stage };

  return &stages;
}

const MsMethod ms_method_bordered = {
  .id = "bordered",
  .name = N_ ("Bordered"),
  .description = N_ ("Put a ring of the smallest and the largest numbers around a smaller magic "
                     "square, again and again. It stays magic as the rings are taken off."),
  .orders = N_ ("A bordered square needs N to be 3 or more."),
  .scope = N_ ("Every order from 3"),
  .takes = bordered_takes,
  .get = bordered_get,
  .period = 4,
  .count_run = bordered_count_run,
  .has_curved_runs = TRUE,
  .get_stages = bordered_get_stages,
};
