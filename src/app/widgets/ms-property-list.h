/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* Shows an MsPropertyReport, and wants it while it is on screen. */
#define MS_TYPE_PROPERTY_LIST (ms_property_list_get_type ())
G_DECLARE_FINAL_TYPE (MsPropertyList, ms_property_list, MS, PROPERTY_LIST, MsModelBin)
