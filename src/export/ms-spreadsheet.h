/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"

/* What a spreadsheet, whose numbers are doubles, can make of a square. */

#define MS_SPREADSHEET_COLUMNS 16384

typedef struct
{
  MsCell fraction;           /* the first, or MS_CELL_NONE */
  gboolean has_long_numbers; /* past the 15 digits that it keeps */
  gboolean holds_cells;      /* each as a number that gives the cell back exactly */
  gboolean can_add;          /* its own sums would be exact too */
} MsSpreadsheetFit;

/* Looks at the first @n_rows, and at the square's bounds. */
MsSpreadsheetFit ms_spreadsheet_fit (const MsSquare *square, int n_rows);

gboolean ms_spreadsheet_holds (MsNumeral numeral);

/* Those of the square, and of its sums with their labels. */
int ms_spreadsheet_count_columns (const MsExport *export);

/* The advice of a text format that people open in a spreadsheet, and that of a workbook. They are
 * quick: past a quarter of a million cells, the first stand for the rest. */
char *ms_spreadsheet_advise_on_text (const MsExport *export);
char *ms_spreadsheet_advise_on_workbook (const MsExport *export);
