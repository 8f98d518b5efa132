/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A game's pencil marks: for each cell, a set of indices below 128. It is a GBytes, which never
 * changes, so that a history can hold it. NULL has no marks. */

gboolean ms_pencil_has (GBytes *self, int cell, int index);

/* TRUE if @cell has any, or for a @cell of -1 if any cell has. */
gboolean ms_pencil_has_any (GBytes *self, int cell);

/* Both give new marks. */
GBytes *ms_pencil_toggle (GBytes *self, int cell, int index);
GBytes *ms_pencil_erase (GBytes *self, int cell);
