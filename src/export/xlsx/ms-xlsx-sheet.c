/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/xlsx/ms-xlsx-sheet.h"

#include "core/ms-line.h"
#include "core/ms-sum-labels.h"
#include "export/ms-lookalike.h"
#include "export/ms-spreadsheet.h"

#define MOST_ARGUMENTS 255
/* A cell holds 32,767 units of UTF-16, and a character takes one or two. */
#define LONGEST_TEXT 16000
#define COLUMN_PADDING 4
#define WIDEST_COLUMN 120

typedef struct
{
  const MsSquare *square;
  MsXlsxStyles *styles;
  MsZipWriter *zip;
  MsSpreadsheetFit fit;
  int order;
  int top; /* the row that the square starts in */
  gboolean marks_blanks;
} Sheet;

static void
write_whole (const Sheet *self, gint64 value)
{
  MsNumberText buffer;

  ms_zip_writer_append (self->zip, ms_number_format (value, 1, &buffer));
}

/* "C4". Here and below, the square's first row is row 0. */
static void
write_name (const Sheet *self, const char *before, MsCell cell)
{
  char letters[8] = "";
  char *first = letters + sizeof letters - 1;

  for (int rest = cell.column; rest >= 0; rest = rest / 26 - 1)
    *--first = (char) ('A' + rest % 26);
  ms_zip_writer_append (self->zip, before);
  ms_zip_writer_append (self->zip, first);
  write_whole (self, self->top + cell.row + 1);
}

static void
open_row (const Sheet *self, int row)
{
  ms_zip_writer_printf (self->zip, "<row r=\"%d\">", self->top + row + 1);
}

static void
open_cell (const Sheet *self, MsCell cell, int style, const char *after)
{
  write_name (self, "<c r=\"", cell);
  ms_zip_writer_append (self->zip, "\" s=\"");
  write_whole (self, style);
  ms_zip_writer_append (self->zip, after);
}

static char *
escape (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) plain = g_string_new (NULL);
  const char *at = valid;

  /* XML has no way to write these. */
  for (int i = 0; *at != '\0' && i < LONGEST_TEXT; i++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean is_barred = character < ' ' || character == 0xFFFE || character == 0xFFFF;

      g_string_append_unichar (plain, is_barred ? ' ' : character);
    }
  /* A spreadsheet reads "_x0041_" as "A". */
  g_string_replace (plain, "_x", "_x005F_x", 0);
  return g_markup_escape_text (plain->str, -1);
}

static void
write_text (const Sheet *self, MsCell cell, int style, const char *text)
{
  g_autofree char *escaped = escape (text);

  open_cell (self, cell, style, "\" t=\"inlineStr\">");
  ms_zip_writer_printf (self->zip, "<is><t>%s</t></is></c>", escaped);
}

static void
write_value (const Sheet *self, MsNumeral numeral)
{
  MsNumberText buffer;

  ms_zip_writer_append (self->zip, "<v>");
  ms_zip_writer_append (
      self->zip, numeral.is_fraction
                     ? g_ascii_dtostr (buffer.text, sizeof buffer.text,
                                       (double) numeral.numerator / (double) numeral.denominator)
                     : ms_numeral_format (numeral, &buffer));
  ms_zip_writer_append (self->zip, "</v></c>");
}

static void
write_blank (const Sheet *self, MsCell cell)
{
  /* Without a format of fractions, typing 1/3 here would make a date. */
  int style = ms_cell_is_none (self->fit.fraction)
                  ? MS_XLSX_STYLE_CELL
                  : ms_xlsx_styles_for_any_fraction (
                        self->styles, ms_square_get_denominator (self->square), TRUE);

  if (self->marks_blanks)
    write_text (self, cell, style, "_");
  else
    open_cell (self, cell, style, "\"/>");
}

static void
write_cell (const Sheet *self, MsCell cell)
{
  MsNumeral numeral = ms_square_get_numeral (self->square, cell.row, cell.column);
  MsNumberText buffer;

  if (numeral.expression != NULL)
    write_text (self, cell, MS_XLSX_STYLE_CELL, numeral.expression);
  else if (numeral.numerator == MS_BLANK)
    write_blank (self, cell);
  else if (!ms_spreadsheet_holds (numeral))
    write_text (self, cell, MS_XLSX_STYLE_CELL, ms_numeral_format (numeral, &buffer));
  else
    {
      open_cell (self, cell, ms_xlsx_styles_for_cell (self->styles, numeral), "\">");
      write_value (self, numeral);
    }
}

static void
write_range (const Sheet *self, const char *before, MsCell first, MsCell last)
{
  write_name (self, before, first);
  write_name (self, ":", last);
}

