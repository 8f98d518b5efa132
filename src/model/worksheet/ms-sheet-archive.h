/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-issued-sheet.h"

/* The list of every worksheet that was printed or exported. */
#define MS_TYPE_SHEET_ARCHIVE (ms_sheet_archive_get_type ())
G_DECLARE_FINAL_TYPE (MsSheetArchive, ms_sheet_archive, MS, SHEET_ARCHIVE, GObject)

/* Starts to read the folder. */
MsSheetArchive *ms_sheet_archive_new (void);

/* Of MsIssuedSheet, newest first. */
GListModel *ms_sheet_archive_get_sheets (MsSheetArchive *self);

/* Lists a @sheet that has just been stored, unless it is listed already. */
void ms_sheet_archive_add (MsSheetArchive *self, MsIssuedSheet *sheet);

gboolean ms_sheet_archive_delete (MsSheetArchive *self, MsIssuedSheet *sheet, GError **error);

/* Brings back the latest that was deleted. With none left it does nothing. */
gboolean ms_sheet_archive_undo (MsSheetArchive *self, GError **error);
