/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-stage.h"

#include <glib/gi18n.h>

#include "core/ms-square-private.h"

typedef struct
{
  MsSquare parent;
  MsStage stage;
} StageSquare;

static const MsStages *
get_stages (const MsRecipe *recipe)
{
  /* One cell leaves a method nothing to show. */
  const MsMethod *method = recipe->order == 1 ? &ms_method_siamese : recipe->method;

  return method->stages != NULL ? method->stages : method->choose_stages (recipe->order);
}

static gboolean
is_of_method (const MsStage *self)
{
  return ms_recipe_has_normal_numbers (&self->recipe) &&
         self->recipe.orientation == MS_ORIENTATION_NONE;
}

static MsStageCell
get_cell (const MsStage *self, int row, int column)
{
  return get_stages (&self->recipe)->get (self, row - self->margin, column - self->margin);
}

static gint64
stage_get (const MsSquare *square, int row, int column)
{
  return get_cell (&((const StageSquare *) square)->stage, row, column).number;
}

static MsNumeral
stage_get_numeral (const MsSquare *square, int row, int column)
{
  MsStageCell cell = get_cell (&((const StageSquare *) square)->stage, row, column);

  return cell.letter != NULL ? ms_numeral_from_expression (g_intern_static_string (cell.letter))
                             : MS_NUMERAL_WHOLE (cell.number);
}

static const MsSquareClass stage_class = {
  .get = stage_get,
  .get_numeral = stage_get_numeral,
};

gint64
ms_stage_count (const MsRecipe *recipe)
{
  g_return_val_if_fail (recipe != NULL && recipe->method->takes (recipe->order), 1);

  return get_stages (recipe)->count (recipe->order) + !ms_recipe_has_normal_numbers (recipe) +
         (recipe->orientation != MS_ORIENTATION_NONE);
}

MsStage
ms_stage_nth (const MsRecipe *recipe, gint64 number)
{
  MsStage self = { .number = number, .focus = MS_CELL_NONE };
  const MsStages *stages;

  g_return_val_if_fail (number >= 1 && number <= ms_stage_count (recipe), self);

  stages = get_stages (recipe);
  self.recipe = *recipe;
  if (number < ms_stage_count (recipe))
    self.recipe.orientation = MS_ORIENTATION_NONE;
  if (number <= stages->count (recipe->order))
    self.recipe.sequence = MS_SEQUENCE_NORMAL;

  self.constant = ms_sequence_get_constant (self.recipe.sequence, recipe->order);
  if (is_of_method (&self) && stages->arrange != NULL)
    stages->arrange (&self);
  if (self.holds_digits)
    self.constant = (MsWide) recipe->order * (recipe->order - 1) / 2;
  return self;
}

gboolean
ms_stage_is_in_walk (const MsStage *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return get_stages (&self->recipe) == ms_method_siamese.stages;
}

char *
ms_stage_explain (const MsStage *self, MsWording wording)
{
  MsNumberText start, increment;

  g_return_val_if_fail (self != NULL && self->number > 0, NULL);

  if (self->move.number > 0)
    return ms_step_explain (&self->move, wording);
  if (is_of_method (self))
    return get_stages (&self->recipe)->explain (self);
  if (self->recipe.orientation != MS_ORIENTATION_NONE)
    /* Translators: %s is a phrase such as "mirrored left to right". */
    return g_strdup_printf (_ ("This is the same square, %s."),
                            ms_orientation_get_phrase (self->recipe.orientation));
  return g_strdup_printf (_ ("Put %s in place of 1, and add %s for each next number."),
                          ms_number_format (self->recipe.sequence.start, 1, &start),
                          ms_number_format (self->recipe.sequence.increment, 1, &increment));
}

MsSquare *
ms_stage_get_square (const MsStage *self)
{
  StageSquare *square;
  int order;

  g_return_val_if_fail (self != NULL && self->number > 0, NULL);

  if (!is_of_method (self))
    return ms_recipe_build (&self->recipe, NULL);

  order = self->recipe.order;
  square = ms_square_alloc (&stage_class, sizeof *square, order + 2 * self->margin);
  square->stage = *self;
  square->parent.has_blanks = self->number < ms_stage_count (&self->recipe);
  square->parent.smallest = self->holds_digits ? 0 : 1;
  square->parent.largest = self->holds_digits ? order - 1 : (gint64) order * order;
  square->parent.cell_width = ms_number_get_width ((gint64) order * order, 1);
  return &square->parent;
}

gboolean
ms_stage_marks (const MsStage *self, MsCell cell)
{
  g_return_val_if_fail (self != NULL && self->number > 0, FALSE);

  return is_of_method (self) && get_cell (self, cell.row, cell.column).is_marked;
}
