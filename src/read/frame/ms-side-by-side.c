/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/frame/ms-side-by-side.h"

#include "read/frame/ms-grid.h"

#define SMALLEST_ORDER 3
/* Nobody lays out larger squares by hand. */
#define LARGEST_ORDER 100
/* Headers, and sums. */
#define WIDEST_FRAME 2

/* Neighbouring rows that each have a cell. */
typedef struct
{
  const MsTables *tables;
  const MsRow *rows;
  int height;
} Band;

static MsFieldKind
get_kind (const MsTables *tables, const MsRow *row, int column)
{
  int index = column - row->indent;

  return index >= 0 && index < row->count ? ms_tables_get_kind (tables, row->start + index)
                                          : MS_FIELD_EMPTY;
}

static MsNumeral
get (const Band *self, int row, int column)
{
  const MsRow *source = &self->rows[row];

  return get_kind (self->tables, source, column) == MS_FIELD_NUMBER
             ? ms_cell_store_get (ms_tables_get_cells (self->tables),
                                  source->start + column - source->indent)
             : MS_NUMERAL_WHOLE (MS_BLANK);
}

static gboolean
is_cell (MsFieldKind kind)
{
  return kind != MS_FIELD_EMPTY && kind != MS_FIELD_WORD;
}

static gboolean
has_cell (const MsTables *tables, const MsRow *row)
{
  for (int i = 0; i < row->count; i++)
    if (is_cell (ms_tables_get_kind (tables, row->start + i)))
      return TRUE;
  return FALSE;
}

/* Words may stand in it, as the names of the squares do. */
static gboolean
is_gutter (const Band *self, int column)
{
  for (int i = 0; i < self->height; i++)
    if (is_cell (get_kind (self->tables, &self->rows[i], column)))
      return FALSE;
  return TRUE;
}

/* Appends the column after each block. FALSE unless they are several, and all as wide as high. */
static gboolean
find_blocks (const Band *self, GArray *ends)
{
  int left = G_MAXINT;
  int right = 0;
  int width = 0;

  for (const MsRow *row = self->rows; row < self->rows + self->height; row++)
    {
      if ((row->flags & (MS_ROW_DELIMITED | MS_ROW_HAS_LABEL)) != MS_ROW_DELIMITED)
        return FALSE;
      left = MIN (left, row->indent);
      right = MAX (right, row->indent + row->count);
    }
  if (right - left <= 2 * self->height)
    return FALSE;

  g_array_set_size (ends, 0);
  for (int column = left; column <= right; column++)
    if (!is_gutter (self, column))
      width++;
    else if (width > 0)
      {
        if (width != self->height)
          return FALSE;
        g_array_append_val (ends, column);
        width = 0;
      }
  return ends->len > 1;
}

/* The corners of one large puzzle would share no number, and their rows would have no one sum. */
static gboolean
are_unrelated (const Band *self, const int *ends)
{
  int order = self->height;
  MsWide sums[SMALLEST_ORDER] = { 0 };

  for (int i = 0; i < order * order; i++)
    {
      MsNumeral cell = get (self, i / order, ends[0] - order + i % order);

      for (int j = 0; j < order * order && i < LARGEST_ORDER; j++)
        if (ms_numerals_are_equal (cell, get (self, j / order, ends[1] - order + j % order)))
          return TRUE;
      if (i / order < SMALLEST_ORDER && cell.numerator != MS_BLANK)
        sums[i / order] += cell.numerator;
    }
  return sums[0] == sums[1] && sums[1] == sums[2];
}

static gboolean
holds_squares (const Band *self, int order, GArray *ends)
{
  return self->height >= SMALLEST_ORDER && self->height <= LARGEST_ORDER &&
         (order == 0 || (order <= self->height && self->height <= order + WIDEST_FRAME)) &&
         find_blocks (self, ends) &&
         (order != 0 || are_unrelated (self, &g_array_index (ends, int, 0)));
}

static gboolean
is_empty (const MsTables *tables, const MsRow *row)
{
  return row->text == NULL && !has_cell (tables, row);
}

/* Several words that have kept their columns. */
static gboolean
is_names (const MsTables *tables, const MsRow *row)
{
  int n_words = 0;

  for (int i = 0; i < row->count && row->text != NULL; i++)
    n_words += ms_tables_get_kind (tables, row->start + i) == MS_FIELD_WORD;
  return n_words > 1 && !has_cell (tables, row);
}

