/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Called on the working thread, often: keep it cheap. */
typedef void (*MsProgressFunc) (double fraction, gpointer user_data);

/* How a caller watches and stops a long function. Any field, or the monitor itself, may be NULL. */
typedef struct
{
  GCancellable *cancellable;
  MsProgressFunc progress;
  gpointer user_data;
} MsMonitor;

GCancellable *ms_monitor_get_cancellable (const MsMonitor *self);

/* Reports that @fraction of the work is done. FALSE, with G_IO_ERROR_CANCELLED, means stop. */
gboolean ms_monitor_report (const MsMonitor *self, double fraction, GError **error);
