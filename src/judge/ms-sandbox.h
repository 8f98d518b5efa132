/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "judge/ms-scratch.h"

/* Where other people's programs run. Bubblewrap confines them: they see the system's folders
 * read-only, the paths that they are given, and no network. Threads may share one. */
typedef struct _MsSandbox MsSandbox;

#define MS_SANDBOX_ERROR (ms_sandbox_error_quark ())

typedef enum
{
  MS_SANDBOX_ERROR_UNAVAILABLE, /* this system cannot confine; the message has the cause and cure */
} MsSandboxError;

GQuark ms_sandbox_error_quark (void);

/* Fails, and tries nothing else, if it @is_confined and bubblewrap does not work here. */
MsSandbox *ms_sandbox_new (gboolean is_confined, GError **error);
void ms_sandbox_free (MsSandbox *self);

/* For temporary folders. It is removed even if we are killed. */
const MsScratch *ms_sandbox_get_scratch (const MsSandbox *self);

/* Starts a supervisor that sees the absolute paths in @readable, and may change @writable. It is
 * ready on @socket, and exits when that is closed. */
GSubprocess *ms_sandbox_start (const MsSandbox *self,
                               const GPtrArray *readable,
                               const char *writable,
                               int *socket,
                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsSandbox, ms_sandbox_free)
