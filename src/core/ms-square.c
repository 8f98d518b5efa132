/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-square-private.h"

gpointer
ms_square_alloc (const MsSquareClass *klass, gsize size, int order)
{
  MsSquare *self = g_atomic_rc_box_alloc0 (size);

  self->klass = klass;
  self->order = order;
  self->denominator = 1;
  return self;
}

void
ms_square_set_sequence (MsSquare *self, MsSequence sequence)
{
  gint64 last = (gint64) ms_sequence_get_term (sequence, (gint64) self->order * self->order - 1);

  self->sequence = sequence;
  self->smallest = MIN (sequence.start, last);
  self->largest = MAX (sequence.start, last);
  self->cell_width = MAX (ms_number_get_width (sequence.start, 1), ms_number_get_width (last, 1));
}

gpointer
ms_wrapper_square_alloc (const MsSquareClass *klass, gsize size, MsSquare *inner)
{
  MsWrapperSquare *self = ms_square_alloc (klass, size, inner->order);

  self->parent = *inner;
  self->parent.klass = klass;
  self->inner = ms_square_ref (inner);
  return self;
}

void
ms_wrapper_square_clear (MsSquare *self)
{
  ms_square_unref (((MsWrapperSquare *) self)->inner);
}

MsSquare *
ms_square_ref (const MsSquare *self)
{
  return g_atomic_rc_box_acquire ((MsSquare *) self);
}

static void
clear_square (gpointer data)
{
  MsSquare *self = data;

  if (self->klass->clear != NULL)
    self->klass->clear (self);
}

void
ms_square_unref (MsSquare *self)
{
  g_atomic_rc_box_release_full (self, clear_square);
}

int
ms_square_get_order (const MsSquare *self)
{
  return self->order;
}

gint64
ms_square_get_denominator (const MsSquare *self)
{
  return self->denominator;
}

gboolean
ms_square_has_blanks (const MsSquare *self)
{
  return self->has_blanks;
}

gboolean
ms_square_has_expressions (const MsSquare *self)
{
  return self->has_expressions;
}

gboolean
ms_square_has_fractions (const MsSquare *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (int row = 0; self->denominator > 1 && row < self->order; row++)
    for (int column = 0; column < self->order; column++)
      if (ms_square_get_numeral (self, row, column).is_fraction)
        return TRUE;
  return FALSE;
}

gint64
ms_square_get_smallest (const MsSquare *self)
{
  return self->smallest;
}

gint64
ms_square_get_largest (const MsSquare *self)
{
  return self->largest;
}

int
ms_square_get_cell_width (const MsSquare *self)
{
  return self->cell_width;
}

gboolean
ms_square_get_sequence (const MsSquare *self, MsSequence *sequence)
{
  g_return_val_if_fail (self != NULL && sequence != NULL, FALSE);

  *sequence = self->sequence;
  return self->sequence.increment != 0;
}

gint64
ms_square_get (const MsSquare *self, int row, int column)
{
  g_assert (row >= 0 && row < self->order && column >= 0 && column < self->order);

  return self->klass->get (self, row, column);
}

void
ms_square_fill_row (const MsSquare *self, int row, int column, int count, gint64 *cells)
{
  g_assert (row >= 0 && row < self->order && column >= 0 && column + count <= self->order);

  if (self->klass->fill_row != NULL)
    self->klass->fill_row (self, row, column, count, cells);
  else
    for (int i = 0; i < count; i++)
      cells[i] = self->klass->get (self, row, column + i);
}

MsNumeral
ms_square_get_numeral (const MsSquare *self, int row, int column)
{
  if ((self->denominator != 1 || self->has_blanks) && self->klass->get_numeral != NULL)
    return self->klass->get_numeral (self, row, column);
  return ms_numeral_reduce (ms_square_get (self, row, column), self->denominator);
}

const char *
ms_square_format_cell (const MsSquare *self, int row, int column, MsNumberText *buffer)
{
  return ms_numeral_format (ms_square_get_numeral (self, row, column), buffer);
}
