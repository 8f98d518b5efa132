/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-misfit.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

static int
get_width (const MsRow *row)
{
  return row->count - (row->trail > 0);
}

int
ms_grid_get_usual_width (const MsGrid *grid)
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

/* A short row with a number far longer than a square of that many rows has any use for. */
static gboolean
explain_run_together (const MsGrid *grid, GError **error)
{
  int natural_digits = ms_number_get_width ((MsWide) grid->n_rows * grid->n_rows, 1);
  gboolean has_natural_numbers = FALSE;
  MsNumberText text;

  for (int i = 0; i < grid->n_rows && !grid->transcript->is_delimited; i++)
    for (int j = 0; j < grid->rows[i].count && !has_natural_numbers; j++)
      has_natural_numbers =
          ms_number_get_width (ms_grid_get (grid, i, j).numerator, 1) < natural_digits;

  for (int i = 0; has_natural_numbers && i < grid->n_rows; i++)
    for (int j = 0; grid->rows[i].count < grid->n_rows && j < grid->rows[i].count; j++)
      {
        MsNumeral cell = ms_grid_get (grid, i, j);

        if (cell.denominator == 1 && cell.numerator > 0 &&
            ms_number_get_width (cell.numerator, 1) > natural_digits)
          return !ms_error_invalid (error,
                                    _ ("Line %d, column %d: columns seem to have run together in "
                                       "“%s”. Print a space between the numbers."),
                                    grid->rows[i].line, j + 1, ms_numeral_format (cell, &text));
      }
  return FALSE;
}

static gboolean
explain_second_square (const MsGrid *grid, GError **error)
{
  int width = get_width (&grid->rows[0]);

  if (width < 2 || grid->n_rows < width + 2)
    return FALSE;
  for (int i = 1; i < width; i++)
    if (get_width (&grid->rows[i]) != width)
      return FALSE;
  if (grid->n_rows % width != 0 && (!grid->rows[width].after_gap || grid->rows[1].after_gap))
    return FALSE;

  return !ms_error_invalid (
      error,
      _ ("Line %d, column 1: a second square starts here. Two squares cannot be read at once."),
      grid->rows[width].line);
}

static gboolean
explain_ragged (const MsGrid *grid, int width, GError **error)
{
  for (int i = 0; i < grid->n_rows; i++)
    {
      const MsRow *row = &grid->rows[i];
      int found = get_width (row);

      if (found == width || row->count == width || row->lead == row->count)
        continue;
      if (found < width && i == grid->n_rows - 1)
        return !ms_error_invalid (error,
                                  _ ("Line %d, column %d: the last row is short, with %d of %d "
                                     "cells. The text may be cut off."),
                                  row->line, found + 1, found, width);
      if (found < width)
        return !ms_error_invalid (error,
                                  _ ("Line %d, column %d: row %d is short, with %d of %d cells."),
                                  row->line, found + 1, i + 1, found, width);
      return !ms_error_invalid (
          error, _ ("Line %d, column %d: row %d is too long, with %d cells instead of %d."),
          row->line, width + 1, i + 1, found, width);
    }
  return FALSE;
}

static gboolean
has_empty_cells (const MsGrid *grid)
{
  for (int i = 0; grid->transcript->is_delimited && i < grid->n_rows; i++)
    for (int j = 0; j < get_width (&grid->rows[i]); j++)
      if (ms_grid_get (grid, i, j).numerator == MS_BLANK)
        return TRUE;
  return FALSE;
}

void
ms_misfit_explain (const MsGrid *grid, int order, int order_line, GError **error)
{
  int width = ms_grid_get_usual_width (grid);
  int last_line = grid->rows[grid->n_rows - 1].line;

  if (explain_second_square (grid, error) || explain_run_together (grid, error))
    return;

  if (order == 0 && has_empty_cells (grid))
    ms_error_invalid (error,
                      _ ("Line %d: these cells are not a square. A spreadsheet may have dropped "
                         "empty rows or columns at the edges; if so, give the order (--order)."),
                      last_line);
  else if (explain_ragged (grid, width, error))
    return;
  else if (order_line > 0)
    ms_error_invalid (error,
                      _ ("Line %d, column 1 gives the order as %d, which disagrees with the %d × "
                         "%d cells that follow."),
                      order_line, order, grid->n_rows, width);
  else if (order > 0)
    ms_error_invalid (
        error, _ ("Line %d: the order was given as %d, which disagrees with these %d × %d cells."),
        last_line, order, grid->n_rows, width);
  else if (grid->n_rows < width)
    ms_error_invalid (error,
                      _ ("Line %d, column %d: this is not a square but %d × %d cells (rows × "
                         "columns). The text may be cut off."),
                      last_line, width, grid->n_rows, width);
  else
    ms_error_invalid (
        error, _ ("Line %d, column 1: this is not a square but %d × %d cells (rows × columns)."),
        grid->rows[MIN (width, grid->n_rows - 1)].line, grid->n_rows, width);
}
