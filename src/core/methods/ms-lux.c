/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/methods/ms-stages.h"
#include "core/ms-sentences.h"

typedef enum
{
  LETTER_L,
  LETTER_U,
  LETTER_X,
} Letter;

static const char *const names[] = { "L", "U", "X" };

/* The order in which a pen that draws the letter visits a block's cells. */
static const int strokes[][2][2] = {
  [LETTER_L] = { { 4, 1 }, { 2, 3 } },
  [LETTER_U] = { { 1, 4 }, { 2, 3 } },
  [LETTER_X] = { { 1, 4 }, { 3, 2 } },
};

/* Ls down to the middle row, a row of Us, then Xs; the middle U changes places with the L above. */
static Letter
get_letter (int blocks, int row, int column)
{
  int middle = blocks / 2;

  if (row < middle)
    return LETTER_L;
  if (row > middle + 1)
    return LETTER_X;
  return (row == middle) == (column == middle) ? LETTER_U : LETTER_L;
}

static gboolean
lux_takes (int order)
{
  return order % 4 == 2 && order >= 6;
}

static gint64
lux_get (int order, int row, int column)
{
  return 4 * (ms_method_siamese.get (order / 2, row / 2, column / 2) - 1) +
         strokes[get_letter (order / 2, row / 2, column / 2)][row % 2][column % 2];
}

static int
lux_count_run (int order, int row, int column)
{
  const int edges[] = { order / 2 - 1, order / 2 + 1, order };
  int blocks = ms_method_siamese.count_run (order / 2, row / 2, column / 2);

  return MIN (2 * blocks - column % 2, ms_count_until_edge (column, edges, G_N_ELEMENTS (edges)));
}

/* By hand: two stages for the letters, and then one for each block. */

#define LETTER_STAGES 2

static gint64
count_stages (int order)
{
  return LETTER_STAGES + (gint64) order * order / 4;
}

static void
arrange_stage (MsStage *stage)
{
  int blocks = stage->recipe.order / 2;
  MsCell block = { blocks / 2, blocks / 2 };

  if (stage->number > LETTER_STAGES)
    block = ms_walk_get_cell (blocks, stage->number - LETTER_STAGES);
  stage->block = 2;
  stage->focus = (MsCell){ 2 * block.row + 1, 2 * block.column + 1 };
}

static const char *
explain_move (MsStep move)
{
  if (move.rule == MS_RULE_START)
    return _ ("Start with the middle block of the first row.");
  if (!ms_cell_is_none (move.blocked))
    return _ ("The block up and right is full, so go one down.");
  return move.rule == MS_RULE_ELSEWHERE ? _ ("Go one block up and right.")
                                        : _ ("Go one block up and right, around the edge.");
}

static char *
explain_block (int blocks, gint64 turn)
{
  MsStep move = ms_walk_get_step (blocks, turn);
  Letter letter = get_letter (blocks, move.to.row, move.to.column);
  g_autofree char *run = ms_stages_format_run (4 * turn - 3, 1, 4);
  g_autofree char *filling = g_strdup_printf (
      letter == LETTER_L ? _ ("Write %s as an L: top right, bottom left, bottom right, top left.")
      : letter == LETTER_U
          ? _ ("Write %s as a U: top left, bottom left, bottom right, top right.")
          : _ ("Write %s as an X: top left, bottom right, bottom left, top right."),
      run);

  return ms_sentences_join (explain_move (move), filling);
}

static char *
explain_stage (const MsStage *stage)
{
  if (stage->number == 1)
    return g_strdup (_ ("Divide the square into blocks of 2×2. The rows of blocks down to the "
                        "middle one get an L, the next a U, and any others an X."));
  if (stage->number == 2)
    return g_strdup (_ ("Swap the middle U with the L above it. Now visit the blocks in the "
                        "Siamese order."));
  return explain_block (stage->recipe.order / 2, stage->number - LETTER_STAGES);
}

static MsStageCell
get_in_stage (const MsStage *stage, int row, int column)
{
  int blocks = stage->recipe.order / 2;
  int below_middle = row / 2 - blocks / 2;
  gboolean is_swapped = column / 2 == blocks / 2 && (below_middle == 0 || below_middle == 1);
  gint64 filled = LETTER_STAGES + ms_method_siamese.get (blocks, row / 2, column / 2);
  Letter letter = get_letter (blocks, row / 2, stage->number == 1 ? 0 : column / 2);

  if (filled <= stage->number)
    return ms_stage_cell_filled (lux_get (stage->recipe.order, row, column), filled, stage->number);
  return (MsStageCell){ MS_BLANK, stage->number == 2 && is_swapped, names[letter] };
}

const MsMethod ms_method_lux = {
  .id = "lux",
  .name = N_ ("Conway’s LUX"),
  .description = N_ ("Visit blocks of 2×2 cells in the Siamese order, and fill each as if drawing "
                     "the letter L, U or X."),
  .orders = N_ ("The LUX method needs N to be twice an odd number: 6, 10, 14 and so on."),
  .scope = N_ ("Orders 6, 10, 14 and so on"),
  .takes = lux_takes,
  .get = lux_get,
  .period = 2,
  .count_run = lux_count_run,
  .stages = &(const MsStages){ count_stages, arrange_stage, explain_stage, get_in_stage },
};
