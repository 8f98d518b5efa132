/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-tables.h"

/* What both kinds of workbook store in a cell, and how that reaches the tables. */

#define MS_SHEET_COLUMNS 16384
#define MS_SHEET_ROWS 1048576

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
} MsSheetCellForm;

/* @text is the stored number, or the date or the text as shown. */
gboolean ms_sheet_cell_put (MsTables *tables,
                            int row,
                            int column,
                            MsSheetCellForm form,
                            const char *text,
                            GError **error);
