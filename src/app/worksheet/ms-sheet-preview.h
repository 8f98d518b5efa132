/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The pages of an MsWorksheetDocument, one at a time, as they will print. */
#define MS_TYPE_SHEET_PREVIEW (ms_sheet_preview_get_type ())
G_DECLARE_FINAL_TYPE (MsSheetPreview, ms_sheet_preview, MS, SHEET_PREVIEW, MsModelBin)
