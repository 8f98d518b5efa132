/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The squares of Octave's and MATLAB's magic(n). */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"

static gboolean
is_on_block_edge (int index)
{
  return (index + 1) % 4 < 2;
}

/* Count through the square, but backwards on the diagonals of each 4×4 block. */
static gint64
get_doubly_even (int order, int row, int column)
{
  if (is_on_block_edge (row) == is_on_block_edge (column))
    return ms_join_digits (order, order - 1 - row, order - 1 - column);
  return ms_join_digits (order, row, column);
}

/* Strachey's: four Siamese squares, with some columns of the upper and lower half exchanged. */

/* In which turn each is filled, from 0. */
static const int quarters[2][2] = { { 0, 2 }, { 3, 1 } };

static gboolean
is_exchanged (int order, int row, int column)
{
  int half = order / 2;
  int width = half / 2;
  int first = row % half == width ? 1 : 0;

  return (column >= first && column < first + width) || column > order - width;
}

static gint64
get_in_quarters (int order, int row, int column, gboolean exchanged)
{
  int half = order / 2;

  return ms_method_siamese.get (half, row % half, column % half) +
         (gint64) half * half * quarters[(row >= half) != exchanged][column >= half];
}

static gint64
get_singly_even (int order, int row, int column)
{
  return get_in_quarters (order, row, column, is_exchanged (order, row, column));
}

static int
count_singly_even_run (int order, int row, int column)
{
  int half = order / 2;
  const int edges[] = { 1, half / 2, half / 2 + 1, half, order - half / 2 + 1, order };

  return MIN (ms_method_siamese.count_run (half, row % half, column % half),
              ms_count_until_edge (column, edges, G_N_ELEMENTS (edges)));
}

static gboolean
any_takes (int order)
{
  return order != 2;
}

static gint64
any_get (int order, int row, int column)
{
  if (ms_is_odd (order))
    return ms_method_siamese.get (order, row, column);
  if (ms_is_doubly_even (order))
    return get_doubly_even (order, row, column);
  return get_singly_even (order, row, column);
}

static int
any_count_run (int order, int row, int column)
{
  if (ms_is_odd (order))
    return ms_method_siamese.count_run (order, row, column);
  return ms_is_doubly_even (order) ? order : count_singly_even_run (order, row, column);
}

/* By hand, for a multiple of 4 */

enum
{
  STAGE_COUNT = 1,
  STAGE_MARK_DIAGONALS,
  STAGE_COMPLEMENT,
};

static gint64
count_doubly_even_stages (int order)
{
  return STAGE_COMPLEMENT;
}

static void
arrange_doubly_even_stage (MsStage *stage)
{
  stage->block = stage->number > STAGE_COUNT ? 4 : 0;
}

static char *
explain_doubly_even_stage (const MsStage *stage)
{
  gint64 cells = (gint64) stage->recipe.order * stage->recipe.order;
  g_autofree char *run = ms_stages_format_run (1, 1, cells);
  MsNumberText pair;

  if (stage->number == STAGE_COUNT)
    return g_strdup_printf (_ ("Write %s in order, row by row."), run);
  if (stage->number == STAGE_MARK_DIAGONALS)
    return g_strdup (_ ("Mark both diagonals of each block of 4×4."));
  return g_strdup_printf (_ ("Take each marked number away from %s."),
                          ms_number_format (cells + 1, 1, &pair));
}

static MsStageCell
get_in_doubly_even_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  MsStageCell cell = {
    ms_join_digits (order, row, column),
    stage->number > STAGE_COUNT && is_on_block_edge (row) == is_on_block_edge (column),
  };

  if (cell.is_marked && stage->number == STAGE_COMPLEMENT)
    cell.number = (gint64) order * order + 1 - cell.number;
  return cell;
}

/* By hand, for twice an odd number. The first four stages fill the quarters. */

