/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "puzzle/ms-worksheet.h"
#include "render/ms-paper.h"

/* A worksheet that was printed or exported, with its paper and its date. It never changes, and has
 * a file to itself, so that windows cannot overwrite one another's. */
#define MS_TYPE_ISSUED_SHEET (ms_issued_sheet_get_type ())
G_DECLARE_FINAL_TYPE (MsIssuedSheet, ms_issued_sheet, MS, ISSUED_SHEET, GObject)

/* Dated now. Its file in @folder is the same for a sheet and for its key. */
MsIssuedSheet *ms_issued_sheet_new (MsWorksheet *sheet, MsPaper paper, const char *folder);

/* These three block. The first gives NULL for a file that holds no sheet. */
MsIssuedSheet *ms_issued_sheet_load (const char *path);
gboolean ms_issued_sheet_save (MsIssuedSheet *self, GError **error);
gboolean ms_issued_sheet_delete (MsIssuedSheet *self, GError **error);

const char *ms_issued_sheet_get_path (MsIssuedSheet *self);
const MsWorksheet *ms_issued_sheet_get_sheet (MsIssuedSheet *self);
MsPaper ms_issued_sheet_get_paper (MsIssuedSheet *self);

/* Its date and time, in the locale's words. */
char *ms_issued_sheet_format_date (MsIssuedSheet *self);

/* A GCompareDataFunc that puts the newest first. */
int ms_issued_sheet_compare (gconstpointer a, gconstpointer b, gpointer unused);
