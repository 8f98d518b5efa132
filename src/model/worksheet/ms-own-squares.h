/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/ms-collection.h"

/* The squares that a teacher has put on the worksheet. They are in the settings, which all windows
 * share, so each change starts from what is there now and touches only the squares that it names.
 */
typedef struct _MsOwnSquares MsOwnSquares;

MsOwnSquares *ms_own_squares_new (GSettings *settings);
void ms_own_squares_free (MsOwnSquares *self);

/* As of the last call here; NULL if there are none. */
const MsCollection *ms_own_squares_get (MsOwnSquares *self);

/* Adds those of @squares that are new, with their captions. Nothing changes if they do not suit a
 * sheet. */
gboolean ms_own_squares_add (MsOwnSquares *self, const MsCollection *squares, GError **error);

/* The last @count of those that ms_own_squares_get() gives. */
void ms_own_squares_remove (MsOwnSquares *self, int count);

/* Takes back the latest removal. FALSE if none is left. */
gboolean ms_own_squares_undo (MsOwnSquares *self);
