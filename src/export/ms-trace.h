/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* The Siamese walk as text: a line "number row column rule" for each step. The first step's rule is
 * "start". */

/* The size in bytes, exactly. */
guint64 ms_trace_measure (int order);

gboolean
ms_trace_write (int order, GOutputStream *stream, const MsMonitor *monitor, GError **error);
