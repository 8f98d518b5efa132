/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-history.h"

#include "core/ms-stored-square.h"

#define MOST_STEPS 1000

typedef struct
{
  MsSquare *square;
  GBytes *note;
} Step;

struct _MsHistory
{
  GArray *steps;
  int current;
};

static void
step_clear (gpointer data)
{
  Step *step = data;

  ms_square_unref (step->square);
  g_clear_pointer (&step->note, g_bytes_unref);
}

MsHistory *
ms_history_new (MsSquare *square)
{
  g_return_val_if_fail (square != NULL, NULL);

  MsHistory *self = g_new0 (MsHistory, 1);
  Step first = { ms_square_ref (square) };

  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, step_clear);
  g_array_append_val (self->steps, first);
  return self;
}

void
ms_history_free (MsHistory *self)
{
  g_array_unref (self->steps);
  g_free (self);
}

MsSquare *
ms_history_get_square (MsHistory *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_array_index (self->steps, Step, self->current).square;
}

gboolean
ms_history_set_cell (MsHistory *self, MsCell cell, MsNumeral numeral, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  MsSquare *old = ms_history_get_square (self);
  g_autoptr (MsSquare) edited = ms_square_with_cell (old, cell, numeral, error);

  if (edited != NULL && edited != old)
    ms_history_push (self, edited);
  return edited != NULL;
}

void
ms_history_push (MsHistory *self, MsSquare *square)
{
  g_return_if_fail (self != NULL && square != NULL);

  GBytes *note = ms_history_get_note (self);

  ms_history_push_with_note (self, square, note != NULL ? g_bytes_ref (note) : NULL);
}

GBytes *
ms_history_get_note (MsHistory *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_array_index (self->steps, Step, self->current).note;
}

void
ms_history_push_with_note (MsHistory *self, MsSquare *square, GBytes *note)
{
  g_return_if_fail (self != NULL && square != NULL);

  Step step = { ms_square_ref (square), note };

  g_array_set_size (self->steps, self->current + 1);
  g_array_append_val (self->steps, step);
  if (self->steps->len > MOST_STEPS + 1)
    g_array_remove_index (self->steps, 0);
  self->current = (int) self->steps->len - 1;
}

gboolean
ms_history_can_move (MsHistory *self, int steps)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->current + steps >= 0 && self->current + steps < (int) self->steps->len;
}

void
ms_history_move (MsHistory *self, int steps)
{
  g_return_if_fail (self != NULL);

  if (ms_history_can_move (self, steps))
    self->current += steps;
}
