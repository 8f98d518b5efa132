/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/unsaved/ms-state-file.h"

/* Unfinished work of one kind, kept in a file as it changes, so that it outlasts even a
 * crash. Each piece is in the hands of at most one document, so that windows never overwrite one
 * another. */
#define MS_TYPE_SHELF (ms_shelf_get_type ())
G_DECLARE_FINAL_TYPE (MsShelf, ms_shelf, MS, SHELF, GObject)

/* Blocks while it loads @file, which holds an array of @piece_type. */
MsShelf *ms_shelf_new (MsStateFile *file, const char *piece_type);

/* Adds a piece that nobody has, as the oldest, unless there is one like it. It may be floating. */
void ms_shelf_adopt (MsShelf *self, GVariant *piece);

/* Blocks until all is on disk. FALSE if it cannot be. */
gboolean ms_shelf_flush (MsShelf *self);

/* Hands @holder the newest piece that nobody has, or gives NULL. The shelf keeps the reference. */
GVariant *ms_shelf_claim (MsShelf *self, GObject *holder);

/* Replaces the piece of @holder with @piece, which may be floating. NULL removes it. */
void ms_shelf_put (MsShelf *self, GObject *holder, GVariant *piece);

/* Leaves the piece of @holder for another to claim. */
void ms_shelf_release (MsShelf *self, GObject *holder);

/* How many pieces @holder has. For NULL, how many nobody has. */
int ms_shelf_count_held (MsShelf *self, GObject *holder);
int ms_shelf_count (MsShelf *self);
