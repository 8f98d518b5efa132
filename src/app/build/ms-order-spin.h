/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The spin button for the order of an MsBuildDocument. */
#define MS_TYPE_ORDER_SPIN (ms_order_spin_get_type ())
G_DECLARE_FINAL_TYPE (MsOrderSpin, ms_order_spin, MS, ORDER_SPIN, MsModelBin)
