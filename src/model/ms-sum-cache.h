/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"

/* The sums of one square's lines, added up when first asked for: at once if the lines are short,
 * and otherwise on another thread. */
typedef struct _MsSumCache MsSumCache;

/* @arrived is called with @user_data when it is worth asking again. */
MsSumCache *
ms_sum_cache_new (MsSquare *square, void (*arrived) (gpointer user_data), gpointer user_data);
void ms_sum_cache_free (MsSumCache *self);

/* FALSE while the sum is pending. */
gboolean ms_sum_cache_lookup (MsSumCache *self, MsLine line, MsLineSum *sum);
