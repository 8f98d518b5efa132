/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/workbook/ms-package.h"
#include "read/workbook/ms-sheet.h"

/* The cells of an Excel workbook, with the texts and the styles that its sheets share. */
typedef struct _MsXlsxCells MsXlsxCells;

/* Borrows both. */
MsXlsxCells *ms_xlsx_cells_new (MsPackage *package, MsSheet *sheet, gboolean counts_from_1904);
void ms_xlsx_cells_free (MsXlsxCells *self);

gboolean ms_xlsx_cells_read_strings (MsXlsxCells *self, const char *path, GError **error);
gboolean ms_xlsx_cells_read_styles (MsXlsxCells *self, const char *path, GError **error);

/* After those. It puts the cells on the sheet that has been begun. */
gboolean ms_xlsx_cells_read_sheet (MsXlsxCells *self, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsXlsxCells, ms_xlsx_cells_free)
