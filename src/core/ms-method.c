/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-method.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-order.h"
#include "core/ms-square-private.h"
#include "core/ms-vectorized.h"

#define LANES 4

const MsMethod *const ms_methods[] = {
  &ms_method_siamese,      &ms_method_any,
  &ms_method_bachet,       &ms_method_lozenge,
  &ms_method_lux,          &ms_method_pandiagonal,
  &ms_method_most_perfect, &ms_method_bordered,
  &ms_method_composite,    NULL,
};

typedef struct
{
  MsSquare parent;
  const MsMethod *method;
} BuiltSquare;

static gint64
built_get (const MsSquare *square, int row, int column)
{
  return ((const BuiltSquare *) square)->method->get (square->order, row, column);
}

static inline void
fill_progression (gint64 *cells, int count, int stride, gint64 value, gint64 step)
{
#pragma GCC unroll 4
  for (int i = 0; i < count; i += stride, value += step)
    cells[i] = value;
}

static void
fill_curve (gint64 *cells, int count, int stride, gint64 value, gint64 step, gint64 bend)
{
  for (int i = 0; i < count; i += stride, value += step, step += bend)
    cells[i] = value;
}

/* Four progressions in turn, which the processor adds at once. */
static inline void
fill_fours (const MsSquare *square, MsCell first, int count, gint64 *cells)
{
  gint64 values[LANES], steps[LANES];
  int done;

  for (int i = 0; i < LANES; i++)
    {
      values[i] = built_get (square, first.row, first.column + i);
      steps[i] = built_get (square, first.row, first.column + LANES + i) - values[i];
    }
  for (done = 0; done + LANES <= count; done += LANES)
#pragma GCC unroll 4
    for (int i = 0; i < LANES; i++)
      {
        cells[done + i] = values[i];
        values[i] += steps[i];
      }
  for (int i = 0; done + i < count; i++)
    cells[done + i] = values[i];
}

/* Two cells of each progression come from the formula, and the rest by additions. */
MS_VECTORIZED static void
fill_run (const MsSquare *square, MsCell first, int count, gint64 *cells)
{
  const MsMethod *method = ((const BuiltSquare *) square)->method;
  int period = method->period;

  if (period == LANES && count >= 2 * LANES && !method->has_curved_runs)
    {
      fill_fours (square, first, count, cells);
      return;
    }
  for (int phase = 0; phase < MIN (period, count); phase++)
    {
      int column = first.column + phase;
      gint64 value = built_get (square, first.row, column);
      gint64 step =
          phase + period < count ? built_get (square, first.row, column + period) - value : 0;

      if (method->has_curved_runs && phase + 2 * period < count)
        fill_curve (cells + phase, count - phase, period, value, step,
                    built_get (square, first.row, column + 2 * period) - value - 2 * step);
      /* With a constant stride, the compiler fills several cells at a time. */
      else if (period == 1)
        fill_progression (cells, count, 1, value, step);
      else
        fill_progression (cells + phase, count - phase, period, value, step);
    }
}

static void
built_fill_row (const MsSquare *square, int row, int column, int count, gint64 *cells)
{
  const MsMethod *method = ((const BuiltSquare *) square)->method;

  for (int done = 0, run; done < count; done += run)
    {
      run = method->count_run (square->order, row, column + done);
      run = MIN (run, count - done);
      fill_run (square, (MsCell){ row, column + done }, run, cells + done);
    }
}

static const MsSquareClass built_class = {
  .get = built_get,
  .fill_row = built_fill_row,
};

const char *
ms_method_get_id (int index)
{
  g_return_val_if_fail (index >= 0 && index < (int) G_N_ELEMENTS (ms_methods), NULL);

  return ms_methods[index] != NULL ? ms_methods[index]->id : NULL;
}

const char *
ms_method_explain_refusal (const MsMethod *self, int order)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (ms_method_any.takes (order))
    return _ (self->orders);
  return _ ("There is no magic square of order 2, by any method: its sums would force "
            "all four numbers to be equal.");
}

static void
refuse (const MsMethod *self, int order, GError **error)
{
  const char *reason = ms_method_explain_refusal (self, order);
  g_autoptr (GString) others = g_string_new (NULL);

  for (int i = 0; ms_methods[i] != NULL; i++)
    if (ms_methods[i]->takes (order))
      g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "", ms_methods[i]->id);

  if (others->len == 0)
    ms_error_invalid (error, "%s", reason);
  else
    /* Translators: the first %s is a sentence, and the second a list. */
    ms_error_invalid (error, _ ("%s Methods for order %d: %s."), reason, order, others->str);
}

int
ms_method_seek_order (const MsMethod *self, int order, int direction)
{
  g_return_val_if_fail (self != NULL && ABS (direction) == 1, 0);

  for (; order >= 1 && order <= MS_ORDER_MAX; order += direction)
    if (self->takes (order))
      return order;
  return 0;
}

MsSquare *
ms_method_build (const MsMethod *self, int order, GError **error)
{
  BuiltSquare *square;

  g_return_val_if_fail (self != NULL && order >= 1 && order <= MS_ORDER_MAX, NULL);

  if (!self->takes (order))
    {
      refuse (self, order, error);
      return NULL;
    }

  square = ms_square_alloc (&built_class, sizeof *square, order);
  square->method = self;
  ms_square_set_sequence (&square->parent, MS_SEQUENCE_NORMAL);
  return &square->parent;
}
