/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/algebra/ms-unknowns.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-scan.h"
#include "core/ms-stored-square.h"

static void
free_if_any (gpointer expression)
{
  if (expression != NULL)
    ms_expression_free (expression);
}

static gpointer
copy_if_any (gconstpointer expression, gpointer user_data)
{
  return expression != NULL ? ms_expression_copy (expression) : NULL;
}

static int
compare_letters (gconstpointer a, gconstpointer b)
{
  return (int) *(const gunichar *) a - (int) *(const gunichar *) b;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  const MsCell *first = a;
  const MsCell *second = b;

  return first->row != second->row ? first->row - second->row : first->column - second->column;
}

static gboolean
add_place (MsUnknowns *self, MsCell place, GError **error)
{
  MsNumeral numeral = ms_square_get_numeral (self->square, place.row, place.column);
  MsExpression *cell = NULL;

  if (numeral.expression != NULL &&
      (cell = ms_notation_read (self->notation, numeral, error)) == NULL)
    return FALSE;
  g_array_append_val (self->places, place);
  g_ptr_array_add (self->cells, cell);

  for (guint i = 0; cell != NULL && i < cell->terms->len; i++)
    {
      gint64 unknown = ms_expression_get_term (cell, i)->unknown;

      if (unknown > 0 && !ms_unknowns_has_letter (self, unknown))
        g_array_sort (g_array_append_vals (self->letters, &(gunichar){ (gunichar) unknown }, 1),
                      compare_letters);
    }
  return TRUE;
}

