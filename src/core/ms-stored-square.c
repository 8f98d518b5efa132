/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-stored-square.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-expression-parser.h"
#include "core/ms-scan.h"
#include "core/ms-square-private.h"

typedef struct
{
  MsSquare parent;
  MsCellStore *cells;
} StoredSquare;

static void
stored_fill_row (const MsSquare *square, int row, int column, int count, gint64 *cells)
{
  ms_cell_store_fill (((const StoredSquare *) square)->cells, (gsize) row * square->order + column,
                      count, square->denominator, cells);
}

static gint64
stored_get (const MsSquare *square, int row, int column)
{
  gint64 cell;

  stored_fill_row (square, row, column, 1, &cell);
  return cell;
}

static MsNumeral
stored_get_numeral (const MsSquare *square, int row, int column)
{
  return ms_cell_store_get (((const StoredSquare *) square)->cells,
                            (gsize) row * square->order + column);
}

static void
stored_clear (MsSquare *square)
{
  ms_cell_store_free (((StoredSquare *) square)->cells);
}

static const MsSquareClass stored_class = {
  .get = stored_get,
  .fill_row = stored_fill_row,
  .get_numeral = stored_get_numeral,
  .clear = stored_clear,
};

static void
survey_bounds (MsSquare *square)
{
  gint64 smallest = G_MAXINT64;
  gint64 largest = MS_BLANK;
  MsScan scan;

  ms_scan_init (&scan, square, NULL, NULL);
  while (ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      {
        if (scan.cells[i] == MS_BLANK)
          square->has_blanks = TRUE;
        else
          smallest = MIN (smallest, scan.cells[i]);
        largest = MAX (largest, scan.cells[i]);
      }

  square->smallest = largest != MS_BLANK ? smallest : 0;
  square->largest = largest != MS_BLANK ? largest : 0;
}

static void
survey_width (MsSquare *square)
{
  square->cell_width = MAX (ms_number_get_width (square->smallest, square->denominator),
                            ms_number_get_width (square->largest, square->denominator));

  if (square->denominator == 1 && !square->has_blanks)
    return;
  for (int row = 0; row < square->order; row++)
    for (int column = 0; column < square->order; column++)
      {
        MsNumeral numeral = stored_get_numeral (square, row, column);
        MsNumberText buffer;

        square->has_expressions |= numeral.expression != NULL;
        if (square->denominator != 1 || numeral.expression != NULL)
          square->cell_width =
              MAX (square->cell_width, (int) strlen (ms_numeral_format (numeral, &buffer)));
      }
}

static MsSquare *
create (int order, MsCellStore *cells, gint64 denominator)
{
  StoredSquare *self = ms_square_alloc (&stored_class, sizeof *self, order);

  g_assert (ms_cell_store_get_length (cells) == (gsize) order * order);
  self->cells = cells;
  self->parent.denominator = denominator;
  if (!ms_cell_store_get_plain_bounds (cells, &self->parent.smallest, &self->parent.largest))
    survey_bounds (&self->parent);
  survey_width (&self->parent);
  return &self->parent;
}

MsSquare *
ms_stored_square_new_take (int order, MsCellStore *cells, GError **error)
{
  g_return_val_if_fail (order >= 1 && cells != NULL, NULL);

  gint64 denominator = ms_cell_store_find_denominator (cells);

  if (denominator != 0)
    return create (order, cells, denominator);

  ms_cell_store_free (cells);
  ms_error_too_large (error, _ ("Over their common denominator these numbers need more than 64 "
                                "bits, so they cannot be held exactly."));
  return NULL;
}

MsSquare *
ms_stored_square_new_blank (int order)
{
  g_return_val_if_fail (order >= 1, NULL);

  MsCellStore *store = ms_cell_store_new ();

  for (gsize i = 0; i < (gsize) order * order; i++)
    ms_cell_store_append (store, MS_NUMERAL_WHOLE (MS_BLANK));
  return create (order, store, 1);
}

MsCellStore *
ms_square_copy_cells (const MsSquare *square)
{
  g_return_val_if_fail (square != NULL, NULL);

  MsCellStore *store = ms_cell_store_new ();

  for (int row = 0; row < square->order; row++)
    for (int column = 0; column < square->order; column++)
      ms_cell_store_append (store, ms_square_get_numeral (square, row, column));
  return store;
}

MsSquare *
ms_square_with_cell (MsSquare *square, MsCell cell, MsNumeral numeral, GError **error)
{
  g_return_val_if_fail (square != NULL, NULL);

  MsNumeral was = ms_square_get_numeral (square, cell.row, cell.column);
  MsCellStore *cells;

  if (was.numerator == numeral.numerator && was.denominator == numeral.denominator &&
      was.expression == numeral.expression)
    return ms_square_ref (square);

  cells = ms_square_copy_cells (square);
  ms_cell_store_set (cells, (gsize) cell.row * square->order + cell.column, numeral);
  return ms_stored_square_new_take (square->order, cells, error);
}

GStrv
ms_square_to_strv (const MsSquare *square)
{
  g_return_val_if_fail (square != NULL, NULL);

  int order = square->order;
  GStrv texts = g_new0 (char *, (gsize) order *order + 1);
  MsNumberText buffer;

  for (int i = 0; i < order * order; i++)
    texts[i] = g_strdup (ms_square_format_cell (square, i / order, i % order, &buffer));
  return texts;
}

MsSquare *
ms_stored_square_new_from_strv (int order, const char *const *texts)
{
  g_return_val_if_fail (texts != NULL, NULL);

  g_autoptr (MsCellStore) cells = ms_cell_store_new ();

  for (; *texts != NULL; texts++)
    {
      MsNumeral numeral = MS_NUMERAL_WHOLE (MS_BLANK);

      if (**texts != '\0' && !ms_numeral_parse (*texts, &numeral, NULL) &&
          ms_expression_parse_cell (*texts, &numeral) != MS_ALGEBRA_LINEAR)
        return NULL;
      ms_cell_store_append (cells, numeral);
    }
  if (order < 1 || ms_cell_store_get_length (cells) != (gsize) order * order)
    return NULL;
  return ms_stored_square_new_take (order, g_steal_pointer (&cells), NULL);
}
