/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-recipe.h"

/* How a square is made, as text. */

/* A million lines, in the Siamese walk. */
#define MS_TRACE_LARGEST_EXPLAINED_ORDER 1001

/* For programs: a line "number row column rule" for each step of the Siamese walk. The first step's
 * rule is "start". */
gboolean
ms_trace_write (int order, GOutputStream *stream, const MsMonitor *monitor, GError **error);

/* The size of that in bytes, exactly. */
guint64 ms_trace_measure (int order);

/* For people: a numbered sentence for each stage of any method. While a terminal has room for it,
 * the square so far follows, with the cells that the sentence is about in brackets. */
gboolean ms_trace_explain (const MsRecipe *recipe,
                           GOutputStream *stream,
                           const MsMonitor *monitor,
                           GError **error);
