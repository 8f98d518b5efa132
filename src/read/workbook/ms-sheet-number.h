/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-tables.h"

/* What both kinds of workbook store in a cell, and the number that a stored double stands
 * for. */

typedef enum
{
  MS_SHEET_CELL_NUMBER,
  MS_SHEET_CELL_FRACTION, /* a number that is shown as one */
  MS_SHEET_CELL_DATE,
  MS_SHEET_CELL_TEXT,
  MS_SHEET_CELL_UNCOMPUTED, /* a formula with no value */
} MsSheetCellKind;

typedef struct
{
  MsSheetCellKind kind;
  int denominator;   /* that a fraction is always shown with, or 0 */
  gboolean is_mixed; /* its whole part is shown apart */
  gboolean is_formula;
} MsSheetCellForm;

/* Puts the number that is stored as @text on the tables' sheet. @scale is the size of the largest
 * there, which tells how much of a computed number is noise. */
gboolean ms_sheet_number_put (MsTables *tables,
                              int row,
                              int column,
                              MsSheetCellForm form,
                              const char *text,
                              double scale,
                              GError **error);
