/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-method.h"
#include "core/ms-orientation.h"

/* Everything that says which square to construct. */
typedef struct
{
  const MsMethod *method;
  int order;
  MsSequence sequence;
  MsOrientation orientation;
} MsRecipe;

#define MS_RECIPE_SIAMESE(order)                                                                   \
  ((MsRecipe){ &ms_method_siamese, (order), MS_SEQUENCE_NORMAL, MS_ORIENTATION_NONE })

/* Fails for an order that the method does not take, and for numbers that repeat or overflow. */
MsSquare *ms_recipe_build (const MsRecipe *self, GError **error);

/* TRUE for 1 to N². */
gboolean ms_recipe_has_normal_numbers (const MsRecipe *self);

/* TRUE for the contest's square, as the four rules leave it. */
gboolean ms_recipe_is_plain (const MsRecipe *self);

/* Finds @value in the recipe's square by arithmetic: a cell, or MS_CELL_NONE if it is not there.
 * FALSE means that it is there, but takes a search. */
gboolean ms_recipe_locate (const MsRecipe *self, gint64 value, MsCell *cell);
