/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/frame/ms-shape-errors.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-read-error.h"

/* Longer columns of numbers are flat lists. */
#define MOST_RUN_TOGETHER_ROWS 8
#define SHORTEST_ROW 3

static int
get_width (const MsGridRow *row)
{
  return row->end - row->first - (row->right < row->end && row->filled > 0);
}

/* The commonest length of a row. */
static int
get_usual_width (const MsGrid *grid)
{
  g_autoptr (GHashTable) votes = g_hash_table_new (NULL, NULL);
  int usual = 0;
  int most = 0;

  for (int i = 0; i < grid->n_rows; i++)
    {
      int width = get_width (&grid->rows[i]);
      /* By cells, so that a few short titles do not outvote the square. */
      int count = GPOINTER_TO_INT (g_hash_table_lookup (votes, GINT_TO_POINTER (width))) + width;

      g_hash_table_insert (votes, GINT_TO_POINTER (width), GINT_TO_POINTER (count));
      if (count > most)
        {
          most = count;
          usual = width;
        }
    }
  return usual;
}

/* The functions named for a cause return TRUE if they found it, and set the error. */

static gboolean
blame_circles (const char *place, const char *text, GError **error)
{
  return g_regex_match_simple ("^[^\\pL]*[①-⑳][^\\pL]*$", text, 0, 0) &&
         !ms_error_invalid (error,
                            _ ("%s: a circled number may be a blank or a value. Write “_” or the "
                               "plain number."),
                            place);
}

static gboolean
blame_word (const MsGrid *table, int index, GError **error)
{
  const MsRow *row = table->rows[index].source;
  int label = (row->flags & MS_ROW_HAS_LABEL) != 0;
  g_autofree char *place = NULL;
  g_autofree char *word = NULL;
  gboolean is_date = FALSE;
  const char *whole;
  int blamed = -1;

  /* A word with a digit in it, or else the first. */
  for (int i = label; i < row->count; i++)
    if (ms_tables_get_kind (table->tables, row->start + i) == MS_FIELD_WORD)
      {
        blamed = blamed < 0 ? i : blamed;
        if (strpbrk (ms_tables_get_word (table->tables, row->start + i, NULL), "0123456789#") !=
            NULL)
          {
            blamed = i;
            break;
          }
      }
  if (blamed < 0)
    return FALSE;

  place = ms_grid_name_place (table, index, row->indent + blamed - label);
  whole = ms_tables_get_word (table->tables, row->start + blamed, &is_date);
  word = ms_error_excerpt (whole);
  if (blame_circles (place, whole, error))
    return TRUE;
  if (ms_field_parse (whole, strlen (whole), FALSE).kind == MS_FIELD_TOO_LONG)
    return !ms_error_invalid (
        error, _ ("%s: “%s” is too big a number, or has too many digits. A cell holds 64 bits."),
        place, word);
  if (ms_field_parse (whole, strlen (whole), FALSE).is_nonlinear)
    return !ms_error_invalid (
        error,
        _ ("%s: “%s” is not linear. A letter may only be multiplied or divided by a number."),
        place, word);
  if (is_date)
    return !ms_error_invalid (
        error,
        _ ("%s is the date “%s”. A spreadsheet makes a date of a fraction such "
           "as 1/2, unless it is typed as =1/2."),
        place, word);
  return !ms_error_invalid (error, _ ("%s: “%s” is not a number."), place, word);
}

static gboolean
blame_any_word (const MsGrid *table, int first, int start, int end, int width, GError **error)
{
  for (int i = first; i < end; i++)
    {
      const MsGridRow *row = &table->rows[i];
      gboolean is_inside = i > start && i < end - 1;
      gboolean is_whole = row->filled >= width && width > 1 && !row->has_slip && !row->is_broken &&
                          (row->has_sum || row->width > width || !row->has_tail) &&
                          row->width != width;

      if (row->role != MS_ROLE_SUMS && !(is_whole || (row->has_sum && row->width == row->filled)) &&
          (row->looks_like_cells || (is_inside && row->width > 1) ||
           (i >= start - 1 && row->has_slip && row->width == width)) &&
          (row->width >= width || row->has_slip) && blame_word (table, i, error))
        return TRUE;
    }
  return FALSE;
}

