/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"
#include "export/ms-format.h"
#include "export/ms-text-output.h"

/* The punctuation of a format that has one row of the square to a line. Sums follow their labels:
 *
 *   8 1 6 | row sum: 15
 *   ...
 *   15 15 15 | column sums
 *   diagonal sum: 15
 *   anti-diagonal sum: 15
 *
 * A NULL text stands for none. */
typedef struct _MsTableStyle MsTableStyle;

struct _MsTableStyle
{
  void (*write_head) (MsTextOutput *output, int order, gboolean with_sums);
  const char *foot;

  const char *row_start;
  const char *separator;
  const char *row_end;
  const char *blank;
  /* Where the blank is nothing: one of these keeps a blank row or column from passing for empty
   * space around a smaller square. */
  const char *kept_blank;
  const char *fraction[3];    /* before, between and after its two numbers, if not just a slash */
  gboolean has_mixed_numbers; /* "0 1/3", since a spreadsheet takes "1/3" for a date */
  gboolean has_decimal_commas;
  gboolean aligned;
  /* NULL where an expression can stand as it is. */
  void (*write_expression) (MsTextOutput *output, const char *expression);

  /* Ends a tag that the row's start or the separator left open. A blank's figure is "". */
  void (*open_cell) (MsTextOutput *output, const char *figure);

  const char *comment_marks[2]; /* around one that has a line to itself */

  const char *before_label;
  const char *label_marks[2]; /* around its words */
  const char *after_label;
  /* The cells that a label and its figure take, where all rows must be equally long; or else 0. */
  int label_cells;

  const MsTableStyle *on_worksheet; /* if cells to write in take another */
};

/* For an MsFormat whose style is an MsTableStyle. */
guint64 ms_table_measure (const MsExport *export);
gboolean ms_table_write (const MsExport *export,
                         GOutputStream *stream,
                         const MsMonitor *monitor,
                         GError **error);

/* The style of CSV or TSV that has the punctuation of @export, or NULL if it is the usual. */
const MsTableStyle *ms_table_find_local_style (const MsExport *export);

/* The parts of that, for a format that arranges them in another way. */
typedef struct
{
  const MsSquare *square;
  const MsTableStyle *style;
  MsTextOutput *output;
  int order;
  int width;                /* that cells are padded to */
  gboolean has_whole_parts; /* "1 1/2", as a worksheet may ask */
} MsTable;

MsTable ms_table_start (const MsExport *export, MsTextOutput *output);
/* The width of the first row's sum, which stands for all. */
int ms_table_measure_sum (const MsTable *self);

void ms_table_write_cells (const MsTable *self, int row);
void ms_table_write_sum (const MsTable *self, MsLine line);
void ms_table_write_column_sums (const MsTable *self);
