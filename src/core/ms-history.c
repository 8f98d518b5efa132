/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-history.h"

#include "core/ms-stored-square.h"

#define MOST_STEPS 1000

struct _MsHistory
{
  GPtrArray *squares;
  int current;
};

MsHistory *
ms_history_new (MsSquare *square)
{
  MsHistory *self = g_new0 (MsHistory, 1);

  self->squares = g_ptr_array_new_with_free_func ((GDestroyNotify) ms_square_unref);
  g_ptr_array_add (self->squares, ms_square_ref (square));
  return self;
}

void
ms_history_free (MsHistory *self)
{
  g_ptr_array_unref (self->squares);
  g_free (self);
}

MsSquare *
ms_history_get_square (MsHistory *self)
{
  return self->squares->pdata[self->current];
}

gboolean
ms_history_set_cell (MsHistory *self, MsCell cell, MsNumeral numeral, GError **error)
{
  MsSquare *old = ms_history_get_square (self);
  g_autoptr (MsSquare) edited = ms_square_with_cell (old, cell, numeral, error);

  if (edited != NULL && edited != old)
    ms_history_push (self, edited);
  return edited != NULL;
}

void
ms_history_push (MsHistory *self, MsSquare *square)
{
  ms_square_ref (square);
  g_ptr_array_set_size (self->squares, self->current + 1);
  g_ptr_array_add (self->squares, square);
  if (self->squares->len > MOST_STEPS + 1)
    g_ptr_array_remove_index (self->squares, 0);
  self->current = (int) self->squares->len - 1;
}

gboolean
ms_history_can_move (MsHistory *self, int steps)
{
  return self->current + steps >= 0 && self->current + steps < (int) self->squares->len;
}

void
ms_history_move (MsHistory *self, int steps)
{
  if (ms_history_can_move (self, steps))
    self->current += steps;
}
