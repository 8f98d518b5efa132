/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"

/* The punctuation of a format that has one row of the square to a line. Sums follow their labels:
 *
 *   8 1 6 | row sum: 15
 *   ...
 *   15 15 15 | column sums
 *   diagonal sum: 15
 *   anti-diagonal sum: 15
 *
 * The labels are part of the format, so they are never translated. */
typedef struct
{
  char separator;
  const char *row_end;
  const char *blank;
  const char *before_label;
  const char *after_label;
  gboolean equal_rows; /* pad the rows of sums with empty fields */
} MsTableStyle;

/* The columns that sums add: a label and a figure. */
#define MS_TABLE_SUM_COLUMNS 2

/* For an MsFormat whose style is an MsTableStyle. */
guint64 ms_table_measure (const MsExport *export);
gboolean ms_table_write (const MsExport *export,
                         GOutputStream *stream,
                         const MsMonitor *monitor,
                         GError **error);
