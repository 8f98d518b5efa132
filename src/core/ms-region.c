/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-region.h"

typedef struct
{
  MsCell anchor;
  MsCell corner;
  gboolean removes;
} Rectangle;

/* The newest rectangle that covers a cell decides on it. */
struct _MsRegion
{
  GArray *rectangles;
};

static Rectangle *
get_rectangle (const MsRegion *self, guint index)
{
  return &g_array_index (self->rectangles, Rectangle, index);
}

static MsCell
get_top_left (const Rectangle *rectangle)
{
  return (MsCell){ MIN (rectangle->anchor.row, rectangle->corner.row),
                   MIN (rectangle->anchor.column, rectangle->corner.column) };
}

static MsCell
get_bottom_right (const Rectangle *rectangle)
{
  return (MsCell){ MAX (rectangle->anchor.row, rectangle->corner.row),
                   MAX (rectangle->anchor.column, rectangle->corner.column) };
}

static const Rectangle *
find_newest (const MsRegion *self, MsCell cell)
{
  for (guint i = self->rectangles->len; i > 0; i--)
    {
      const Rectangle *rectangle = get_rectangle (self, i - 1);
      MsCell first = get_top_left (rectangle);
      MsCell last = get_bottom_right (rectangle);

      if (cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
          cell.column <= last.column)
        return rectangle;
    }
  return NULL;
}

static void
append (MsRegion *self, Rectangle rectangle)
{
  g_array_append_val (self->rectangles, rectangle);
}

MsRegion *
ms_region_new (MsCell cell)
{
  MsRegion *self = g_new (MsRegion, 1);

  self->rectangles = g_array_new (FALSE, FALSE, sizeof (Rectangle));
  append (self, (Rectangle){ cell, cell });
  return self;
}

void
ms_region_free (MsRegion *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->rectangles);
  g_free (self);
}

void
ms_region_stretch (MsRegion *self, MsCell from, MsCell to)
{
  g_return_if_fail (self != NULL);

  Rectangle *newest = get_rectangle (self, self->rectangles->len - 1);

  if (!newest->removes && ms_cell_equal (newest->corner, from))
    newest->corner = to;
  else
    append (self, (Rectangle){ from, to });
}

void
ms_region_toggle (MsRegion *self, MsCell cell)
{
  g_return_if_fail (self != NULL);

  append (self, (Rectangle){ cell, cell, ms_region_contains (self, cell) });
}

gboolean
ms_region_contains (const MsRegion *self, MsCell cell)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const Rectangle *newest = find_newest (self, cell);

  return newest != NULL && !newest->removes;
}

static void
add_cell (MsRegionSum *sum, gint64 value)
{
  sum->cells++;
  if (value == MS_BLANK)
    sum->blanks++;
  else
    sum->total += value;
}

gboolean
ms_region_sum (const MsRegion *self, const MsSquare *square, MsRegionSum *sum)
{
  g_return_val_if_fail (self != NULL && square != NULL && sum != NULL, FALSE);

  *sum = (MsRegionSum){ 0 };
  for (guint i = 0; i < self->rectangles->len; i++)
    {
      const Rectangle *rectangle = get_rectangle (self, i);
      MsCell first = get_top_left (rectangle);
      MsCell last = get_bottom_right (rectangle);

      for (int row = first.row; row <= last.row && !rectangle->removes; row++)
        for (int column = first.column; column <= last.column; column++)
          {
            if (find_newest (self, (MsCell){ row, column }) == rectangle)
              add_cell (sum, ms_square_get (square, row, column));
            if (sum->cells > MS_REGION_MOST_SUMMED_CELLS)
              return FALSE;
          }
    }
  return TRUE;
}
