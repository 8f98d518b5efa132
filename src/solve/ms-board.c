/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-board.h"

static void
count_cell (MsBoard *self, int cell)
{
  int lines[MS_MOST_LINES_PER_CELL];

  for (int i = ms_board_get_lines (self, cell, lines); i-- > 0;)
    {
      self->lacks[lines[i]] -= self->cells[cell];
      self->blanks[lines[i]]--;
    }
  self->n_blanks--;
}

MsBoard *
ms_board_new (int order, const gint64 *cells, gint64 constant, GArray *unused)
{
  MsBoard *self = g_new (MsBoard, 1);

  *self = (MsBoard){
    .order = order,
    .constant = constant,
    .cells = g_memdup2 (cells, sizeof *cells * order * order),
    .n_blanks = order * order,
    .lacks = g_new (gint64, ms_line_count (order)),
    .blanks = g_new (int, ms_line_count (order)),
    .unused = unused != NULL ? g_array_copy (unused) : NULL,
  };

  for (int line = 0; line < ms_line_count (order); line++)
    {
      self->lacks[line] = constant;
      self->blanks[line] = order;
    }
  for (int cell = 0; cell < order * order; cell++)
    if (cells[cell] != MS_BLANK)
      count_cell (self, cell);
  return self;
}

MsBoard *
ms_board_copy (const MsBoard *self)
{
  return ms_board_new (self->order, self->cells, self->constant, self->unused);
}

void
ms_board_free (MsBoard *self)
{
  g_clear_pointer (&self->unused, g_array_unref);
  g_free (self->cells);
  g_free (self->lacks);
  g_free (self->blanks);
  g_free (self);
}

gboolean
ms_board_place (MsBoard *self, int cell, gint64 value)
{
  guint index;

  if (self->unused != NULL)
    {
      if (!g_array_binary_search (self->unused, &value, ms_number_compare, &index))
        return FALSE;
      g_array_remove_index (self->unused, index);
    }
  self->cells[cell] = value;
  count_cell (self, cell);
  return TRUE;
}

int
ms_board_get_lines (const MsBoard *self, int cell, int lines[MS_MOST_LINES_PER_CELL])
{
  int row = cell / self->order;
  int column = cell % self->order;
  int count = 0;

  lines[count++] = row;
  lines[count++] = self->order + column;
  if (row == column)
    lines[count++] = 2 * self->order;
  if (row + column == self->order - 1)
    lines[count++] = 2 * self->order + 1;
  return count;
}

int
ms_board_get_cell (const MsBoard *self, int line, int position)
{
  MsCell cell = ms_line_get_cell (ms_line_nth (self->order, line), self->order, position);

  return cell.row * self->order + cell.column;
}

int
ms_board_find_blank (const MsBoard *self, int line)
{
  int position = 0;

  while (self->cells[ms_board_get_cell (self, line, position)] != MS_BLANK)
    position++;
  return ms_board_get_cell (self, line, position);
}

int
ms_board_find_hopeless_line (const MsBoard *self)
{
  for (int line = 0; line < ms_line_count (self->order); line++)
    {
      gint64 least = 0;
      gint64 most = 0;

      if (self->unused == NULL && self->blanks[line] > 0)
        continue;
      for (int i = 0; i < self->blanks[line]; i++)
        {
          least += ms_board_get_unused (self, i);
          most += ms_board_get_unused (self, self->n_blanks - 1 - i);
        }
      if (self->lacks[line] < least || self->lacks[line] > most)
        return line;
    }
  return -1;
}
