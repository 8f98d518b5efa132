/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define MS_ORDER_MAX 999999

/* Reads an order from 1 to MS_ORDER_MAX as a person typed it. */
gboolean ms_order_parse (const char *text, int *order, GError **error);
