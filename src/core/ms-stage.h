/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-recipe.h"
#include "core/ms-walk.h"

/* One step in the making of a recipe's square: a sentence, the square so far, and the cells that
 * the sentence is about. The method's own stages come first, and then one each for other numbers
 * and for an orientation. Nothing is stored, so any stage of any order is at hand at once. */
typedef struct
{
  MsRecipe recipe;       /* as much of it as has been reached */
  gint64 number;         /* from 1 */
  MsStep move;           /* in the Siamese walk; or else its number is 0 */
  MsCell focus;          /* a cell that should be in view */
  int margin;            /* rows and columns around the square, which cells count from */
  int block;             /* the side of the blocks that it is divided into, or 0 */
  gboolean holds_digits; /* 0 to N - 1, and not yet numbers */
  MsWide constant;       /* what a line that is right adds up to */
} MsStage;

/* @recipe must be one that ms_recipe_build() takes. */
gint64 ms_stage_count (const MsRecipe *recipe);
MsStage ms_stage_nth (const MsRecipe *recipe, gint64 number);

/* Whether the method is the Siamese walk, with a stage for each number. */
gboolean ms_stage_is_in_walk (const MsStage *self);

/* @wording matters only in the walk. */
char *ms_stage_explain (const MsStage *self, MsWording wording);

/* With its margin. */
MsSquare *ms_stage_get_square (const MsStage *self);

/* Whether the stage fills, moves or marks @cell of that square. */
gboolean ms_stage_marks (const MsStage *self, MsCell cell);
