/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-sheet.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/ms-error.h"

/* A workbook tells of merged cells last, so the cells wait. A sheet with more than these was not
 * laid out by hand, and goes on without waiting. */
#define MOST_WAITING 50000

enum
{
  ROWS,
  COLUMNS,
  N_AXES,
};

typedef struct
{
  int start;
  int end;
} Range;

typedef struct
{
  int place[N_AXES];
  MsSheetCellForm form;
  const char *text;
} Cell;

typedef struct
{
  int place[N_AXES];
  int size[N_AXES];
} Box;

struct _MsSheet
{
  MsTables *tables;
  gboolean has_seen_square;

  const MsCellTable *table;
  GArray *cells;
  GStringChunk *texts;
  GArray *boxes;
  GArray *folds[N_AXES]; /* ranges that the table has not been told of */
  gboolean is_flowing;
  double scale;

  int row;
  int n_in_row;
  int n_wide_rows;
  char *uncomputed; /* the name of the first such formula */
};

MsSheet *
ms_sheet_new (MsTables *tables)
{
  MsSheet *self;

  g_return_val_if_fail (tables != NULL, NULL);

  self = g_new0 (MsSheet, 1);
  self->tables = tables;
  self->cells = g_array_new (FALSE, FALSE, sizeof (Cell));
  self->texts = g_string_chunk_new (1024);
  self->boxes = g_array_new (FALSE, FALSE, sizeof (Box));
  for (int axis = 0; axis < N_AXES; axis++)
    self->folds[axis] = g_array_new (FALSE, FALSE, sizeof (Range));
  return self;
}

void
ms_sheet_free (MsSheet *self)
{
  g_array_unref (self->cells);
  g_string_chunk_free (self->texts);
  g_array_unref (self->boxes);
  for (int axis = 0; axis < N_AXES; axis++)
    g_array_unref (self->folds[axis]);
  g_free (self->uncomputed);
  g_free (self);
}

void
ms_sheet_begin (MsSheet *self, const char *name, int tab)
{
  g_return_if_fail (self != NULL && name != NULL);

  self->table = ms_tables_begin_sheet (self->tables, name, tab);
  self->is_flowing = FALSE;
  self->scale = 0;
  self->row = -1;
  self->n_wide_rows = 0;
  g_clear_pointer (&self->uncomputed, g_free);
}

static MsFolds *
get_folds (const MsSheet *self, int axis)
{
  return axis == ROWS ? self->table->folded_rows : self->table->folded_columns;
}

static void
fold (MsSheet *self, int axis, int first, int count)
{
  Range range = { first, first + count };

  if (self->is_flowing)
    ms_folds_add (get_folds (self, axis), range.start, range.end);
  else
    g_array_append_val (self->folds[axis], range);
}

void
ms_sheet_hide_rows (MsSheet *self, int first, int count)
{
  g_return_if_fail (self != NULL);

  if (first >= 0 && first < MS_SHEET_ROWS)
    fold (self, ROWS, first, CLAMP (count, 0, MS_SHEET_ROWS));
}

void
ms_sheet_hide_columns (MsSheet *self, int first, int count)
{
  g_return_if_fail (self != NULL);

  if (first >= 0 && first < MS_SHEET_COLUMNS)
    fold (self, COLUMNS, first, CLAMP (count, 0, MS_SHEET_COLUMNS));
}

void
ms_sheet_merge (MsSheet *self, int row, int column, int n_rows, int n_columns)
{
  Box box = { { row, column }, { n_rows, n_columns } };

  g_return_if_fail (self != NULL);

  if (!self->is_flowing && self->boxes->len < MOST_WAITING && row >= 0 && column >= 0 &&
      MIN (n_rows, n_columns) > 0 && MAX (n_rows, n_columns) > 1 &&
      MAX (MAX (row, column), MAX (n_rows, n_columns)) <= MS_SHEET_ROWS)
    g_array_append_val (self->boxes, box);
}

/* For cells and boxes, which both start with their place. */
static int
compare_places (gconstpointer a, gconstpointer b)
{
  const int *first = a;
  const int *second = b;

  return first[ROWS] != second[ROWS] ? first[ROWS] - second[ROWS]
                                     : first[COLUMNS] - second[COLUMNS];
}

static int
compare_ranges (gconstpointer a, gconstpointer b)
{
  return ((const Range *) a)->start - ((const Range *) b)->start;
}

/* It is no title or date. */
static gboolean
may_be_in_square (const Cell *cell)
{
  if (cell->form.kind == MS_SHEET_CELL_TEXT)
    return ms_field_kind_is_cell (ms_field_parse (cell->text, strlen (cell->text), TRUE).kind);
  return cell->form.kind != MS_SHEET_CELL_DATE;
}

static void
append_range (gpointer start, gpointer size, gpointer ranges)
{
  Range range = { GPOINTER_TO_INT (start), GPOINTER_TO_INT (start) + GPOINTER_TO_INT (size) };

  g_array_append_vals (ranges, &range, 1);
}

/* A box is as wide as one cell if all the numbers of its column are in boxes that wide, and no
 * other starts under them. A title across the square is not. */
