/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-grid-position.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

static gboolean
is_inside (int index, int order)
{
  return index >= 0 && index < order;
}

gboolean
ms_grid_position_is_cell (MsCell position, int order)
{
  return is_inside (position.row, order) && is_inside (position.column, order);
}

gboolean
ms_grid_position_is_sum (MsCell position, int order)
{
  return position.column == order || (position.row == order && position.column >= 0);
}

MsLine
ms_grid_position_get_line (MsCell position, int order)
{
  if (is_inside (position.row, order))
    return (MsLine){ MS_LINE_ROW, position.row };
  if (is_inside (position.column, order))
    return (MsLine){ MS_LINE_COLUMN, position.column };
  return (MsLine){ position.row == order ? MS_LINE_DIAGONAL : MS_LINE_ANTIDIAGONAL, 0 };
}

static gboolean
is_on_line (MsCell position, MsLine line, int order)
{
  MsLine own;

  if (ms_grid_position_is_cell (position, order))
    return ms_line_contains (line, order, position);

  own = ms_grid_position_get_line (position, order);
  return own.kind == line.kind && own.index == line.index;
}

gboolean
ms_grid_position_shares_line (MsCell position, MsCell source, int order)
{
  const MsLine lines[] = {
    { MS_LINE_ROW, source.row },
    { MS_LINE_COLUMN, source.column },
    { MS_LINE_DIAGONAL, 0 },
    { MS_LINE_ANTIDIAGONAL, 0 },
  };

  if (ms_cell_is_none (source))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (is_on_line (source, lines[i], order) && is_on_line (position, lines[i], order))
      return TRUE;
  return FALSE;
}

static int
move_index (int index, int order, int distance)
{
  if (distance == 0)
    return index;
  return CLAMP (index + distance, 0, distance == 1 ? order : order - 1);
}

MsCell
ms_grid_position_move (MsCell position, int order, int rows, int columns)
{
  MsCell moved = { move_index (position.row, order, rows),
                   move_index (position.column, order, columns) };

  if (position.column == order && position.row <= 0 && rows == -1)
    moved.row = -1;
  if (moved.column < order)
    moved.row = MAX (moved.row, 0);
  return moved;
}

gboolean
ms_grid_position_parse (const char *text, int order, int first, MsCell *cell, GError **error)
{
  g_return_val_if_fail (text != NULL && cell != NULL, FALSE);

  g_autofree char *plain = ms_number_normalize (text);
  g_auto (GStrv) parts = g_regex_split_simple ("[ ,;、]+", plain, 0, 0);
  int last = first + order - 1;
  gint64 row, column;

  if (g_strv_length (parts) == 2 &&
      g_ascii_string_to_signed (parts[0], 10, first, last, &row, NULL) &&
      g_ascii_string_to_signed (parts[1], 10, first, last, &column, NULL))
    {
      *cell = (MsCell){ (int) row - first, (int) column - first };
      return TRUE;
    }
  if (order == 1)
    return ms_error_invalid (error, _ ("This square has only the cell %d, %d."), first, first);
  return ms_error_invalid (error, _ ("Type a row and a column, each from %d to %d."), first, last);
}
