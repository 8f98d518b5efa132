/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* A button for each number that an MsPuzzleDocument's puzzle lacks. One that is used stays in its
 * place. It emits "placed" after a click. */
#define MS_TYPE_NUMBER_TRAY (ms_number_tray_get_type ())
G_DECLARE_FINAL_TYPE (MsNumberTray, ms_number_tray, MS, NUMBER_TRAY, MsModelBin)
