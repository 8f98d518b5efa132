/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/workbook/ms-sheet-number.h"

#define MS_SHEET_COLUMNS 16384
#define MS_SHEET_ROWS 1048576

/* Takes what a workbook stores on one sheet after another, and gives the tables what a person sees
 * there: no hidden row or column, and one cell for a box of merged ones. All count from 0. */
typedef struct _MsSheet MsSheet;

/* Borrows @tables. */
MsSheet *ms_sheet_new (MsTables *tables);
void ms_sheet_free (MsSheet *self);

/* @tab is its place in the workbook. */
void ms_sheet_begin (MsSheet *self, const char *name, int tab);
gboolean ms_sheet_end (MsSheet *self, GError **error);

/* @text is the stored number, or the date or the text as shown. */
gboolean ms_sheet_put (MsSheet *self,
                       int row,
                       int column,
                       MsSheetCellForm form,
                       const char *text,
                       GError **error);

/* These come in order, and before their cells. */
void ms_sheet_hide_rows (MsSheet *self, int first, int count);
void ms_sheet_hide_columns (MsSheet *self, int first, int count);

void ms_sheet_merge (MsSheet *self, int row, int column, int n_rows, int n_columns);

/* Whether any sheet so far has had enough numbers for a square. */
gboolean ms_sheet_has_seen_square (const MsSheet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsSheet, ms_sheet_free)