/* Picks the diagonal out of the whole square, where SUM cannot name so many cells. */
static void
write_long_diagonal (const Sheet *self, MsLine line)
{
  MsCell first = { 0, 0 };
  MsCell last = { self->order - 1, self->order - 1 };
  gboolean is_main = line.kind == MS_LINE_DIAGONAL;

  write_range (self, "SUMPRODUCT(--(ROW(", first, last);
  write_range (self, is_main ? ")-COLUMN(" : ")+COLUMN(", first, last);
  write_name (self, ")=ROW(", ms_line_get_cell (line, self->order, 0));
  write_name (self, is_main ? ")-COLUMN(" : ")+COLUMN(", ms_line_get_cell (line, self->order, 0));
  write_range (self, ")),", first, last);
}

static void
write_formula (const Sheet *self, MsLine line)
{
  if (line.kind == MS_LINE_ROW || line.kind == MS_LINE_COLUMN)
    write_range (self, "SUM(", ms_line_get_cell (line, self->order, 0),
                 ms_line_get_cell (line, self->order, self->order - 1));
  else if (self->order > MOST_ARGUMENTS)
    write_long_diagonal (self, line);
  else
    for (int i = 0; i < self->order; i++)
      write_name (self, i == 0 ? "SUM(" : ",", ms_line_get_cell (line, self->order, i));
  ms_zip_writer_append (self->zip, ")</f>");
}

static void
write_sum (const Sheet *self, MsCell cell, MsLine line)
{
  MsWide total = ms_line_sum (line, self->square).total;
  gint64 denominator = ms_square_get_denominator (self->square);
  MsNumberText buffer;
  g_autofree char *letters = ms_line_format_letters (line, self->square);
  MsNumeral numeral;

  if (letters != NULL || !self->fit.can_add)
    {
      write_text (self, cell, MS_XLSX_STYLE_SUM,
                  letters != NULL ? letters : ms_number_format (total, denominator, &buffer));
      return;
    }

  numeral = ms_numeral_reduce ((gint64) total, denominator);
  open_cell (self, cell,
             ms_cell_is_none (self->fit.fraction)
                 ? ms_xlsx_styles_for_sum (self->styles, numeral)
                 : ms_xlsx_styles_for_any_fraction (self->styles, denominator, FALSE),
             "\"><f>");
  write_formula (self, line);
  write_value (self, numeral);
}

/* Ends a row with a label, and with the sum of @line if there is one. */
static void
close_row_of_sums (const Sheet *self, int row, const char *label, const MsLine *line)
{
  write_text (self, (MsCell){ row, self->order }, MS_XLSX_STYLE_SUM, label);
  if (line != NULL)
    write_sum (self, (MsCell){ row, self->order + 1 }, *line);
  ms_zip_writer_append (self->zip, "</row>");
}

static gboolean
write_last_sums (const Sheet *self, const MsMonitor *monitor, GError **error)
{
  open_row (self, self->order);
  for (int column = 0; column < self->order; column++)
    {
      if (!ms_monitor_report (monitor, 1, error))
        return FALSE;
      write_sum (self, (MsCell){ self->order, column }, (MsLine){ MS_LINE_COLUMN, column });
    }
  close_row_of_sums (self, self->order, MS_COLUMN_SUMS_LABEL, NULL);

  open_row (self, self->order + 1);
  close_row_of_sums (self, self->order + 1, MS_DIAGONAL_SUM_LABEL, &(MsLine){ MS_LINE_DIAGONAL });
  open_row (self, self->order + 2);
  close_row_of_sums (self, self->order + 2, MS_ANTIDIAGONAL_SUM_LABEL,
                     &(MsLine){ MS_LINE_ANTIDIAGONAL });
  return TRUE;
}

static void
write_head (const Sheet *self, const GPtrArray *words, gboolean with_sums)
{
  MsWide sum = with_sums ? ms_line_sum ((MsLine){ MS_LINE_ROW }, self->square).total : 0;
  int width = MAX (ms_square_get_cell_width (self->square),
                   ms_number_get_width (sum, ms_square_get_denominator (self->square)));

  ms_zip_writer_printf (self->zip,
                        MS_XLSX_DECLARATION "<worksheet xmlns=\"" MS_XLSX_NAMESPACE "\"><cols>");
  for (int i = 0; i < (with_sums ? 3 : 1); i++)
    ms_zip_writer_printf (self->zip, "<col min=\"%d\" max=\"%d\" width=\"%d\" customWidth=\"1\"/>",
                          i == 0 ? 1 : self->order + i, self->order + i,
                          i == 1 ? (int) sizeof MS_ANTIDIAGONAL_SUM_LABEL : width + COLUMN_PADDING);
  ms_zip_writer_append (self->zip, "</cols><sheetData>");

  for (int i = 0; i < (int) words->len; i++)
    {
      open_row (self, i - self->top);
      write_text (self, (MsCell){ i - self->top, 0 },
                  i == 0 ? MS_XLSX_STYLE_HEADING : MS_XLSX_STYLE_WORDS, words->pdata[i]);
      ms_zip_writer_append (self->zip, "</row>");
    }
}

