/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* Shows a percentage on standard error, if that is a terminal and the work lasts. */
typedef struct
{
  MsMonitor monitor; /* pass this to the work */
  const char *activity;
  gint64 next_update;
  gboolean shown;
} MsCliProgress;

/* A NULL @activity shows nothing. */
void ms_cli_progress_init (MsCliProgress *self, const char *activity);

/* Makes SIGINT, SIGTERM, SIGHUP and SIGPIPE cancel the work, so that it can clean up. Only for work
 * that cannot stall: a write to a full pipe never sees the cancellation. */
void ms_cli_progress_defer_signals (MsCliProgress *self);

/* Erases the line. If a deferred signal arrived, the process ends by it now. */
void ms_cli_progress_clear (MsCliProgress *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsCliProgress, ms_cli_progress_clear)
