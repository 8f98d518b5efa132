/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/methods/ms-stages.h"

/* The stages of a recipe, each with a sentence, the square so far, and the cells that the sentence
 * is about. The method's own come first, and then one each for other numbers and for an
 * orientation. Nothing is stored, so any stage of any order is at hand at once. */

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
