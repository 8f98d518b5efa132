/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* Builds its child when it is first shown, so that the window opens quickly. The child is of the
 * type in the property "child-type", and gets the bin's "model". */
#define MS_TYPE_LAZY_BIN (ms_lazy_bin_get_type ())
G_DECLARE_FINAL_TYPE (MsLazyBin, ms_lazy_bin, MS, LAZY_BIN, MsModelBin)
