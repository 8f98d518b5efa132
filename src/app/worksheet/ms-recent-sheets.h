/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The archive of an MsWorksheetDocument. While it is in sight, the document shows the sheet that is
 * selected in it. */
#define MS_TYPE_RECENT_SHEETS (ms_recent_sheets_get_type ())
G_DECLARE_FINAL_TYPE (MsRecentSheets, ms_recent_sheets, MS, RECENT_SHEETS, MsModelBin)

/* Brings back the sheet that was deleted last, if any. */
void ms_recent_sheets_undo (MsRecentSheets *self);
