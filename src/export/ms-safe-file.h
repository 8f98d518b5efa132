/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* Writes a file so that it ends up whole or stays as it was. g_file_replace() does not: after a
 * failed write it commits the partial file, and it truncates links in place.
 *
 * The bytes go to a hidden sibling, which is renamed over the destination once it is on disk. So
 * other hard links keep the old bytes, and SIGKILL leaves the sibling behind.
 * Devices and pipes are written directly, with no promise. */
typedef struct _MsSafeFile MsSafeFile;

/* TRUE for a device, a pipe or an open descriptor such as /dev/stdout. */
gboolean ms_safe_file_is_direct (GFile *file);

/* Refuses at once if @size bytes cannot fit on the disk. For a pipe it waits for a reader; with
 * @cancellable, that wait and the writes can be cancelled. */
MsSafeFile *
ms_safe_file_open (GFile *file, guint64 size, GCancellable *cancellable, GError **error);

GOutputStream *ms_safe_file_get_stream (MsSafeFile *self);

gboolean ms_safe_file_commit (MsSafeFile *self, const MsMonitor *monitor, GError **error);

/* Abandons whatever was not committed. */
void ms_safe_file_free (MsSafeFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsSafeFile, ms_safe_file_free)