/* On a sheet, nothing would tell a blank line from the emptiness around the square. */
static gboolean
needs_marks (const MsSquare *square)
{
  int order = ms_square_get_order (square);

  for (int i = 0; i < 2 * order && ms_square_has_blanks (square); i++)
    if (ms_line_sum (ms_line_nth (order, i), square).blanks == order)
      return TRUE;
  return FALSE;
}

gboolean
ms_xlsx_sheet_write (const MsExport *export,
                     const GPtrArray *words,
                     MsXlsxStyles *styles,
                     MsZipWriter *zip,
                     const MsMonitor *monitor,
                     GError **error)
{
  int order = ms_square_get_order (export->square);
  Sheet self = {
    .square = export->square,
    .styles = styles,
    .zip = zip,
    .fit = ms_spreadsheet_fit (export->square, order),
    .order = order,
    .top = words->len > 0 ? (int) words->len + 1 : 0,
    .marks_blanks = needs_marks (export->square),
  };

  write_head (&self, words, export->with_sums);
  for (int row = 0; row < order; row++)
    {
      if (!ms_zip_writer_check (zip, error) ||
          !ms_monitor_report (monitor, (double) row / order, error))
        return FALSE;

      open_row (&self, row);
      for (int column = 0; column < order; column++)
        write_cell (&self, (MsCell){ row, column });
      if (export->with_sums)
        close_row_of_sums (&self, row, MS_ROW_SUM_LABEL, &(MsLine){ MS_LINE_ROW, row });
      else
        ms_zip_writer_append (zip, "</row>");
    }

  if (export->with_sums && !write_last_sums (&self, monitor, error))
    return FALSE;
  if (!export->with_sums && ms_square_has_misleading_shape (export->square, !self.marks_blanks))
    {
      open_row (&self, order);
      write_text (&self, (MsCell){ order, 0 }, MS_XLSX_STYLE_WORDS, "# " MS_AS_WRITTEN_LABEL);
      ms_zip_writer_append (zip, "</row>");
    }
  ms_zip_writer_append (zip, "</sheetData></worksheet>");
  return TRUE;
}

static void
write_record_columns (const MsRecords *records, MsZipWriter *zip)
{
  for (int column = 0; ((char **) records->rows->pdata[0])[column] != NULL; column++)
    {
      int width = 0;

      /* In bytes, since a Chinese character is wide too. */
      for (guint row = 0; row < records->rows->len; row++)
        width = MAX (width, (int) strlen (((char **) records->rows->pdata[row])[column]));
      ms_zip_writer_printf (zip, "<col min=\"%d\" max=\"%d\" width=\"%d\" customWidth=\"1\"/>",
                            column + 1, column + 1, MIN (width + COLUMN_PADDING, WIDEST_COLUMN));
    }
}

void
ms_xlsx_sheet_write_records (const MsRecords *records, MsZipWriter *zip)
{
  Sheet self = { .zip = zip };

  g_return_if_fail (records != NULL && records->rows->len > 0 && zip != NULL);

  ms_zip_writer_append (zip,
                        MS_XLSX_DECLARATION "<worksheet xmlns=\"" MS_XLSX_NAMESPACE "\"><cols>");
  write_record_columns (records, zip);
  ms_zip_writer_append (zip, "</cols><sheetData>");
  for (MsCell cell = { 0, 0 }; cell.row < (int) records->rows->len; cell.row++)
    {
      char **words = records->rows->pdata[cell.row];

      open_row (&self, cell.row);
      for (cell.column = 0; words[cell.column] != NULL; cell.column++)
        if (cell.row > 0 && cell.column == records->number_column)
          {
            open_cell (&self, cell, MS_XLSX_STYLE_PLAIN, "\">");
            write_value (&self, MS_NUMERAL_WHOLE (g_ascii_strtoll (words[cell.column], NULL, 10)));
          }
        else
          write_text (&self, cell, cell.row == 0 ? MS_XLSX_STYLE_HEADING : MS_XLSX_STYLE_WORDS,
                      words[cell.column]);
      ms_zip_writer_append (zip, "</row>");
    }
  ms_zip_writer_append (zip, "</sheetData></worksheet>");
}