/* The next row from @index that is not empty, going up or down by @step, or else @limit. */
static int
skip_empty (const MsTables *tables, const MsRow *rows, int index, int step, int limit)
{
  while (index != limit && is_empty (tables, rows + index))
    index += step;
  return index;
}

/* The end of the names under the squares that end at @end, or @end. Names are for the nearer
 * squares. Halfway, they are for those above if the table ends in words, as it then would. */
static int
pass_names (const MsTables *tables, const MsRow *rows, int n_rows, int end)
{
  int names = skip_empty (tables, rows, end, 1, n_rows);
  int next, nearness;

  if (names == n_rows || !is_names (tables, rows + names))
    return end;
  next = skip_empty (tables, rows, names + 1, 1, n_rows);
  if (next == n_rows || !has_cell (tables, rows + next))
    return names == end || next == n_rows ? names + 1 : end;
  nearness = (rows[next].line - rows[names].line) - (rows[names].line - rows[end - 1].line);
  if (nearness == 0)
    nearness = rows[skip_empty (tables, rows, n_rows - 1, -1, 0)].text != NULL;
  return nearness > 0 ? names + 1 : end;
}

/* Those from @first up to @end, of all the file's rows, unless they are empty. */
static void
keep_rows (const MsTables *tables, MsCellTable table, int first, int end, GArray *parts)
{
  table.first_row = first;
  table.n_rows = end - first;
  for (int i = 0; i < table.n_rows; i++)
    if (!is_empty (tables, ms_tables_get_rows (tables, &table) + i))
      {
        g_array_append_val (parts, table);
        return;
      }
}

/* Each part starts with the row @first of @band. */
static void
cut_rows (MsTables *tables, MsCellTable band, int first, GArray *ends, GArray *parts)
{
  for (guint i = 0; i < ends->len; i++)
    {
      int left = i > 0 ? g_array_index (ends, int, i - 1) : 0;
      int right = i + 1 < ends->len ? g_array_index (ends, int, i) : G_MAXINT;
      MsCellTable table = band;

      ms_tables_cut_out (tables, &table, first, left, right);
      g_array_append_val (parts, table);
    }
}

static void
part_table (MsTables *tables, MsCellTable table, int order, GArray *ends, GArray *parts)
{
  MsCellTable part = table;
  gboolean has_names_above = FALSE;
  int done = 0;

  part.shares_sheet = TRUE;
  for (int start = 0; start < table.n_rows && table.kind < MS_TABLE_EXACT; start++)
    {
      Band band = { tables, ms_tables_get_rows (tables, &table) + start };

      while (start + band.height < table.n_rows && has_cell (tables, band.rows + band.height) &&
             (band.height == 0 || (band.rows[band.height].flags & MS_ROW_AFTER_GAP) == 0))
        band.height++;
      if (holds_squares (&band, order, ends))
        {
          const MsRow *rows = band.rows - start;
          int above = skip_empty (tables, rows, start - 1, -1, done - 1);
          int top = above >= done && is_names (tables, rows + above) ? above : start;
          int end = pass_names (tables, rows, table.n_rows, start + band.height);

          has_names_above |= top < start;
          keep_rows (tables, part, table.first_row + done, table.first_row + top, parts);
          part.first_row = table.first_row + top;
          part.n_rows = end - top;
          /* Names under the squares go on top, unless others are there. */
          cut_rows (tables, part,
                    end > start + band.height && !has_names_above ? part.n_rows - 1 : 0, ends,
                    parts);
          done = end;
        }
      start += MAX (band.height - 1, 0);
    }

  if (done == 0)
    g_array_append_val (parts, table);
  else
    keep_rows (tables, part, table.first_row + done, table.first_row + table.n_rows, parts);
}

void
ms_side_by_side_part (MsTables *tables, int order)
{
  g_return_if_fail (tables != NULL && order >= 0);

  g_autoptr (GArray) ends = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (MsCellTable));
  int count;
  const MsCellTable *whole = ms_tables_get_tables (tables, &count);

  for (int i = 0; i < count; i++)
    part_table (tables, whole[i], order, ends, parts);
  ms_tables_replace (tables, parts);
}
