/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-table.h"

#include "core/ms-line.h"
#include "export/ms-digits.h"
#include "export/ms-text-output.h"

#define ROW_LABEL "row sum"
#define COLUMN_LABEL "column sums"
#define DIAGONAL_LABEL "diagonal sum"
#define ANTIDIAGONAL_LABEL "anti-diagonal sum"

typedef struct
{
  const MsSquare *square;
  const MsTableStyle *style;
  MsTextOutput *output;
  int order;
} Table;

static void
write_number (const Table *table, MsWide numerator)
{
  MsNumberText buffer;

  ms_number_format (numerator, ms_square_get_denominator (table->square), &buffer);
  ms_text_output_append (table->output, buffer.text);
}

/* The fast way, for whole numbers only. */
static void
write_whole_cells (const Table *table, int row)
{
  for (int column = 0; column < table->order; column += MS_RUN_LENGTH)
    {
      gint64 cells[MS_RUN_LENGTH];
      int count = MIN (MS_RUN_LENGTH, table->order - column);
      char *end = ms_text_output_reserve (table->output, (gsize) count * MS_DIGITS_ROOM);

      ms_square_fill_row (table->square, row, column, count, cells);
      end = ms_digits_append_all (end, cells, count, table->style->separator);
      /* The row's last cell has no separator after it. */
      ms_text_output_advance (table->output, column + count < table->order ? end : end - 1);
    }
}

static void
write_any_cells (const Table *table, int row)
{
  for (int column = 0; column < table->order; column++)
    {
      MsNumberText buffer;
      const char *text = ms_square_format_cell (table->square, row, column, &buffer);

      if (column > 0)
        ms_text_output_append_c (table->output, table->style->separator);
      ms_text_output_append (table->output, *text != '\0' ? text : table->style->blank);
    }
}

static void
write_labelled_sum (const Table *table, const char *label, MsLine line)
{
  ms_text_output_append (table->output, label);
  ms_text_output_append (table->output, table->style->after_label);
  write_number (table, ms_line_sum (line, table->square).total);
}

static void
write_row (const Table *table, int row, gboolean with_sum)
{
  if (ms_square_get_denominator (table->square) == 1 && !ms_square_has_blanks (table->square))
    write_whole_cells (table, row);
  else
    write_any_cells (table, row);

  if (with_sum)
    {
      ms_text_output_append (table->output, table->style->before_label);
      write_labelled_sum (table, ROW_LABEL, (MsLine){ MS_LINE_ROW, row });
    }
  ms_text_output_append (table->output, table->style->row_end);
}

/* A strip of columns at a time: a running sum for every column would not be constant memory. */
static void
write_column_sums (const Table *table)
{
  for (int first = 0; first < table->order && ms_text_output_check (table->output);
       first += MS_RUN_LENGTH)
    {
      MsLineSum sums[MS_RUN_LENGTH] = { 0 };
      gint64 cells[MS_RUN_LENGTH];
      int count = MIN (MS_RUN_LENGTH, table->order - first);

      for (int row = 0; row < table->order; row++)
        {
          ms_square_fill_row (table->square, row, first, count, cells);
          ms_line_sums_add (sums, cells, count);
        }
      for (int i = 0; i < count; i++)
        {
          if (first + i > 0)
            ms_text_output_append_c (table->output, table->style->separator);
          write_number (table, sums[i].total);
        }
    }

  ms_text_output_append (table->output, table->style->before_label);
  ms_text_output_append (table->output, COLUMN_LABEL);
  if (table->style->equal_rows)
    ms_text_output_append (table->output, table->style->after_label);
  ms_text_output_append (table->output, table->style->row_end);
}

static void
write_diagonal_sum (const Table *table, const char *label, MsLineKind kind)
{
  for (int column = 0; table->style->equal_rows && column < table->order; column++)
    ms_text_output_append_c (table->output, table->style->separator);
  write_labelled_sum (table, label, (MsLine){ kind, 0 });
  ms_text_output_append (table->output, table->style->row_end);
}

gboolean
ms_table_write (const MsExport *export,
                GOutputStream *stream,
                const MsMonitor *monitor,
                GError **error)
{
  g_autoptr (MsTextOutput) output =
      ms_text_output_new (stream, export->format->measure (export), monitor);
  Table table = { export->square, export->format->style, output,
                  ms_square_get_order (export->square) };

  for (int row = 0; row < table.order && ms_text_output_check (output); row++)
    write_row (&table, row, export->with_sums);

  if (export->with_sums)
    {
      write_column_sums (&table);
      write_diagonal_sum (&table, DIAGONAL_LABEL, MS_LINE_DIAGONAL);
      write_diagonal_sum (&table, ANTIDIAGONAL_LABEL, MS_LINE_ANTIDIAGONAL);
    }

  return ms_text_output_finish (output, error);
}

static guint64
measure_cells (const MsSquare *square)
{
  gint64 order = ms_square_get_order (square);
  guint64 sampled = 0;
  MsSequence sequence;

  if (ms_square_get_sequence (square, &sequence))
    return ms_sequence_count_characters (sequence, order * order);

  for (int i = 0; i < order; i++)
    {
      MsNumberText buffer;

      sampled += strlen (ms_square_format_cell (square, 0, i, &buffer));
    }
  return sampled * order;
}

static guint64
measure_sums (const MsSquare *square, const MsTableStyle *style)
{
  guint64 order = ms_square_get_order (square);
  MsWide first_sum = ms_line_sum ((MsLine){ MS_LINE_ROW, 0 }, square).total;
  guint64 figure = ms_number_get_width (first_sum, ms_square_get_denominator (square));
  guint64 before = strlen (style->before_label);
  guint64 after = strlen (style->after_label);
  guint64 rows = order * (before + strlen (ROW_LABEL) + after + figure);
  guint64 columns = order * (figure + 1) - 1 + before + strlen (COLUMN_LABEL);
  guint64 diagonals = strlen (DIAGONAL_LABEL) + strlen (ANTIDIAGONAL_LABEL) + 2 * (after + figure);
  guint64 padding = style->equal_rows ? after + 2 * order : 0;

  return rows + columns + diagonals + padding + 3 * strlen (style->row_end);
}

guint64
ms_table_measure (const MsExport *export)
{
  const MsTableStyle *style = export->format->style;
  guint64 order = ms_square_get_order (export->square);
  guint64 size = measure_cells (export->square) + order * (order - 1 + strlen (style->row_end));

  return export->with_sums ? size + measure_sums (export->square, style) : size;
}
