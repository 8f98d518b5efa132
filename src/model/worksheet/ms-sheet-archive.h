/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/worksheet/ms-issued-sheet.h"

/* Every worksheet that was printed or exported, in the user's data folder. */
#define MS_TYPE_SHEET_ARCHIVE (ms_sheet_archive_get_type ())
G_DECLARE_FINAL_TYPE (MsSheetArchive, ms_sheet_archive, MS, SHEET_ARCHIVE, GObject)

/* Starts to read the folder. */
MsSheetArchive *ms_sheet_archive_new (void);

/* Of MsIssuedSheet, newest first. */
GListModel *ms_sheet_archive_get_sheets (MsSheetArchive *self);

/* One that is there already keeps its date. */
gboolean
ms_sheet_archive_add (MsSheetArchive *self, MsWorksheet *sheet, MsPaper paper, GError **error);

gboolean ms_sheet_archive_delete (MsSheetArchive *self, MsIssuedSheet *sheet, GError **error);

/* Brings back the latest that was deleted. With none left it does nothing. */
gboolean ms_sheet_archive_undo (MsSheetArchive *self, GError **error);
