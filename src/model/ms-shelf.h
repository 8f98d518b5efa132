/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Unfinished work of one kind, kept in the settings as it changes, so that it outlasts even a
 * crash. Each piece is in the hands of at most one document, so that windows never overwrite one
 * another. */
#define MS_TYPE_SHELF (ms_shelf_get_type ())
G_DECLARE_FINAL_TYPE (MsShelf, ms_shelf, MS, SHELF, GObject)

/* @key holds the piece that changed last, and @more_key an array of the others. */
MsShelf *ms_shelf_new (GSettings *settings, const char *key, const char *more_key);

/* Hands @holder the newest piece that nobody has, or gives NULL. The shelf keeps the reference. */
GVariant *ms_shelf_claim (MsShelf *self, GObject *holder);

/* Replaces the piece of @holder with @piece, which may be floating. NULL removes it. */
void ms_shelf_put (MsShelf *self, GObject *holder, GVariant *piece);

/* Leaves the piece of @holder for another to claim. */
void ms_shelf_release (MsShelf *self, GObject *holder);

/* How many pieces @holder has. For NULL, how many nobody has. */
int ms_shelf_count_held (MsShelf *self, GObject *holder);
int ms_shelf_count (MsShelf *self);
