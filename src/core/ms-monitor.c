/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-monitor.h"

GCancellable *
ms_monitor_get_cancellable (const MsMonitor *self)
{
  return self != NULL ? self->cancellable : NULL;
}

gboolean
ms_monitor_report (const MsMonitor *self, double fraction, GError **error)
{
  if (self == NULL)
    return TRUE;

  if (self->progress != NULL)
    self->progress (CLAMP (fraction, 0.0, 1.0), self->user_data);

  return !g_cancellable_set_error_if_cancelled (self->cancellable, error);
}
