/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many bytes a table will take, without writing it. */

#include "core/ms-sum-labels.h"
#include "export/ms-table.h"

/* Enough for any format's head and foot, besides what grows with the order. */
#define MARKUP_ALLOWANCE 1024

static guint64
length_of (const char *text)
{
  return text != NULL ? strlen (text) : 0;
}

static guint64
measure_cells (const MsTable *self)
{
  gint64 order = self->order;
  guint64 sampled = 0;
  MsSequence sequence;

  if (self->width > 0)
    return order * order * self->width;
  if (ms_square_get_sequence (self->square, &sequence))
    return ms_sequence_count_characters (sequence, order * order);

  for (int i = 0; i < order; i++)
    {
      MsNumberText buffer;

      sampled += strlen (ms_square_format_cell (self->square, 0, i, &buffer));
    }
  return sampled * order;
}

static guint64
measure_sums (const MsTable *self)
{
  const MsTableStyle *style = self->style;
  guint64 order = self->order;
  guint64 figure = ms_table_measure_sum (self);
  guint64 separator = strlen (style->separator);
  guint64 marks = length_of (style->label_marks[0]) + length_of (style->label_marks[1]);
  guint64 before = length_of (style->before_label);
  guint64 after = length_of (style->after_label);

  guint64 rows = order * (before + marks + strlen (MS_ROW_SUM_LABEL) + after + figure);
  guint64 columns = order * (MAX (figure, (guint64) self->width) + separator) - separator + before +
                    strlen (MS_COLUMN_SUMS_LABEL);
  guint64 diagonals =
      strlen (MS_DIAGONAL_SUM_LABEL) + strlen (MS_ANTIDIAGONAL_SUM_LABEL) + 2 * (after + figure);
  guint64 padding =
      (style->label_cells > 1 ? after : 0) + (style->label_cells > 0 ? 2 * order * separator : 0);

  return rows + columns + diagonals + padding +
         3 * (marks + length_of (style->row_start) + strlen (style->row_end));
}

guint64
ms_table_measure (const MsExport *export)
{
  MsTable table = ms_table_start (export, NULL);
  const MsTableStyle *style = table.style;
  guint64 order = table.order;
  guint64 row = length_of (style->row_start) + (order - 1) * strlen (style->separator) +
                strlen (style->row_end);
  guint64 markup = style->row_start != NULL || style->write_head != NULL
                       ? MARKUP_ALLOWANCE + 2 * (row + order * table.width)
                       : 0;

  return markup + measure_cells (&table) + order * row +
         (export->with_sums ? measure_sums (&table) : 0);
}
