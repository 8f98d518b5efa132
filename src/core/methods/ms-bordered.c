/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A square of order N is one of order N - 2, inside a ring of the 2N - 2 smallest numbers and their
 * complements. Opposite cells of a ring are complements, so only its top row and left column need
 * to be found. Here k stands for the ring's kth smallest number, and -k for the complement. */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"
#include "core/ms-sentences.h"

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

/* The even order whose ring starts this one. */
static int
get_base (int order)
{
  return ms_is_doubly_even (order) ? 8 : 6;
}

/* Four consecutive numbers, with the middle two complemented, leave a line in balance. */
static int
get_even_side (int order, Side side, int position)
{
  int base = get_base (order);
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

static int
get_core (int order)
{
  return ms_is_odd (order) ? 1 : CORE_ORDER;
}

/* How many rings lie around the cell's own, or around the core. */
static int
get_depth (int order, int row, int column)
{
  return MIN (MIN (MIN (row, column), order - 1 - MAX (row, column)),
              (order - get_core (order)) / 2);
}

/* How many small numbers the rings around a square of order @inner use. */
static gint64
count_outside (int order, int inner)
{
  return ((gint64) order * order - (gint64) inner * inner) / 2;
}

static gint64
bordered_get (int order, int row, int column)
{
  int core = get_core (order);
  int depth = get_depth (order, row, column);
  int inner = order - 2 * depth;
  gint64 outside = count_outside (order, inner);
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

/* By hand: the core, and then these stages for each ring. All but the last place its small numbers.
 * A core of order 4 has the last two: it is counted through, and its diagonals are complemented. */

typedef enum
{
  PART_CORNERS,
  PART_COLUMNS,
  PART_ROWS,
  PART_COMPLEMENTS,
  N_PARTS,
} Part;

typedef struct
{
  int order; /* of the square that the ring closes */
  gint64 outside;
  Part part;
} Progress;

static gint64
get_stage_number (int order, int inner, Part part)
{
  int skipped = ms_is_odd (order) ? PART_COMPLEMENTS : PART_ROWS;

  return (gint64) (inner - get_core (order)) / 2 * N_PARTS + part - skipped + 1;
}

static gint64
count_stages (int order)
{
  return get_stage_number (order, order, PART_COMPLEMENTS);
}

static Progress
get_progress (const MsStage *stage)
{
  int order = stage->recipe.order;
  int left = (int) (count_stages (order) - stage->number);
  int inner = order - 2 * (left / N_PARTS);

  return (Progress){ inner, count_outside (order, inner), PART_COMPLEMENTS - left % N_PARTS };
}

static void
arrange_stage (MsStage *stage)
{
  Progress ring = get_progress (stage);
  int depth = (stage->recipe.order - ring.order) / 2;
  gboolean is_at_bottom = ring.part == PART_CORNERS && ms_is_odd (ring.order);

  stage->focus = (MsCell){ is_at_bottom ? depth + ring.order - 1 : depth, depth };
}

/* @count of the ring's small numbers, from its @first on. */
static char *
list_run (Progress ring, int first, int count)
{
  return ms_stages_format_run (ring.outside + first, 1, count);
}

static char *
explain_top_and_bottom (const char *top, const char *bottom)
{
  return g_strdup_printf (_ ("Write %s along its top, next to the left corner. From the next "
                             "column on, write %s along its bottom."),
                          top, bottom);
}

static char *
explain_odd_side (Progress ring)
{
  int middle = ring.order / 2;
  g_autofree char *top = list_run (ring, 1, middle);
  g_autofree char *right = list_run (ring, middle + 2, middle - 1);
  g_autofree char *left = list_run (ring, ring.order, 1);
  g_autofree char *bottom = list_run (ring, ring.order + 1, middle - 1);
  g_autofree char *lower_left = list_run (ring, 3 * middle + 2, middle - 1);

  if (middle == 1)
    return ring.part == PART_COLUMNS
               ? g_strdup_printf (_ ("Put %s in the middle of its top."), top)
               : g_strdup_printf (_ ("Put %s in the middle of its left side."), left);
  if (ring.part == PART_COLUMNS)
    return explain_top_and_bottom (top, bottom);
  return g_strdup_printf (_ ("Write %s down its right side, below the corner. Put %s in the middle "
                             "of its left side, and %s below that."),
                          right, left, lower_left);
}

/* The numbers of even_starts that have this @sign. */
static char *
list_even_start (Progress ring, Side side, int sign)
{
  const int *start = even_starts[get_base (ring.order) == 8][side];
  GString *list = g_string_new (NULL);

  for (int i = 0; i < IRREGULAR; i++)
    if (sign * start[i] > 0)
      g_string_append_printf (list, "%s%" G_GINT64_FORMAT, list->len > 0 ? ", " : "",
                              ring.outside + ABS (start[i]));
  return g_string_free (list, FALSE);
}

static char *
explain_even_side (Progress ring)
{
  Side side = ring.part == PART_COLUMNS ? SIDE_TOP : SIDE_LEFT;
  int base = get_base (ring.order);
  int beyond = ring.order - base;
  g_autofree char *near = list_even_start (ring, side, 1);
  g_autofree char *far = list_even_start (ring, side, -1);
  g_autofree char *run = list_run (ring, 2 * base - 1 + (side == SIDE_LEFT ? beyond : 0), beyond);
  g_autofree char *start =
      side == SIDE_TOP ? explain_top_and_bottom (near, far)
                       : g_strdup_printf (_ ("Write %s down its left side, below the corner. From "
                                             "the next row on, write %s down its right side."),
                                          near, far);
  g_autofree char *rest = g_strdup_printf (
      side == SIDE_TOP ? _ ("Go on with %s, one in each column: top, bottom, bottom, top, in turn.")
                       : _ ("Go on with %s, one in each row: left, right, right, left, in turn."),
      run);

  return ms_sentences_join (start, beyond > 0 ? rest : NULL);
}

static char *
explain_stage (const MsStage *stage)
{
  Progress ring = get_progress (stage);
  gint64 pair = (gint64) stage->recipe.order * stage->recipe.order + 1;
  int core = get_core (ring.order);
  g_autofree char *run = list_run (ring, 1, core * core);
  MsNumberText one, other;

  if (stage->number == 1)
    return g_strdup_printf (core == 1 ? _ ("Put the middle number, %s, in the centre.")
                                      : _ ("Write %s row by row in a block of 4×4 at the centre."),
                            run);
  if (ring.order == core)
    return g_strdup_printf (_ ("Take each number on the block’s diagonals away from %s."),
                            ms_number_format (pair, 1, &one));
  if (ring.part == PART_COMPLEMENTS)
    return g_strdup_printf (
        _ ("Fill each gap in the border with %s minus the number opposite; for a "
           "corner, that is across the diagonal. Each side adds up to %s."),
        ms_number_format (pair, 1, &one),
        ms_number_format ((MsWide) ring.order * pair / 2, 1, &other));
  if (ring.part == PART_CORNERS)
    return g_strdup_printf (
        core == 1
            ? _ ("Add a border. Put %s in its bottom right corner, and %s in the bottom left.")
            : _ ("Add a border. Put %s in its top left corner, and %s in the top right."),
        ms_number_format (ring.outside + ABS (get_top_corner (ring.order, FALSE)), 1, &one),
        ms_number_format (ring.outside + ABS (get_top_corner (ring.order, TRUE)), 1, &other));
  return core == 1 ? explain_odd_side (ring) : explain_even_side (ring);
}

/* @row and @column count from the corner of the ring. */
static Part
get_part (int order, int row, int column)
{
  if (order == 1 || get_in_ring (order, row, column) < 0)
    return PART_COMPLEMENTS;
  if (row % (order - 1) != 0)
    return PART_ROWS;
  return column % (order - 1) == 0 ? PART_CORNERS : PART_COLUMNS;
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  int depth = get_depth (order, row, column);
  int inner = order - 2 * depth;
  gint64 number = bordered_get (order, row, column);
  gint64 counted =
      count_outside (order, inner) + ms_join_digits (inner, row - depth, column - depth);
  Part part;

  if (inner != CORE_ORDER)
    part = get_part (inner, row - depth, column - depth);
  else if (stage->number == 1)
    return (MsStageCell){ counted, TRUE };
  else
    part = number == counted ? PART_ROWS : PART_COMPLEMENTS;
  return ms_stage_cell_filled (number, get_stage_number (order, inner, part), stage->number);
}

const MsMethod ms_method_bordered = {
  .id = "bordered",
  .name = N_ ("Bordered"),
  .description = N_ ("Put a border of the smallest and the largest numbers around a smaller magic "
                     "square, again and again. It stays magic as the borders are taken off."),
  .orders = N_ ("A bordered square needs N to be 3 or more."),
  .scope = N_ ("Every order from 3"),
  .takes = bordered_takes,
  .get = bordered_get,
  .period = 4,
  .count_run = bordered_count_run,
  .has_curved_runs = TRUE,
  .stages = &(const MsStages){ count_stages, arrange_stage, explain_stage, get_in_stage },
};