static gboolean
fail_run_together (const MsGrid *grid, int row, int column, GError **error)
{
  g_autofree char *place = ms_grid_name_place (grid, row, column);
  MsNumberText text;

  return ms_error_invalid (
      error,
      _ ("%s: columns seem to have run together in “%s”. Print a space between the numbers."),
      place, ms_numeral_format (ms_grid_get (grid, row, column), &text));
}

gboolean
ms_shape_errors_check_column (const MsGrid *grid, GError **error)
{
  g_return_val_if_fail (grid != NULL, FALSE);

  for (int i = 0; i < grid->n_rows; i++)
    {
      MsNumeral cell = ms_grid_get (grid, i, 0);

      if (grid->rows[i].filled != 1 || cell.denominator != 1 || cell.numerator < 0 ||
          ms_number_get_width (cell.numerator, 1) < grid->n_rows)
        return TRUE;
    }
  return grid->n_rows < 3 || grid->n_rows > MOST_RUN_TOGETHER_ROWS ||
         fail_run_together (grid, 0, 0, error);
}

/* A short row with a number far longer than a square of that many rows has any use for. */
static gboolean
blame_run_together (const MsGrid *grid, GError **error)
{
  int natural_digits = ms_number_get_width ((MsWide) grid->n_rows * grid->n_rows, 1);
  gboolean has_natural_numbers = FALSE;

  for (int i = 0; i < grid->n_rows && !ms_grid_row_has (grid->rows, MS_ROW_DELIMITED); i++)
    for (int j = 0; j < grid->rows[i].end && !has_natural_numbers; j++)
      has_natural_numbers =
          ms_number_get_width (ms_grid_get (grid, i, j).numerator, 1) < natural_digits;

  for (int i = 0; has_natural_numbers && i < grid->n_rows; i++)
    for (int j = 0; grid->rows[i].end < grid->n_rows && j < grid->rows[i].end; j++)
      {
        MsNumeral cell = ms_grid_get (grid, i, j);

        if (cell.denominator == 1 && cell.numerator > 0 &&
            ms_number_get_width (cell.numerator, 1) > natural_digits)
          return !fail_run_together (grid, i, j, error);
      }
  return !ms_shape_errors_check_column (grid, error);
}

static gboolean
blame_ragged (const MsGrid *grid, int width, GError **error)
{
  for (int i = 0; i < grid->n_rows && grid->table->kind != MS_TABLE_SHEET; i++)
    {
      const MsGridRow *row = &grid->rows[i];
      int found = get_width (row);
      g_autofree char *place = NULL;

      if (found == width || row->filled == 0 ||
          (row->end - row->first == width &&
           grid->rows[i > 0 ? i - 1 : 1 % grid->n_rows].end == row->end))
        continue;

      place = ms_grid_name_place (grid, i, row->first + MIN (found, width));
      if (found > width)
        ms_error_invalid (error, _ ("%s: row %d is too long, with %d cells instead of %d."), place,
                          i + 1, found, width);
      else if (row->source ==
                   ms_tables_get_rows (grid->tables, grid->table) + grid->table->n_rows - 1 &&
               grid->table->kind == MS_TABLE_OPEN)
        ms_error_invalid (
            error, _ ("%s: the last row is short, with %d of %d cells. The text may be cut off."),
            place, found, width);
      else
        ms_error_invalid (error,
                          _ ("%s: row %d is short, with %d of %d cells. Write “_” for a blank."),
                          place, i + 1, found, width);
      return TRUE;
    }
  return FALSE;
}

const char *
ms_shape_errors_describe_side_by_side (void)
{
  return _ ("if these are squares side by side, put one under the other. They may also be one "
            "large square.");
}

