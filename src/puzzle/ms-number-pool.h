/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-numbers.h"
#include "solve/ms-random.h"

/* More numbers than a square needs, from which each puzzle draws different ones of its own. */
typedef struct _MsNumberPool MsNumberPool;

/* Fails, with the reason, if it is plain that no square of @order can be made of @numbers. */
MsNumberPool *ms_number_pool_new (const MsNumbers *numbers, int order, GError **error);
void ms_number_pool_free (MsNumberPool *self);

/* As ms_kind_draw() does. */
MsNumbers *ms_number_pool_draw (MsNumberPool *self, MsRandom *random);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsNumberPool, ms_number_pool_free)
