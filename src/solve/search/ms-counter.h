/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/search/ms-plan.h"

/* Counts the ways to do the last stages of a small board's plan, several times faster than the
 * exact search would. A node is so small here that hundreds go through each step together, in loops
 * with no branch to guess wrong. It keeps no cells and heeds no bounds. */
typedef struct _MsCounter MsCounter;

/* The least depth from which it can count @plan; the number of stages if it cannot. */
int ms_counter_get_first_depth (const MsPlan *plan);

MsCounter *ms_counter_new (const MsPlan *plan, int depth);
void ms_counter_free (MsCounter *self);

/* The completions below the node whose moves, down to that depth, have these @values. */
gint64 ms_counter_count (MsCounter *self, const MsValue *values);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsCounter, ms_counter_free)
