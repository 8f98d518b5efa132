/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The prompt that moves the selection of an MsDocument: to a cell, or to a number. It emits
 * "closed" when it has, or was dismissed. */
#define MS_TYPE_LOCATOR (ms_locator_get_type ())
G_DECLARE_FINAL_TYPE (MsLocator, ms_locator, MS, LOCATOR, MsModelBin)

typedef enum
{
  MS_LOCATE_CELL,
  MS_LOCATE_NUMBER,
} MsLocate;

void ms_locator_ask (MsLocator *self, MsLocate what);
