/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-recipe.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-square-private.h"
#include "core/ms-walk.h"

static gint64
renumber (const MsSquare *square, gint64 normal)
{
  return (gint64) ms_sequence_get_term (square->sequence, normal - 1);
}

static gint64
renumbered_get (const MsSquare *square, int row, int column)
{
  return renumber (square, ms_square_get (((const MsWrapperSquare *) square)->inner, row, column));
}

static void
renumbered_fill_row (const MsSquare *square, int row, int column, int count, gint64 *cells)
{
  ms_square_fill_row (((const MsWrapperSquare *) square)->inner, row, column, count, cells);
  for (int i = 0; i < count; i++)
    cells[i] = renumber (square, cells[i]);
}

static const MsSquareClass renumbered_class = {
  .get = renumbered_get,
  .fill_row = renumbered_fill_row,
  .clear = ms_wrapper_square_clear,
};

static gboolean
check_sequence (const MsRecipe *self, GError **error)
{
  MsWide last = ms_sequence_get_term (self->sequence, (gint64) self->order * self->order - 1);
  MsNumberText text;

  if (self->sequence.increment == 0)
    return ms_error_invalid (error, _ ("The increment cannot be 0: the numbers must differ."));
  if (ABS (last) > G_MAXINT64)
    return ms_error_too_large (
        error, _ ("The last number would be %s, which overflows: a cell holds 64 bits."),
        ms_number_format (last, 1, &text));
  return TRUE;
}

gboolean
ms_recipe_has_normal_numbers (const MsRecipe *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->sequence.start == 1 && self->sequence.increment == 1;
}

MsSquare *
ms_recipe_build (const MsRecipe *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (MsSquare) normal = ms_method_build (self->method, self->order, error);
  g_autoptr (MsSquare) renumbered = NULL;

  if (normal == NULL || !check_sequence (self, error))
    return NULL;
  if (ms_recipe_has_normal_numbers (self))
    return ms_orientation_apply (self->orientation, normal);

  renumbered = ms_wrapper_square_alloc (&renumbered_class, sizeof (MsWrapperSquare), normal);
  ms_square_set_sequence (renumbered, self->sequence);
  return ms_orientation_apply (self->orientation, renumbered);
}

gboolean
ms_recipe_is_plain (const MsRecipe *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->method == &ms_method_siamese && self->orientation == MS_ORIENTATION_NONE &&
         ms_recipe_has_normal_numbers (self);
}

gboolean
ms_recipe_locate (const MsRecipe *self, gint64 value, MsCell *cell)
{
  g_return_val_if_fail (self != NULL && cell != NULL, FALSE);

  g_autoptr (MsSquare) square = ms_recipe_build (self, NULL);
  MsWide distance = (MsWide) value - self->sequence.start;
  MsWide index = distance / self->sequence.increment;
  MsCell walked;

  *cell = MS_CELL_NONE;
  if (distance % self->sequence.increment != 0 || index < 0 ||
      index >= (gint64) self->order * self->order)
    return TRUE;

  /* Any orientation of the Siamese square has it at one of these eight places. */
  walked = ms_walk_get_cell (self->order, (gint64) index + 1);
  for (MsOrientation orientation = 0; orientation < MS_N_ORIENTATIONS; orientation++)
    {
      *cell = ms_orientation_get_source (orientation, self->order, walked);
      if (ms_square_get (square, cell->row, cell->column) == value)
        return TRUE;
    }
  return FALSE;
}
