/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-method.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-order.h"
#include "core/ms-square-private.h"

const MsMethod *const ms_methods[] = {
  &ms_method_siamese,
  NULL,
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

static void
built_fill_row (const MsSquare *square, int row, int column, int count, gint64 *cells)
{
  ((const BuiltSquare *) square)->method->fill_row (square->order, row, column, count, cells);
}

static const MsSquareClass built_class = {
  .get = built_get,
  .fill_row = built_fill_row,
};

int
ms_method_seek_order (const MsMethod *self, int order, int direction)
{
  for (; order >= 1 && order <= MS_ORDER_MAX; order += direction)
    if (self->takes (order))
      return order;
  return 0;
}

MsSquare *
ms_method_build (const MsMethod *self, int order, GError **error)
{
  BuiltSquare *square;

  g_return_val_if_fail (order >= 1 && order <= MS_ORDER_MAX, NULL);

  if (!self->takes (order))
    {
      g_set_error_literal (error, MS_ERROR, MS_ERROR_INVALID, _ (self->orders));
      return NULL;
    }

  square = ms_square_alloc (&built_class, sizeof *square, order);
  square->method = self;
  ms_square_set_sequence (&square->parent, MS_SEQUENCE_NORMAL);
  return &square->parent;
}
