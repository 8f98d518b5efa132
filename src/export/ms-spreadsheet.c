/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-spreadsheet.h"

#include <glib/gi18n.h>

#include "core/ms-line.h"
#include "core/ms-sentences.h"
#include "export/ms-export.h"

#define LARGEST_NUMBER G_GINT64_CONSTANT (999999999999999)
#define LARGEST_DENOMINATOR 99999
/* Up to this product of its two numbers, 15 digits tell a fraction from every simpler one. */
#define LARGEST_FRACTION G_GINT64_CONSTANT (1000000000000)
#define SAMPLED_CELLS 250000
/* A label and a figure. */
#define SUM_COLUMNS 2

static gboolean
holds_fraction (MsWide numerator, gint64 denominator)
{
  return denominator <= LARGEST_DENOMINATOR && ABS (numerator) * denominator <= LARGEST_FRACTION;
}

/* For a value that is written as a decimal. */
static gboolean
is_long (MsWide numerator, gint64 denominator)
{
  MsWide power = 1;

  numerator = ABS (numerator);
  while (numerator % denominator != 0 && numerator / denominator <= LARGEST_NUMBER &&
         power <= G_MAXINT64)
    {
      numerator *= 10;
      power *= 10;
    }
  return numerator / denominator > LARGEST_NUMBER;
}

gboolean
ms_spreadsheet_holds (MsNumeral numeral)
{
  if (numeral.is_fraction)
    return holds_fraction (numeral.numerator, numeral.denominator);
  return ABS (numeral.numerator) <= LARGEST_NUMBER ||
         !is_long (numeral.numerator, numeral.denominator);
}

/* No sum of cells, or of part of a line, has more digits than a spreadsheet keeps. */
static gboolean
holds_sums (const MsSquare *square, gint64 largest, gboolean has_fractions)
{
  gint64 denominator = ms_square_get_denominator (square);
  MsWide bound = (MsWide) largest * ms_square_get_order (square);

  if (has_fractions)
    return holds_fraction (bound, denominator);
  return bound * ms_numeral_reduce (1, denominator).numerator <= LARGEST_NUMBER;
}

MsSpreadsheetFit
ms_spreadsheet_fit (const MsSquare *square, int n_rows)
{
  gint64 largest =
      MAX (ABS (ms_square_get_smallest (square)), ABS (ms_square_get_largest (square)));
  gboolean is_whole = ms_square_get_denominator (square) == 1;
  gboolean is_long_whole = is_whole && largest > LARGEST_NUMBER;
  MsSpreadsheetFit fit = { MS_CELL_NONE, is_long_whole, !is_long_whole };

  for (int row = 0; row < n_rows && (!is_whole || ms_square_has_blanks (square)); row++)
    for (int column = 0; column < ms_square_get_order (square); column++)
      {
        MsNumeral numeral = ms_square_get_numeral (square, row, column);
        gboolean is_held = numeral.numerator == MS_BLANK || ms_spreadsheet_holds (numeral);

        if (numeral.is_fraction && ms_cell_is_none (fit.fraction))
          fit.fraction = (MsCell){ row, column };
        fit.has_long_numbers |= !is_held && !numeral.is_fraction;
        fit.holds_cells &= is_held;
      }

  fit.can_add = fit.holds_cells && holds_sums (square, largest, !ms_cell_is_none (fit.fraction));
  return fit;
}

int
ms_spreadsheet_count_columns (const MsExport *export)
{
  return ms_square_get_order (export->square) + (export->with_sums ? SUM_COLUMNS : 0);
}

/* What the advice is about, over all the squares of an export. */
typedef struct
{
  gboolean has_long_numbers;
  gboolean has_text_cells;
  gboolean has_fixed_sums;
} Findings;

static gboolean
has_long_sum (const MsSquare *square, int n_rows)
{
  for (int i = 0; i < n_rows; i++)
    for (MsLineKind kind = MS_LINE_ROW; kind <= (i == 0 ? MS_LINE_ANTIDIAGONAL : MS_LINE_COLUMN);
         kind++)
      if (is_long (ms_line_sum ((MsLine){ kind, i }, square).total,
                   ms_square_get_denominator (square)))
        return TRUE;
  return FALSE;
}

static Findings
examine (const MsExport *export)
{
  const MsWorksheet *sheet = export->worksheet;
  int count = sheet != NULL ? ms_worksheet_get_length (sheet) : ms_export_count_squares (export);
  Findings findings = { 0 };
  int cells_left = SAMPLED_CELLS;

  for (int i = 0; i < count && cells_left > 0; i++)
    {
      const MsSquare *square = sheet != NULL ? ms_worksheet_get_item (sheet, i)->answer
                                             : ms_export_get_square (export, i);
      int order = ms_square_get_order (square);
      int n_rows = CLAMP (cells_left / order, 1, order);
      MsSpreadsheetFit fit = ms_spreadsheet_fit (square, n_rows);
      gboolean has_fractions = !ms_cell_is_none (fit.fraction);
      gboolean has_fixed_sums = export->with_sums && !fit.can_add;

      findings.has_long_numbers |= fit.has_long_numbers || (has_fixed_sums && !has_fractions &&
                                                            has_long_sum (square, n_rows));
      findings.has_text_cells |= !fit.holds_cells;
      findings.has_fixed_sums |= has_fixed_sums;
      cells_left -= n_rows * order;
    }
  return findings;
}

char *
ms_spreadsheet_advise_on_text (const MsExport *export)
{
  Findings findings = examine (export);
  int columns = ms_spreadsheet_count_columns (export);
  gboolean is_too_wide = columns > MS_SPREADSHEET_COLUMNS;
  g_autoptr (GString) advice = g_string_new (NULL);

  if (findings.has_long_numbers)
    ms_sentences_append (advice, _ ("A spreadsheet would round numbers of more than 15 digits."));
  if (advice->len > 0 && !is_too_wide)
    ms_sentences_append (advice, _ ("Export an Excel workbook to keep them as they are."));

  if (is_too_wide && export->format->group == MS_FORMAT_GROUP_SPREADSHEETS)
    {
      g_autofree char *width = g_strdup_printf (
          _ ("This file has %d columns; spreadsheets open only the first 16,384."), columns);

      ms_sentences_append (advice, width);
    }
  return advice->len > 0 ? g_strdup (advice->str) : NULL;
}

char *
ms_spreadsheet_advise_on_workbook (const MsExport *export)
{
  Findings findings = examine (export);
  const char *sentences[3] = { NULL };
  int count = 0;

  if (findings.has_text_cells)
    sentences[count++] = _ ("Numbers that a spreadsheet would round are written as text.");
  if (findings.has_fixed_sums)
    sentences[count++] = _ ("The sums are not formulas, since a spreadsheet could round them.");
  return count > 0 ? ms_sentences_joinv (sentences) : NULL;
}
