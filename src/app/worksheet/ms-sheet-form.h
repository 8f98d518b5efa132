/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The options of an MsWorksheetDocument. */
#define MS_TYPE_SHEET_FORM (ms_sheet_form_get_type ())
G_DECLARE_FINAL_TYPE (MsSheetForm, ms_sheet_form, MS, SHEET_FORM, MsModelBin)