static void
fold_boxes (MsSheet *self, int axis)
{
  g_autoptr (GHashTable) sizes = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Range));

  /* The smallest box on each line, where a lone number counts as one. */
  for (guint i = 0; i < self->cells->len; i++)
    {
      const Cell *cell = &g_array_index (self->cells, Cell, i);
      const Box *box =
          bsearch (cell, self->boxes->data, self->boxes->len, sizeof (Box), compare_places);
      gpointer line = GINT_TO_POINTER (cell->place[axis]);
      int known = GPOINTER_TO_INT (g_hash_table_lookup (sizes, line));
      int size = box != NULL ? box->size[axis] : 1;

      if (may_be_in_square (cell) && (known == 0 || size < known))
        g_hash_table_insert (sizes, line, GINT_TO_POINTER (size));
    }
  /* A line that is all blanks has only its empty boxes. */
  for (guint i = 0; i < self->boxes->len; i++)
    {
      const Box *box = &g_array_index (self->boxes, Box, i);
      const Cell *cell =
          bsearch (box, self->cells->data, self->cells->len, sizeof (Cell), compare_places);
      gpointer line = GINT_TO_POINTER (box->place[axis]);

      if (cell == NULL && !g_hash_table_contains (sizes, line))
        g_hash_table_insert (sizes, line, GINT_TO_POINTER (box->size[axis]));
    }

  g_hash_table_foreach (sizes, append_range, lines);
  g_array_sort (lines, compare_ranges);
  for (guint i = 0; i < lines->len; i++)
    {
      const Range *range = &g_array_index (lines, Range, i);

      if (range->end > range->start + 1 && (i + 1 == lines->len || range[1].start >= range->end))
        fold (self, axis, range->start + 1, range->end - range->start - 1);
    }
}

static gboolean
pass_on (MsSheet *self, const Cell *cell, GError **error)
{
  int row = ms_folds_close (get_folds (self, ROWS), cell->place[ROWS]);
  int column = ms_folds_close (get_folds (self, COLUMNS), cell->place[COLUMNS]);

  if (row < 0 || column < 0)
    {
      ms_notes_add (ms_tables_get_notes (self->tables),
                    _ ("What is hidden in the workbook was set aside."));
      return TRUE;
    }

  if (self->n_wide_rows < 2 && may_be_in_square (cell))
    {
      self->n_in_row = row == self->row ? self->n_in_row + 1 : 1;
      self->n_wide_rows += self->n_in_row == 2;
      self->row = row;
    }
  if (cell->form.kind == MS_SHEET_CELL_UNCOMPUTED && self->uncomputed == NULL)
    self->uncomputed =
        ms_name_sheet_cell (self->table->name, cell->place[ROWS], cell->place[COLUMNS]);
  if (self->uncomputed != NULL && self->n_wide_rows > 1)
    return ms_error_invalid (error,
                             _ ("%s: this formula has no stored value. Open the workbook in a "
                                "spreadsheet program and save it again."),
                             self->uncomputed);

  if (cell->form.kind == MS_SHEET_CELL_UNCOMPUTED)
    return TRUE;
  if (cell->form.kind == MS_SHEET_CELL_TEXT)
    return ms_tables_put_text (self->tables, row, column, cell->text, error);
  if (cell->form.kind == MS_SHEET_CELL_DATE)
    return ms_tables_put_date (self->tables, row, column, cell->text, error);
  return ms_sheet_number_put (self->tables, row, column, cell->form, cell->text, self->scale,
                              error);
}

static gboolean
start_flowing (MsSheet *self, GError **error)
{
  gboolean success = TRUE;

  g_array_sort (self->cells, compare_places);
  g_array_sort (self->boxes, compare_places);
  for (int axis = 0; axis < N_AXES; axis++)
    {
      GArray *folds = self->folds[axis];

      if (self->boxes->len > 0 && self->cells->len > 0)
        fold_boxes (self, axis);
      g_array_sort (folds, compare_ranges);
      for (guint i = 0; i < folds->len; i++)
        ms_folds_add (get_folds (self, axis), g_array_index (folds, Range, i).start,
                      g_array_index (folds, Range, i).end);
      g_array_set_size (folds, 0);
    }
  self->is_flowing = TRUE;

  for (guint i = 0; i < self->cells->len && success; i++)
    success = pass_on (self, &g_array_index (self->cells, Cell, i), error);
  g_array_set_size (self->cells, 0);
  g_array_set_size (self->boxes, 0);
  g_string_chunk_clear (self->texts);
  return success;
}

gboolean
ms_sheet_put (MsSheet *self,
              int row,
              int column,
              MsSheetCellForm form,
              const char *text,
              GError **error)
{
  Cell cell = { { row, column }, form, text };
  g_autofree char *line = NULL;

  g_return_val_if_fail (self != NULL && self->table != NULL && text != NULL, FALSE);

  if (row >= MS_SHEET_ROWS || column >= MS_SHEET_COLUMNS)
    return ms_error_too_large (error, _ ("A cell lies beyond a sheet’s 1,048,576 rows or 16,384 "
                                         "columns."));
  /* A stray space looks like nothing, and is nothing. */
  if (text[strspn (text, " \t\r\n")] == '\0' && form.kind != MS_SHEET_CELL_UNCOMPUTED)
    return TRUE;
  if (form.kind == MS_SHEET_CELL_TEXT)
    cell.text = line = g_strstrip (g_strdelimit (g_utf8_make_valid (text, -1), "\t\r\n", ' '));
  if (self->is_flowing)
    return pass_on (self, &cell, error);

  if (form.kind == MS_SHEET_CELL_NUMBER || form.kind == MS_SHEET_CELL_FRACTION)
    self->scale = fmax (self->scale, fabs (g_ascii_strtod (text, NULL)));
  cell.text = g_string_chunk_insert (self->texts, cell.text);
  g_array_append_val (self->cells, cell);
  return self->cells->len < MOST_WAITING || start_flowing (self, error);
}

gboolean
ms_sheet_end (MsSheet *self, GError **error)
{
  g_return_val_if_fail (self != NULL && self->table != NULL, FALSE);

  if (!self->is_flowing && !start_flowing (self, error))
    return FALSE;
  self->has_seen_square |= self->n_wide_rows > 1;
  return TRUE;
}

gboolean
ms_sheet_has_seen_square (const MsSheet *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->has_seen_square;
}
