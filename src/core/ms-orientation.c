/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-orientation.h"

#include <glib/gi18n.h>

#include "core/ms-square-private.h"

/* The first rows settle the standard form, unless numbers repeat; then any of the ties will do. */
#define COMPARED_CELLS 4096

static const struct
{
  const char *id;
  const char *name;
  const char *phrase;
  gboolean reverses_rows;
  gboolean reverses_columns;
  gboolean transposes;
} orientations[] = {
  { "none", N_ ("None"), N_ ("as built"), FALSE, FALSE, FALSE },
  { "rotate-90", N_ ("Rotated 90°"), N_ ("rotated 90° clockwise"), FALSE, TRUE, TRUE },
  { "rotate-180", N_ ("Rotated 180°"), N_ ("rotated 180°"), TRUE, TRUE, FALSE },
  { "rotate-270", N_ ("Rotated 270°"), N_ ("rotated 270° clockwise"), TRUE, FALSE, TRUE },
  { "mirror", N_ ("Mirrored"), N_ ("mirrored left to right"), FALSE, TRUE, FALSE },
  { "flip", N_ ("Flipped"), N_ ("flipped top to bottom"), TRUE, FALSE, FALSE },
  { "transpose", N_ ("Transposed"), N_ ("transposed"), FALSE, FALSE, TRUE },
  { "antitranspose", N_ ("Antitransposed"), N_ ("antitransposed"), TRUE, TRUE, TRUE },
  { "standard", N_ ("Standard Form"), N_ ("in standard form") },
};

typedef struct
{
  MsWrapperSquare parent;
  MsOrientation orientation;
} OrientedSquare;

const char *
ms_orientation_get_id (int index)
{
  g_return_val_if_fail (index >= 0, NULL);

  return index < (int) G_N_ELEMENTS (orientations) ? orientations[index].id : NULL;
}

const char *
ms_orientation_get_name (MsOrientation self)
{
  g_return_val_if_fail (self <= MS_ORIENTATION_STANDARD, NULL);

  return _ (orientations[self].name);
}

const char *
ms_orientation_get_phrase (MsOrientation self)
{
  g_return_val_if_fail (self <= MS_ORIENTATION_STANDARD, NULL);

  return _ (orientations[self].phrase);
}

MsCell
ms_orientation_get_source (MsOrientation self, int order, MsCell cell)
{
  int row = orientations[self].reverses_rows ? order - 1 - cell.row : cell.row;
  int column = orientations[self].reverses_columns ? order - 1 - cell.column : cell.column;

  return orientations[self].transposes ? (MsCell){ column, row } : (MsCell){ row, column };
}

int
ms_orientation_get_source_index (MsOrientation self, int order, int index)
{
  MsCell source = ms_orientation_get_source (self, order, ms_cell_nth (order, index));

  return source.row * order + source.column;
}

static gint64
get_oriented (const MsSquare *square, MsOrientation orientation, MsCell cell)
{
  MsCell source = ms_orientation_get_source (orientation, square->order, cell);

  return ms_square_get (square, source.row, source.column);
}

static gint64
oriented_get (const MsSquare *square, int row, int column)
{
  const OrientedSquare *self = (const OrientedSquare *) square;

  return get_oriented (self->parent.inner, self->orientation, (MsCell){ row, column });
}

static MsNumeral
oriented_get_numeral (const MsSquare *square, int row, int column)
{
  const OrientedSquare *self = (const OrientedSquare *) square;
  MsCell source =
      ms_orientation_get_source (self->orientation, square->order, (MsCell){ row, column });

  return ms_square_get_numeral (self->parent.inner, source.row, source.column);
}

static const MsSquareClass oriented_class = {
  .get = oriented_get,
  .get_numeral = oriented_get_numeral,
  .clear = ms_wrapper_square_clear,
};

static gboolean
sorts_before (const MsSquare *square, MsOrientation a, MsOrientation b)
{
  int order = square->order;

  for (int i = 0; i < MIN ((gint64) order * order, COMPARED_CELLS); i++)
    {
      gint64 from_a = get_oriented (square, a, ms_cell_nth (order, i));
      gint64 from_b = get_oriented (square, b, ms_cell_nth (order, i));

      if (from_a != from_b)
        return from_b == MS_BLANK || (from_a != MS_BLANK && from_a < from_b);
    }
  return FALSE;
}

static MsOrientation
find_standard (const MsSquare *square)
{
  MsOrientation first = MS_ORIENTATION_NONE;

  for (MsOrientation other = first + 1; other < MS_N_ORIENTATIONS; other++)
    if (sorts_before (square, other, first))
      first = other;
  return first;
}

MsSquare *
ms_orientation_apply (MsOrientation self, MsSquare *square)
{
  OrientedSquare *oriented;

  g_return_val_if_fail (self <= MS_ORIENTATION_STANDARD && square != NULL, NULL);

  if (self == MS_ORIENTATION_STANDARD)
    self = find_standard (square);
  if (self == MS_ORIENTATION_NONE)
    return ms_square_ref (square);

  oriented = ms_wrapper_square_alloc (&oriented_class, sizeof *oriented, square);
  oriented->orientation = self;
  return (MsSquare *) oriented;
}
