/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-board.h"

static void
count_cell (MsBoard *self, int cell)
{
  int count;
  const int *lines = ms_lines_get_through (self->lines, cell, &count);

  for (int i = 0; i < count; i++)
    {
      self->lacks[lines[i]] -= self->cells[cell];
      self->blanks[lines[i]]--;
    }
  self->n_blanks--;
}

MsBoard *
ms_board_new (MsLines *lines, const gint64 *cells, gint64 constant, GArray *unused)
{
  int order = ms_lines_get_order (lines);
  int n_lines = ms_lines_get_count (lines);
  MsBoard *self = g_new (MsBoard, 1);

  *self = (MsBoard){
    .order = order,
    .constant = constant,
    .cells = g_memdup2 (cells, sizeof *cells * order * order),
    .n_blanks = order * order,
    .lines = ms_lines_ref (lines),
    .n_lines = n_lines,
    .lacks = g_new (gint64, n_lines),
    .blanks = g_new (int, n_lines),
    .unused = unused != NULL ? g_array_copy (unused) : NULL,
  };

  for (int line = 0; line < n_lines; line++)
    {
      self->lacks[line] = ms_board_get_target (self, line);
      self->blanks[line] = ms_lines_get_size (lines, line);
    }
  for (int cell = 0; cell < order * order; cell++)
    if (cells[cell] != MS_BLANK)
      count_cell (self, cell);
  return self;
}

MsBoard *
ms_board_copy (const MsBoard *self)
{
  return ms_board_new (self->lines, self->cells, self->constant, self->unused);
}

void
ms_board_free (MsBoard *self)
{
  g_clear_pointer (&self->unused, g_array_unref);
  ms_lines_unref (self->lines);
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

gboolean
ms_board_fill_lone_blanks (MsBoard *self)
{
  for (int before = -1; before != self->n_blanks;)
    {
      before = self->n_blanks;
      for (int line = 0; line < self->n_lines; line++)
        if (self->blanks[line] == 1 &&
            !ms_board_place (self, ms_board_find_blank (self, line), self->lacks[line]))
          return FALSE;
    }
  return TRUE;
}

gboolean
ms_board_has_repeats (const MsBoard *self)
{
  for (int i = 1; i < self->n_blanks; i++)
    if (ms_board_get_unused (self, i) == ms_board_get_unused (self, i - 1))
      return TRUE;
  return FALSE;
}

gint64
ms_board_get_target (const MsBoard *self, int line)
{
  return ms_lines_get_target (self->lines, line, self->constant);
}

int
ms_board_find_full_line (const MsBoard *self)
{
  for (int line = 0; line < self->n_lines; line++)
    if (self->blanks[line] == 0)
      return line;
  return -1;
}

int
ms_board_find_blank (const MsBoard *self, int line)
{
  const int *cell = ms_lines_get_cells (self->lines, line);

  while (self->cells[*cell] != MS_BLANK)
    cell++;
  return *cell;
}

int
ms_board_find_hopeless_line (const MsBoard *self)
{
  for (int line = 0; line < self->n_lines; line++)
    {
      gint64 least = 0;
      gint64 most = 0;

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
