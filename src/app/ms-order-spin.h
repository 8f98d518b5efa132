/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/ms-method.h"

/* A spin button that only ever holds an order that its method takes.
 *
 * Signals: "changed" when the order has, and "hint" with a sentence on why typed text was not
 * taken as it stood, or with NULL when that no longer applies. */
#define MS_TYPE_ORDER_SPIN (ms_order_spin_get_type ())
G_DECLARE_FINAL_TYPE (MsOrderSpin, ms_order_spin, MS, ORDER_SPIN, AdwBin)

int ms_order_spin_get_order (MsOrderSpin *self);

/* As if the user had typed @order. */
void ms_order_spin_set_order (MsOrderSpin *self, int order);

/* Moves to the nearest order that @method takes. */
void ms_order_spin_set_method (MsOrderSpin *self, const MsMethod *method);

/* Takes what was typed, as Enter does. */
void ms_order_spin_commit (MsOrderSpin *self);
