/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-sheet-cell.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/ms-error.h"

/* A workbook may store no more than 15 digits. Those tell a fraction from every simpler one, up to
 * this product of its two numbers. */
#define TOLERANCE 1e-14
#define LARGEST_FRACTION 1e13
#define LARGEST_DENOMINATOR 1e6

/* The first convergent of the continued fraction that is as close as the stored digits can tell. */
static gboolean
find_fraction (double value, MsNumeral *fraction)
{
  double size = fabs (value);
  double rest = size;
  double numerators[2] = { 0, 1 };
  double denominators[2] = { 1, 0 };

  for (;;)
    {
      double whole = floor (rest);
      double numerator = whole * numerators[1] + numerators[0];
      double denominator = whole * denominators[1] + denominators[0];

      if (!(denominator <= LARGEST_DENOMINATOR && numerator * denominator <= LARGEST_FRACTION))
        return FALSE;
      if (fabs (numerator / denominator - size) <= TOLERANCE * MAX (size, 1))
        {
          *fraction = (MsNumeral){ (gint64) copysign (numerator, value), (gint64) denominator,
                                   denominator > 1 };
          return TRUE;
        }

      numerators[0] = numerators[1];
      numerators[1] = numerator;
      denominators[0] = denominators[1];
      denominators[1] = denominator;
      rest = 1 / (rest - whole);
    }
}

/* The stored value decides, and not what is shown: 0.3333 is not 1/3. */
static gboolean
read_fraction (const char *text, MsSheetCellForm form, MsNumeral *fraction)
{
  char *end;
  double value = g_ascii_strtod (text, &end);
  gint64 numerator;

  if (end == text || *end != '\0' || !find_fraction (value, fraction))
    return FALSE;
  if (form.denominator > 0 && (fraction->is_fraction || !form.is_mixed) &&
      ms_numeral_rescale (*fraction, form.denominator, &numerator))
    *fraction = (MsNumeral){ numerator, form.denominator, TRUE };
  return TRUE;
}

static gboolean
refuse_formula (MsTables *tables, int row, int column, GError **error)
{
  g_autofree char *place = ms_tables_name_cell (tables, row, column);

  return ms_error_invalid (error,
                           _ ("%s: this formula has no stored value. Open the workbook in a "
                              "spreadsheet program and save it again."),
                           place);
}

gboolean
ms_sheet_cell_put (MsTables *tables,
                   int row,
                   int column,
                   MsSheetCellForm form,
                   const char *text,
                   GError **error)
{
  MsNumeral fraction;

  if (row >= MS_SHEET_ROWS || column >= MS_SHEET_COLUMNS)
    return ms_error_too_large (error, _ ("A cell lies beyond a sheet’s 1,048,576 rows or 16,384 "
                                         "columns."));
  if (form.kind == MS_SHEET_CELL_UNCOMPUTED)
    return refuse_formula (tables, row, column, error);
  /* A stray space looks like nothing, and is nothing. */
  if (text[strspn (text, " \t\r\n")] == '\0')
    return TRUE;

  if (form.kind == MS_SHEET_CELL_TEXT)
    {
      g_autofree char *line = g_strdelimit (g_utf8_make_valid (text, -1), "\t\r\n", ' ');

      return ms_tables_put_text (tables, row, column, g_strstrip (line), error);
    }
  if (form.kind == MS_SHEET_CELL_DATE)
    return ms_tables_put_date (tables, row, column, text, error);
  if (form.kind == MS_SHEET_CELL_FRACTION && read_fraction (text, form, &fraction))
    return ms_tables_put_numeral (tables, row, column, fraction, error);
  return ms_tables_put_stored (tables, row, column, text, error);
}
