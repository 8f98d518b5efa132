/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The rows that choose a puzzle's numbers. Its model is an MsPuzzleOptions. */
#define MS_TYPE_NUMBERS_GROUP (ms_numbers_group_get_type ())
G_DECLARE_FINAL_TYPE (MsNumbersGroup, ms_numbers_group, MS, NUMBERS_GROUP, MsModelBin)

/* FALSE while the numbers come from elsewhere. It needs its model first. */
void ms_numbers_group_set_offers_kinds (MsNumbersGroup *self, gboolean offers_kinds);
