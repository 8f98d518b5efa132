/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* Complete, or Another, for an MsCheckDocument, with the numbers, the sum, the requirements and
 * Count under its arrow. It activates "check.complete". */
#define MS_TYPE_COMPLETE_BUTTON (ms_complete_button_get_type ())
G_DECLARE_FINAL_TYPE (MsCompleteButton, ms_complete_button, MS, COMPLETE_BUTTON, MsModelBin)