static gboolean
blame_dropped_edges (const MsGrid *grid, GError **error)
{
  g_autofree char *place = ms_grid_name_place (grid, grid->n_rows - 1, -1);
  gboolean has_empty_cells = FALSE;
  int left = G_MAXINT;

  for (int i = 0; i < grid->n_rows; i++)
    left = grid->rows[i].filled > 0 ? MIN (left, grid->rows[i].left) : left;
  for (int i = 0; i < grid->n_rows; i++)
    has_empty_cells |=
        grid->rows[i].filled < MAX (grid->rows[i].right, grid->rows[i].end - 1) - left ||
        (grid->table->kind == MS_TABLE_SHEET && grid->rows[i].right != grid->rows[0].right);
  if (!has_empty_cells || grid->table->kind >= MS_TABLE_EXACT)
    return FALSE;

  if (ms_grid_has_gutter (grid))
    return !ms_read_error_needs_order (error, place, ms_shape_errors_describe_side_by_side ());
  return !ms_read_error_needs_order (
      error, place,
      _ ("these cells are not a square. A spreadsheet may have dropped the empty edges of a "
         "square of a larger order."));
}

gboolean
ms_shape_errors_explain_order (int order, int order_line, int height, int width, GError **error)
{
  return ms_error_invalid (
      error,
      _ ("Line %d, column 1 gives the order as %d, which disagrees with the %d × "
         "%d cells that follow."),
      order_line, order, height, width);
}

static gboolean
explain_size (const MsGrid *grid, int order, int order_line, GError **error)
{
  int last = grid->n_rows - 1;
  int left = grid->table->kind == MS_TABLE_SHEET ? grid->rows[0].left : 0;
  int width = get_usual_width (grid) - left;
  g_autofree char *place = ms_grid_name_place (grid, MIN (MAX (width, 0), last),
                                               left + (grid->n_rows < width ? width - 1 : 0));

  if (order_line > 0 && grid->table->kind != MS_TABLE_SHEET)
    return ms_shape_errors_explain_order (order, order_line, grid->n_rows, width, error);
  if (order > 0 && order_line == 0)
    return ms_error_invalid (
        error, _ ("%s: the order was given as %d, which disagrees with these %d × %d cells."),
        place, order, grid->n_rows, width);
  if (grid->n_rows > 1 && width > grid->n_rows && width % grid->n_rows == 0)
    return ms_error_invalid (error,
                             _ ("%s: this is not a square but %d × %d cells (rows × columns). If "
                                "squares stand side by side, put one under the other."),
                             place, grid->n_rows, width);
  return ms_error_invalid (error,
                           _ ("%s: this is not a square but %d × %d cells (rows × columns)."),
                           place, grid->n_rows, width);
}

/* Gathers the rows down to the next gap, or on past it if that comes after every row. */
static int
gather (const MsGrid *table, int start, GArray *rows)
{
  gboolean is_spaced =
      start + 1 < table->n_rows && ms_grid_row_has (&table->rows[start + 1], MS_ROW_AFTER_GAP);
  const MsGridRow *first = &table->rows[start];
  int end;

  g_array_append_vals (rows, first, 1);
  for (end = start + 1; end < table->n_rows; end++)
    {
      const MsGridRow *row = &table->rows[end];

      if (!is_spaced && ms_grid_row_has (row, MS_ROW_AFTER_GAP))
        break;
      if (row->role == MS_ROLE_CELLS && !row->is_dashes &&
          (row->source->text == NULL || row->looks_like_cells))
        g_array_append_vals (rows, row, 1);
    }
  while (rows->len > 1 && g_array_index (rows, MsGridRow, rows->len - 1).filled == 0)
    g_array_set_size (rows, rows->len - 1);
  return end;
}

gboolean
ms_shape_errors_explain (const MsGrid *table,
                         int first,
                         int start,
                         int order,
                         int order_line,
                         GError **error)
{
  g_return_val_if_fail (table != NULL, FALSE);

  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MsGridRow));
  int end = gather (table, start, rows);
  MsGrid grid = ms_grid_with_rows (table, rows);
  int width = get_usual_width (&grid);
  int filled = 0;

  for (int i = 0; i < grid.n_rows; i++)
    filled = MAX (filled, grid.rows[i].filled);
  return !blame_any_word (table, first, start, end, MIN (width, filled), error) &&
         !blame_run_together (&grid, error) &&
         (order != 0 || !blame_dropped_edges (&grid, error)) &&
         !blame_ragged (&grid, width, error) && explain_size (&grid, order, order_line, error);
}

static int
count_numbers (const char *text)
{
  int count = 0;

  for (gboolean was_digit = FALSE; *text != '\0'; text = g_utf8_next_char (text))
    {
      gboolean is_digit = g_unichar_isdigit (g_utf8_get_char (text));

      count += (is_digit && !was_digit) ||
               g_unichar_type (g_utf8_get_char (text)) == G_UNICODE_OTHER_NUMBER;
      was_digit = is_digit;
    }
  return count;
}

