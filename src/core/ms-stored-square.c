/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-stored-square.h"

#include "core/ms-square-private.h"

typedef struct
{
  MsSquare parent;
  gint64 *cells;
} StoredSquare;

static const gint64 *
locate (const MsSquare *square, int row, int column)
{
  return ((const StoredSquare *) square)->cells + (gsize) row * square->order + column;
}

static gint64
stored_get (const MsSquare *square, int row, int column)
{
  return *locate (square, row, column);
}

static void
stored_fill_row (const MsSquare *square, int row, int column, int count, gint64 *cells)
{
  memcpy (cells, locate (square, row, column), count * sizeof *cells);
}

static void
stored_clear (MsSquare *square)
{
  g_free (((StoredSquare *) square)->cells);
}

static const MsSquareClass stored_class = {
  .get = stored_get,
  .fill_row = stored_fill_row,
  .clear = stored_clear,
};

static void
survey_cells (MsSquare *square, const gint64 *cells, gsize count)
{
  gint64 smallest = G_MAXINT64;
  gint64 largest = -G_MAXINT64;
  int width = 1;

  for (gsize i = 0; i < count; i++)
    {
      if (cells[i] == MS_BLANK)
        {
          square->has_blanks = TRUE;
          continue;
        }
      smallest = MIN (smallest, cells[i]);
      largest = MAX (largest, cells[i]);
      if (square->denominator != 1)
        width = MAX (width, ms_number_get_width (cells[i], square->denominator));
    }

  if (smallest <= largest)
    {
      square->smallest = smallest;
      square->largest = largest;
    }
  width = MAX (width, ms_number_get_width (square->smallest, square->denominator));
  square->cell_width = MAX (width, ms_number_get_width (square->largest, square->denominator));
}

MsSquare *
ms_stored_square_new (int order, const gint64 *cells, gint64 denominator)
{
  StoredSquare *self = ms_square_alloc (&stored_class, sizeof *self, order);
  gsize count = (gsize) order * order;

  self->cells = g_memdup2 (cells, count * sizeof *cells);
  self->parent.denominator = denominator;
  survey_cells (&self->parent, cells, count);
  return &self->parent;
}
