/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "puzzle/ms-worksheet.h"
#include "render/ms-paper.h"

/* A worksheet that was printed or exported, with its paper and its date. It never changes, and has
 * a file to itself in the user's data folder, so that neither windows nor commands can overwrite
 * one another's. A sheet and its key share that file. */
#define MS_TYPE_ISSUED_SHEET (ms_issued_sheet_get_type ())
G_DECLARE_FINAL_TYPE (MsIssuedSheet, ms_issued_sheet, MS, ISSUED_SHEET, GObject)

/* The next six block. */

/* Stores @sheet, dated now. One that is stored already keeps its date. */
MsIssuedSheet *ms_issued_sheet_keep (MsWorksheet *sheet, MsPaper paper, GError **error);

/* The stored ones whose code begins with @prefix, newest first. Fails only if cancelled. */
GPtrArray *ms_issued_sheet_list (const char *prefix, const MsMonitor *monitor, GError **error);

/* The newest stored one of that @code; NULL if there is none, as for a bare seed. */
MsIssuedSheet *ms_issued_sheet_find (MsSheetCode code);

gboolean ms_issued_sheet_has_seed (gint64 seed);

gboolean ms_issued_sheet_delete (MsIssuedSheet *self, GError **error);

/* Stores it again, after it was deleted. */
gboolean ms_issued_sheet_save (MsIssuedSheet *self, GError **error);

const MsWorksheet *ms_issued_sheet_get_sheet (MsIssuedSheet *self);
MsPaper ms_issued_sheet_get_paper (MsIssuedSheet *self);

/* Its date and time, in the locale's words. */
char *ms_issued_sheet_format_date (MsIssuedSheet *self);

/* A GEqualFunc: whether they have one file. */
gboolean ms_issued_sheet_equal (gconstpointer a, gconstpointer b);

/* A GCompareDataFunc that puts the newest first. */
int ms_issued_sheet_compare (gconstpointer a, gconstpointer b, gpointer unused);