MsUnknowns *
ms_unknowns_new (const MsSquare *square, MsNotation notation, guint most_cells, GError **error)
{
  g_autoptr (MsUnknowns) self = NULL;
  MsScan scan;

  g_return_val_if_fail (square != NULL, NULL);

  self = g_new (MsUnknowns, 1);
  *self = (MsUnknowns){ .square = ms_square_ref (square),
                        .notation = notation,
                        .places = g_array_new (FALSE, FALSE, sizeof (MsCell)),
                        .cells = g_ptr_array_new_with_free_func (free_if_any),
                        .letters = g_array_new (FALSE, FALSE, sizeof (gunichar)),
                        .values = g_ptr_array_new_with_free_func (free_if_any) };

  ms_scan_init (&scan, square, NULL, NULL);
  while (ms_square_has_blanks (square) && ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      {
        if (scan.cells[i] != MS_BLANK)
          continue;
        if (self->places->len == most_cells)
          {
            ms_error_too_large (
                error, _ ("At this order, equations are solved for up to %u cells."), most_cells);
            return NULL;
          }
        if (!add_place (self, (MsCell){ scan.row, scan.column + i }, error))
          return NULL;
      }

  for (guint i = 0; i < self->letters->len; i++)
    g_ptr_array_add (self->values,
                     ms_expression_new_unknown (g_array_index (self->letters, gunichar, i)));
  return g_steal_pointer (&self);
}

MsUnknowns *
ms_unknowns_copy (const MsUnknowns *self)
{
  MsUnknowns *copy;

  g_return_val_if_fail (self != NULL, NULL);

  copy = g_new (MsUnknowns, 1);
  *copy = (MsUnknowns){ .square = ms_square_ref (self->square),
                        .notation = self->notation,
                        .places = g_array_ref (self->places),
                        .cells = g_ptr_array_copy (self->cells, copy_if_any, NULL),
                        .letters = g_array_ref (self->letters),
                        .values = g_ptr_array_copy (self->values, copy_if_any, NULL),
                        .sum = copy_if_any (self->sum, NULL) };
  return copy;
}

void
ms_unknowns_free (MsUnknowns *self)
{
  ms_square_unref (self->square);
  g_array_unref (self->places);
  g_ptr_array_unref (self->cells);
  g_array_unref (self->letters);
  g_ptr_array_unref (self->values);
  free_if_any (self->sum);
  g_free (self);
}

int
ms_unknowns_find (const MsUnknowns *self, MsCell cell)
{
  guint index;

  return g_array_binary_search (self->places, &cell, compare_cells, &index) ? (int) index : -1;
}

gboolean
ms_unknowns_has_letter (const MsUnknowns *self, gint64 unknown)
{
  return g_array_binary_search (self->letters, &(gunichar){ (gunichar) unknown }, compare_letters,
                                NULL);
}

gboolean
ms_unknowns_is_lettered (const MsUnknowns *self, guint index)
{
  MsCell place = g_array_index (self->places, MsCell, index);

  return ms_square_get_numeral (self->square, place.row, place.column).expression != NULL;
}

int
ms_unknowns_find_open (const MsUnknowns *self, gboolean only_lettered)
{
  for (guint i = 0; i < self->cells->len; i++)
    if ((self->cells->pdata[i] == NULL ||
         ms_expression_count_unknowns (self->cells->pdata[i]) > 0) &&
        (!only_lettered || ms_unknowns_is_lettered (self, i)))
      return (int) i;
  return -1;
}

/* Where it can, one that brings no fractions, and the last: y is given in terms of x. */
static const MsTerm *
choose_term (const MsUnknowns *self, const MsExpression *zero)
{
  const MsTerm *best = NULL;
  int highest = 0;

  for (guint i = 0; i < zero->terms->len; i++)
    {
      const MsTerm *term = ms_expression_get_term (zero, i);
      int merit =
          2 * !ms_unknowns_has_letter (self, term->unknown) + (ABS (term->factor.numerator) == 1);

      if (term->unknown > 0 && merit >= highest)
        {
          best = term;
          highest = merit;
        }
    }
  return best;
}

static void
substitute_in_all (GPtrArray *expressions, gint64 unknown, const MsExpression *value)
{
  for (guint i = 0; i < expressions->len; i++)
    if (expressions->pdata[i] != NULL)
      ms_expression_substitute (expressions->pdata[i], unknown, value);
}

MsExpression *
ms_unknowns_eliminate (MsUnknowns *self, const MsExpression *zero, gint64 *unknown)
{
  const MsTerm *term = choose_term (self, zero);
  MsExpression *value;

  g_return_val_if_fail (term != NULL, NULL);

  *unknown = term->unknown;
  value = ms_expression_new_unknown (*unknown);
  ms_expression_add (value, zero, ms_rational_divide (MS_RATIONAL_WHOLE (-1), term->factor));

  substitute_in_all (self->cells, *unknown, value);
  substitute_in_all (self->values, *unknown, value);
  if (self->sum != NULL)
    ms_expression_substitute (self->sum, *unknown, value);
  return value;
}

void
ms_unknowns_assume (MsUnknowns *self, guint index, const MsExpression *value)
{
  g_autoptr (MsExpression) zero = NULL;
  gint64 unknown;

  g_return_if_fail (index < self->cells->len && self->cells->pdata[index] != NULL);

  zero = ms_expression_copy (self->cells->pdata[index]);
  ms_expression_add (zero, value, MS_RATIONAL_WHOLE (-1));
  ms_expression_free (ms_unknowns_eliminate (self, zero, &unknown));
}

MsSquare *
ms_unknowns_make_square (const MsUnknowns *self, gboolean only_lettered, GError **error)
{
  g_autoptr (MsCellStore) store = ms_square_copy_cells (self->square);
  int order = ms_square_get_order (self->square);

  for (guint i = 0; i < self->places->len; i++)
    {
      MsCell place = g_array_index (self->places, MsCell, i);
      MsNumeral numeral;

      if (only_lettered && !ms_unknowns_is_lettered (self, i))
        continue;
      if (!ms_notation_write (self->notation, self->cells->pdata[i], &numeral))
        {
          ms_error_too_large (error,
                              _ ("What belongs in row %d, column %d is too long for a cell."),
                              place.row + 1, place.column + 1);
          return NULL;
        }
      ms_cell_store_set (store, (gsize) place.row * order + place.column, numeral);
    }
  return ms_stored_square_new_take (order, g_steal_pointer (&store), error);
}

static gboolean
is_free (const MsUnknowns *self, guint index)
{
  return !ms_rational_is (ms_expression_get_factor (self->values->pdata[index],
                                                    g_array_index (self->letters, gunichar, index)),
                          0);
}

static GString *
append_letter (GString *list, const MsUnknowns *self, guint index)
{
  g_string_append (list, list->len > 0 ? ", " : "");
  return g_string_append_unichar (list, g_array_index (self->letters, gunichar, index));
}

char *
ms_unknowns_list_values (const MsUnknowns *self)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < self->letters->len; i++)
    if (!is_free (self, i))
      {
        g_autofree char *value = ms_notation_format (self->notation, self->values->pdata[i]);

        g_string_append_printf (append_letter (list, self, i), " = %s", value);
      }
  return g_string_free (list, list->len == 0);
}

char *
ms_unknowns_list_letters (const MsUnknowns *self, gboolean only_free, int *count)
{
  GString *list = g_string_new (NULL);

  *count = 0;
  for (guint i = 0; i < self->letters->len; i++)
    if (!only_free || is_free (self, i))
      {
        append_letter (list, self, i);
        ++*count;
      }
  return g_string_free (list, FALSE);
}