enum
{
  STAGE_MARK_LEFT = 5,
  STAGE_EXCHANGE_LEFT,
  STAGE_MARK_RIGHT,
  STAGE_EXCHANGE_RIGHT,
};

static gint64
count_singly_even_stages (int order)
{
  return order == 6 ? STAGE_EXCHANGE_LEFT : STAGE_EXCHANGE_RIGHT;
}

static void
arrange_singly_even_stage (MsStage *stage)
{
  int last = stage->recipe.order - 1;

  stage->block = stage->recipe.order / 2;
  stage->focus = (MsCell){ 0, stage->number >= STAGE_MARK_RIGHT ? last : 0 };
  for (int i = 0; i < 4; i++)
    if (quarters[i / 2][i % 2] + 1 == stage->number)
      stage->focus = (MsCell){ i / 2 * last, i % 2 * last };
}

static char *
explain_singly_even_stage (const MsStage *stage)
{
  int half = stage->block;
  int width = half / 2;
  MsNumberText added;

  ms_number_format ((MsWide) (stage->number - 1) * half * half, 1, &added);
  if (stage->number == 1)
    return g_strdup_printf (_ ("Fill the top left quadrant with the Siamese square of order %d."),
                            half);
  if (stage->number == 2)
    return g_strdup_printf (_ ("Copy it to the bottom right quadrant, adding %s to each number."),
                            added.text);
  if (stage->number == 3)
    return g_strdup_printf (_ ("Copy it to the top right quadrant, adding %s."), added.text);
  if (stage->number == 4)
    return g_strdup_printf (_ ("Copy it to the bottom left quadrant, adding %s."), added.text);
  if (stage->number == STAGE_MARK_LEFT)
    return g_strdup_printf (
        ngettext ("Mark %d cell at the start of each row. In rows %d and %d, skip the first cell.",
                  "Mark %d cells at the start of each row. In rows %d and %d, skip the first cell.",
                  width),
        width, width + 1, half + width + 1);
  if (stage->number == STAGE_MARK_RIGHT)
    return g_strdup_printf (ngettext ("Mark %d cell at the end of each row.",
                                      "Mark %d cells at the end of each row.", width - 1),
                            width - 1);
  return g_strdup_printf (_ ("Swap each marked cell of the upper half with the one %d rows below."),
                          half);
}

static MsStageCell
get_in_singly_even_stage (const MsStage *stage, int row, int column)
{
  int order = stage->recipe.order;
  int half = order / 2;
  int marked = column < half ? STAGE_MARK_LEFT : STAGE_MARK_RIGHT;
  gboolean moves = is_exchanged (order, row, column);
  gint64 number = get_in_quarters (order, row, column, moves && stage->number > marked);

  if (stage->number < STAGE_MARK_LEFT)
    return ms_stage_cell_filled (number, quarters[row >= half][column >= half] + 1, stage->number);
  return (MsStageCell){ number, moves && (stage->number == marked || stage->number == marked + 1) };
}

static const MsStages *
any_choose_stages (int order)
{
  static const MsStages doubly_even = { count_doubly_even_stages, arrange_doubly_even_stage,
                                        explain_doubly_even_stage, get_in_doubly_even_stage };
  static const MsStages singly_even = { count_singly_even_stages, arrange_singly_even_stage,
                                        explain_singly_even_stage, get_in_singly_even_stage };

  if (ms_is_odd (order))
    return ms_method_siamese.stages;
  return ms_is_doubly_even (order) ? &doubly_even : &singly_even;
}

const MsMethod ms_method_any = {
  .id = "any",
  .name = N_ ("Any"),
  .description = N_ ("The square of Octave’s magic(n): Siamese for odd orders, a diagonal pattern "
                     "for multiples of 4, and Strachey’s four quadrants for the rest."),
  .orders = N_ ("This method takes every order but 2."),
  .scope = N_ ("Every order but 2"),
  .takes = any_takes,
  .get = any_get,
  .period = 4,
  .count_run = any_count_run,
  .choose_stages = any_choose_stages,
};
