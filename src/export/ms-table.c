/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-table.h"

#include "core/ms-sum-labels.h"
#include "export/ms-digits.h"
#include "export/ms-lookalike.h"

static void
write_text (const MsTable *self, const char *text)
{
  if (text != NULL)
    ms_text_output_append (self->output, text);
}

/* @figure has a slash. */
static void
write_mixed_number (const MsTable *self, const char *figure)
{
  gboolean is_negative = *figure == '-';
  const char *slash = strchr (figure, '/');
  gint64 denominator = g_ascii_strtoll (slash + 1, NULL, 10);
  /* With no separator in the file, nothing else would show that this is one cell. */
  const char *quote = self->order == 1 ? "\"" : NULL;
  MsWide numerator = 0;
  MsNumberText part;

  for (const char *digit = figure + is_negative; digit < slash; digit++)
    numerator = numerator * 10 + (*digit - '0');

  write_text (self, quote);
  write_text (self, is_negative ? "-" : NULL);
  write_text (self, ms_number_format (numerator / denominator, 1, &part));
  write_text (self, " ");
  write_text (self, ms_number_format (numerator % denominator, 1, &part));
  write_text (self, slash);
  write_text (self, quote);
}

static void
open_cell (const MsTable *self, const char *figure)
{
  if (self->style->open_cell != NULL)
    self->style->open_cell (self->output, figure);
}

/* Leaves the rest in @figure. */
static void
write_whole_part (const MsTable *self, MsNumberText *figure)
{
  g_autofree char *mixed = ms_fraction_style_apply (MS_FRACTIONS_MIXED, figure->text, 1);
  char *space = strchr (mixed, ' ');

  if (space == NULL || !ms_numeral_parse (figure->text, &(MsNumeral){ 0 }, NULL))
    return;
  g_strlcpy (figure->text, space + 1, sizeof figure->text);
  space[self->style->fraction[1] == NULL] = '\0';
  write_text (self, mixed);
}

static void
write_figure (const MsTable *self, MsNumberText *figure, int width)
{
  const char *const *marks = self->style->fraction;
  char *slash = strchr (figure->text, '/');

  for (int used = (int) strlen (figure->text); used < width; used++)
    ms_text_output_append_c (self->output, ' ');
  if (self->style->has_decimal_commas)
    g_strdelimit (figure->text, ".", ',');
  if (slash != NULL && self->style->has_mixed_numbers)
    {
      write_mixed_number (self, figure->text);
      return;
    }
  if (slash != NULL && self->has_whole_parts)
    {
      write_whole_part (self, figure);
      slash = strchr (figure->text, '/');
    }
  if (slash == NULL || marks[1] == NULL)
    {
      write_text (self, figure->text);
      return;
    }

  *slash = '\0';
  write_text (self, marks[0]);
  write_text (self, figure->text);
  write_text (self, marks[1]);
  write_text (self, slash + 1);
  write_text (self, marks[2]);
}

static void
write_expression (const MsTable *self, const char *expression, int width)
{
  for (glong used = g_utf8_strlen (expression, -1); used < width; used++)
    ms_text_output_append_c (self->output, ' ');
  if (self->style->write_expression != NULL)
    self->style->write_expression (self->output, expression);
  else
    write_text (self, expression);
}

/* The fast way, for whole numbers only. */
static void
write_whole_cells (const MsTable *self, int row)
{
  for (int column = 0; column < self->order; column += MS_RUN_LENGTH)
    {
      gint64 cells[MS_RUN_LENGTH];
      int count = MIN (MS_RUN_LENGTH, self->order - column);
      char *end = ms_text_output_reserve (self->output, (gsize) count * MS_DIGITS_ROOM);

      ms_square_fill_row (self->square, row, column, count, cells);
      end = ms_digits_append_all (end, cells, count, *self->style->separator);
      /* The row's last cell has no separator after it. */
      ms_text_output_advance (self->output, column + count < self->order ? end : end - 1);
    }
}

static const char *
get_blank (const MsTable *self, int row, int column)
{
  if (self->style->kept_blank != NULL && row == column &&
      (ms_line_sum ((MsLine){ MS_LINE_ROW, row }, self->square).blanks == self->order ||
       ms_line_sum ((MsLine){ MS_LINE_COLUMN, row }, self->square).blanks == self->order))
    return self->style->kept_blank;
  return self->style->blank;
}

void
ms_table_write_cells (const MsTable *self, int row)
{
  if (ms_square_get_denominator (self->square) == 1 && !ms_square_has_blanks (self->square) &&
      self->width == 0 && strlen (self->style->separator) == 1)
    {
      write_whole_cells (self, row);
      return;
    }

  for (int column = 0; column < self->order; column++)
    {
      MsNumberText figure;
      MsNumeral numeral = ms_square_get_numeral (self->square, row, column);
      const char *text = numeral.numerator != MS_BLANK ? ms_numeral_format (numeral, &figure) : "";

      if (column > 0)
        write_text (self, self->style->separator);
      open_cell (self, text);
      if (*text == '\0')
        g_strlcpy (figure.text, get_blank (self, row, column), sizeof figure.text);
      if (numeral.expression != NULL)
        write_expression (self, numeral.expression, self->width);
      else
        write_figure (self, &figure, self->width);
    }
}

