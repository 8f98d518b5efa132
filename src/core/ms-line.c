/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-line.h"

#include <glib/gi18n.h>

#include "core/ms-expression-parser.h"

int
ms_line_count (int order)
{
  return 2 * order + 2;
}

MsLine
ms_line_nth (int order, int number)
{
  if (number < order)
    return (MsLine){ MS_LINE_ROW, number };
  if (number < 2 * order)
    return (MsLine){ MS_LINE_COLUMN, number - order };
  return (MsLine){ number == 2 * order ? MS_LINE_DIAGONAL : MS_LINE_ANTIDIAGONAL, 0 };
}

MsCell
ms_line_get_cell (MsLine self, int order, int position)
{
  int wrapped = position + self.index - (position + self.index >= order ? order : 0);

  switch (self.kind)
    {
    case MS_LINE_ROW:
      return (MsCell){ self.index, position };
    case MS_LINE_COLUMN:
      return (MsCell){ position, self.index };
    case MS_LINE_DIAGONAL:
      return (MsCell){ position, wrapped };
    default:
      return (MsCell){ position, order - 1 - wrapped };
    }
}

gboolean
ms_line_contains (MsLine self, int order, MsCell cell)
{
  int position = self.kind == MS_LINE_ROW ? cell.column : cell.row;

  return ms_cell_equal (cell, ms_line_get_cell (self, order, position));
}

char *
ms_line_to_string (MsLine self)
{
  if (self.kind == MS_LINE_ROW)
    return g_strdup_printf (_ ("Row %d"), self.index + 1);
  if (self.kind == MS_LINE_COLUMN)
    return g_strdup_printf (_ ("Column %d"), self.index + 1);
  if (self.index != 0)
    return g_strdup (_ ("Broken diagonal"));
  return g_strdup (self.kind == MS_LINE_DIAGONAL ? _ ("Diagonal") : _ ("Anti-diagonal"));
}

static inline void
add_cell (MsLineSum *sum, gint64 value)
{
  if (value == MS_BLANK)
    sum->blanks++;
  else
    sum->total += value;
}

static MsLineSum
sum_row (const MsSquare *square, int row)
{
  int order = ms_square_get_order (square);
  MsLineSum sum = { 0 };

  for (int column = 0; column < order; column += MS_RUN_LENGTH)
    {
      gint64 cells[MS_RUN_LENGTH];
      int count = MIN (MS_RUN_LENGTH, order - column);

      ms_square_fill_row (square, row, column, count, cells);
      for (int i = 0; i < count; i++)
        add_cell (&sum, cells[i]);
    }
  return sum;
}

MsLineSum
ms_line_sum (MsLine self, const MsSquare *square)
{
  g_return_val_if_fail (square != NULL, (MsLineSum){ 0 });

  int order = ms_square_get_order (square);
  MsLineSum sum = { 0 };

  if (self.kind == MS_LINE_ROW)
    return sum_row (square, self.index);

  for (int position = 0; position < order; position++)
    {
      MsCell cell = ms_line_get_cell (self, order, position);

      add_cell (&sum, ms_square_get (square, cell.row, cell.column));
    }
  return sum;
}

void
ms_line_sums_add (MsLineSum *sums, const gint64 *cells, int count)
{
  for (int i = 0; i < count; i++)
    add_cell (&sums[i], cells[i]);
}

MsExpression *
ms_line_add_up (MsLine self, const MsSquare *square)
{
  g_return_val_if_fail (square != NULL, NULL);

  MsLineSum sum = ms_line_sum (self, square);
  g_autoptr (MsExpression) total =
      ms_expression_new (ms_rational_new (sum.total, ms_square_get_denominator (square)));

  for (int i = 0; sum.blanks > 0; i++)
    {
      MsCell cell = ms_line_get_cell (self, ms_square_get_order (square), i);
      MsNumeral numeral = ms_square_get_numeral (square, cell.row, cell.column);
      g_autoptr (MsExpression) expression = NULL;

      if (numeral.numerator != MS_BLANK)
        continue;
      if (numeral.expression == NULL)
        return NULL;
      expression = ms_expression_new_from_numeral (numeral);
      ms_expression_add (total, expression, MS_RATIONAL_WHOLE (1));
      sum.blanks--;
    }
  return g_steal_pointer (&total);
}

int
ms_line_get_number (MsLine self, int order)
{
  if (self.kind == MS_LINE_ROW || self.kind == MS_LINE_COLUMN)
    return (self.kind == MS_LINE_COLUMN ? order : 0) + self.index;
  return 2 * order + (self.kind == MS_LINE_ANTIDIAGONAL);
}

char *
ms_line_format_letters (MsLine self, const MsSquare *square)
{
  g_autoptr (MsExpression) total = NULL;

  g_return_val_if_fail (square != NULL, NULL);

  if (ms_square_has_expressions (square) && ms_line_sum (self, square).blanks > 0)
    total = ms_line_add_up (self, square);
  return total != NULL && ms_expression_is_valid (total) ? ms_expression_format (total, 0) : NULL;
}
