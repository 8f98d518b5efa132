/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The path of a private temporary folder. Freeing it removes the folder and all that is in it. */
typedef char MsScratch;

/* Inside @parent, or among the system's temporary files if that is NULL. */
MsScratch *ms_scratch_new (const MsScratch *parent, GError **error);
void ms_scratch_free (MsScratch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsScratch, ms_scratch_free)