void
ms_table_write_sum (const MsTable *self, MsLine line)
{
  g_autofree char *letters = ms_line_format_letters (line, self->square);
  MsNumberText figure;

  if (letters != NULL)
    {
      write_expression (self, letters, 0);
      return;
    }
  ms_number_format (ms_line_sum (line, self->square).total,
                    ms_square_get_denominator (self->square), &figure);
  write_figure (self, &figure, 0);
}

/* A strip of columns at a time: a running sum for every column would not be constant memory. */
void
ms_table_write_column_sums (const MsTable *self)
{
  for (int first = 0; first < self->order && ms_text_output_check (self->output);
       first += MS_RUN_LENGTH)
    {
      MsLineSum sums[MS_RUN_LENGTH] = { 0 };
      gint64 cells[MS_RUN_LENGTH];
      int count = MIN (MS_RUN_LENGTH, self->order - first);

      for (int row = 0; row < self->order; row++)
        {
          ms_square_fill_row (self->square, row, first, count, cells);
          ms_line_sums_add (sums, cells, count);
        }

      for (int i = 0; i < count; i++)
        {
          g_autofree char *letters =
              ms_line_format_letters ((MsLine){ MS_LINE_COLUMN, first + i }, self->square);
          MsNumberText figure;

          if (first + i > 0)
            write_text (self, self->style->separator);
          if (letters != NULL)
            {
              open_cell (self, "");
              write_expression (self, letters, self->width);
              continue;
            }
          open_cell (self, ms_number_format (sums[i].total,
                                             ms_square_get_denominator (self->square), &figure));
          write_figure (self, &figure, self->width);
        }
    }
}

/* With the sum of @line, if there is one. */
static void
write_label (const MsTable *self, const char *label, const MsLine *line)
{
  write_text (self, self->style->label_marks[0]);
  write_text (self, label);
  if (line != NULL || self->style->label_cells > 1)
    write_text (self, self->style->after_label);
  write_text (self, self->style->label_marks[1]);
  if (line != NULL)
    ms_table_write_sum (self, *line);
}

static void
write_diagonal_sum (const MsTable *self, const char *label, MsLineKind kind)
{
  write_text (self, self->style->row_start);
  for (int column = 0; self->style->label_cells > 0 && column < self->order; column++)
    {
      open_cell (self, "");
      write_text (self, self->style->separator);
    }
  open_cell (self, "");
  write_label (self, label, &(MsLine){ kind, 0 });
  write_text (self, self->style->row_end);
}

static void
write_last_sums (const MsTable *self)
{
  write_text (self, self->style->row_start);
  ms_table_write_column_sums (self);
  write_text (self, self->style->before_label);
  write_label (self, MS_COLUMN_SUMS_LABEL, NULL);
  write_text (self, self->style->row_end);

  write_diagonal_sum (self, MS_DIAGONAL_SUM_LABEL, MS_LINE_DIAGONAL);
  write_diagonal_sum (self, MS_ANTIDIAGONAL_SUM_LABEL, MS_LINE_ANTIDIAGONAL);
}

int
ms_table_measure_sum (const MsTable *self)
{
  return ms_number_get_width (ms_line_sum ((MsLine){ MS_LINE_ROW, 0 }, self->square).total,
                              ms_square_get_denominator (self->square));
}

MsTable
ms_table_start (const MsExport *export, MsTextOutput *output)
{
  MsTable self = { export->square, export->format->style, output,
                   ms_square_get_order (export->square) };
  int sum_width = export->with_sums ? ms_table_measure_sum (&self) : 0;
  const MsTableStyle *local = ms_table_find_local_style (export);

  if (local != NULL)
    self.style = local;
  if (export->worksheet != NULL && self.style->on_worksheet != NULL)
    self.style = self.style->on_worksheet;
  self.has_whole_parts = export->worksheet != NULL && export->format->make_paragraph != NULL &&
                         export->worksheet->fractions == MS_FRACTIONS_MIXED;
  if (self.style->aligned)
    self.width = MAX (ms_square_get_cell_width (self.square), sum_width);
  return self;
}

/* A lone number passes for another square's order or sum. */
static gboolean
needs_labels (const MsExport *export)
{
  return ms_square_get_order (export->square) == 1 && export->squares != NULL &&
         ms_collection_get_length (export->squares) > 1;
}

gboolean
ms_table_write (const MsExport *export,
                GOutputStream *stream,
                const MsMonitor *monitor,
                GError **error)
{
  g_autoptr (MsTextOutput) output =
      ms_text_output_new (stream, export->format->measure (export), monitor);
  gboolean with_sums = export->with_sums || needs_labels (export);
  MsTable table = ms_table_start (export, output);

  if (table.style->write_head != NULL)
    table.style->write_head (output, table.order, with_sums);

  for (int row = 0; row < table.order && ms_text_output_check (output); row++)
    {
      write_text (&table, table.style->row_start);
      ms_table_write_cells (&table, row);
      if (with_sums)
        {
          write_text (&table, table.style->before_label);
          write_label (&table, MS_ROW_SUM_LABEL, &(MsLine){ MS_LINE_ROW, row });
        }
      write_text (&table, table.style->row_end);
    }

  if (with_sums)
    write_last_sums (&table);
  if (ms_text_output_check (output) && ms_export_is_lookalike (export, *table.style->blank == '\0'))
    {
      write_text (&table, table.style->comment_marks[0]);
      write_text (&table, MS_AS_WRITTEN_LABEL);
      write_text (&table, table.style->comment_marks[1]);
    }
  write_text (&table, table.style->foot);
  return ms_text_output_finish (output, error);
}
