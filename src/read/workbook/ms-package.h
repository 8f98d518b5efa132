/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* The zip file that a workbook is. Its parts are unpacked as they are read, up to a limit on all of
 * them together, so a small file cannot make endless work. */
typedef struct _MsPackage MsPackage;

/* Borrows both. */
MsPackage *ms_package_new (GBytes *bytes, const MsMonitor *monitor);
void ms_package_free (MsPackage *self);

/* Goes to the start of a part. Fails with G_IO_ERROR_NOT_FOUND if there is none of that name. */
gboolean ms_package_open (MsPackage *self, const char *path, GError **error);

/* Maps the name of each part, in small letters, to its position. To open parts in that order takes
 * linear time. */
GHashTable *ms_package_list_parts (MsPackage *self, GError **error);

/* The next bytes of that part: 0 at its end, and -1 on a failure. */
gssize ms_package_read (MsPackage *self, char *buffer, gsize size, GError **error);

/* Counts what a parser keeps in memory, such as styles, and fails past a limit. */
gboolean ms_package_count_kept (MsPackage *self, gsize size, GError **error);

/* These always fail. */
gboolean ms_package_fail_damaged (GError **error);
gboolean ms_package_fail_encrypted (GError **error);
gboolean ms_package_fail_other_kind (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsPackage, ms_package_free)