/* The first line of text that has numbers enough for a row. */
static gboolean
blame_text (const MsTables *tables, const MsCellTable *table, GError **error)
{
  const MsRow *rows = ms_tables_get_rows (tables, table);

  for (const MsRow *row = rows; row < rows + table->n_rows; row++)
    if (row->text != NULL && count_numbers (row->text) >= SHORTEST_ROW)
      {
        g_autofree char *place = ms_cell_table_name_place (table, row->line, 0);
        g_autofree char *excerpt = ms_error_excerpt (row->text);

        return blame_circles (place, row->text, error) ||
               !ms_error_invalid (error,
                                  _ ("%s: “%s” has words or signs among its numbers. Write each "
                                     "row on a line of its "
                                     "own, with only spaces or commas between the numbers. If it "
                                     "is a question, put a "
                                     "grid below it, with “_” for each blank."),
                                  place, excerpt);
      }
  return FALSE;
}

gboolean
ms_shape_errors_explain_text (const MsTables *tables, GError **error)
{
  g_return_val_if_fail (tables != NULL, FALSE);

  int count;
  const MsCellTable *all = ms_tables_get_tables (tables, &count);

  for (int i = 0; i < count; i++)
    if (blame_text (tables, &all[i], error))
      return FALSE;
  return ms_error_invalid (error, ms_notes_count_text (ms_tables_get_notes (tables)) > 0
                                      ? _ ("There is text here, but no row of numbers.")
                                      : _ ("The input is empty."));
}

gboolean
ms_shape_errors_explain_row (const MsGrid *table, int row, GError **error)
{
  g_return_val_if_fail (table != NULL, FALSE);

  g_autofree char *place = ms_grid_name_place (table, row, -1);

  return !(table->rows[row].width > table->rows[row].filled && blame_word (table, row, error)) &&
         ms_error_invalid (
             error,
             _ ("%s is as wide as the square beside it, so this is not a square. If it "
                "is a title, put an empty line between them."),
             place);
}

gboolean
ms_shape_errors_explain_line (const MsGrid *table, int row, int n_cells, GError **error)
{
  g_return_val_if_fail (table != NULL, FALSE);

  g_autofree char *place = ms_grid_name_place (table, row, -1);
  g_autofree char *excerpt = ms_error_excerpt (table->rows[row].source->text);

  return ms_error_invalid (error,
                           _ ("%s: “%s” does not have %d numbers, as the lines around it do. Write "
                              "“_” for a blank."),
                           place, excerpt, n_cells);
}

gboolean
ms_shape_errors_explain_rival (const MsGrid *grid, const MsFrame *frame, GError **error)
{
  g_autofree char *place = NULL;

  g_return_val_if_fail (grid != NULL && frame->rival_order > 0, FALSE);

  place = ms_grid_name_place (grid, 0, -1);
  if (frame->rival_order < frame->order)
    return ms_read_error_two_orders (error, place, frame->rival_order, frame->order);
  return ms_error_invalid (error,
                           _ ("%s: the square may start at the first row or column, or at the "
                              "second. Write “sum” beside its sums, or leave its headers out."),
                           place);
}

gboolean
ms_shape_errors_check_lines (const MsGrid *grid, GError **error)
{
  int first, last;

  g_return_val_if_fail (grid != NULL && grid->n_rows > 0, FALSE);

  first = grid->rows[0].source->line;
  last = grid->rows[grid->n_rows - 1].source->line;
  return first == last || last - first >= grid->n_rows - 1 ||
         ms_error_invalid (
             error,
             _ ("Line %d: these squares seem to stand side by side. Put one under the other."),
             first);
}

gboolean
ms_shape_errors_explain_numbered (const MsGrid *grid, int order, GError **error)
{
  g_autofree char *place = NULL;

  g_return_val_if_fail (grid != NULL, FALSE);

  place = ms_grid_name_place (grid, 0, 0);
  return ms_error_invalid (
      error, _ ("%s: this column numbers the rows, and the %d × %d cells beside it are no square."),
      place, order, order - 1);
}
