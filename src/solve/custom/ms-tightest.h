/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-square.h"

/* Above this order, only a sum that consecutive numbers make. */
#define MS_TIGHTEST_LARGEST_SEARCHED_ORDER 30

/* Fails at once if @order cannot have @sum. */
gboolean ms_tightest_check (int order, gint64 sum, GError **error);

/* A magic square with a given sum, of distinct whole numbers that lie as close together as any can:
 * consecutive, or with one left out. @note says which. Fails, saying why, if there is none. */
MsSquare *
ms_tightest_build (int order, gint64 sum, char **note, const MsMonitor *monitor, GError **error);
