/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/unsaved/ms-state-file.h"

/* Unfinished work of one kind, kept in a file as it changes, so that it outlasts even a
 * crash. Each piece is in the hands of at most one document, so that windows never overwrite one
 * another. */
#define MS_TYPE_AUTOSAVE (ms_autosave_get_type ())
G_DECLARE_FINAL_TYPE (MsAutosave, ms_autosave, MS, AUTOSAVE, GObject)

/* Blocks while it loads @file, which holds an array of @piece_type. */
MsAutosave *ms_autosave_new (MsStateFile *file, const char *piece_type);

/* Adds a piece that nobody has, as the oldest, unless there is one like it. It may be floating. */
void ms_autosave_adopt (MsAutosave *self, GVariant *piece);

/* Blocks until all is on disk. FALSE if it cannot be. */
gboolean ms_autosave_flush (MsAutosave *self);

/* Hands @holder the newest piece that nobody has, or gives NULL. The autosave keeps the reference.
 */
GVariant *ms_autosave_claim (MsAutosave *self, GObject *holder);

/* Replaces the piece of @holder with @piece, which may be floating. NULL removes it. */
void ms_autosave_put (MsAutosave *self, GObject *holder, GVariant *piece);

/* Leaves the piece of @holder for another to claim. */
void ms_autosave_release (MsAutosave *self, GObject *holder);

/* How many pieces @holder has. For NULL, how many nobody has. */
int ms_autosave_count_held (MsAutosave *self, GObject *holder);
int ms_autosave_count (MsAutosave *self);
