/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* One GVariant in a file of the user's, written whole or not at all, and off the main thread.
 *
 * It emits "failed" with a sentence the first time that the file cannot be written. */
#define MS_TYPE_STATE_FILE (ms_state_file_get_type ())
G_DECLARE_FINAL_TYPE (MsStateFile, ms_state_file, MS, STATE_FILE, GObject)

MsStateFile *ms_state_file_new (const char *folder, const char *name);

/* Blocks. NULL if there is no file. One that cannot be read is moved to NAME.damaged, so that the
 * next write does not destroy it. */
GVariant *ms_state_file_load (MsStateFile *self, const GVariantType *type);

/* Takes a floating @value, and writes it within a third of a second. */
void ms_state_file_set (MsStateFile *self, GVariant *value);

/* Blocks until the last value is on disk. FALSE if it cannot be. */
gboolean ms_state_file_flush (MsStateFile *self);
