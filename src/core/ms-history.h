/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Editing with undo and redo. Squares never change, so an edit makes a new one and undo goes back
 * to the old one. */
typedef struct _MsHistory MsHistory;

/* Every edit copies the square, and must not make typing lag. */
#define MS_HISTORY_LARGEST_ORDER 201

MsHistory *ms_history_new (MsSquare *square);
void ms_history_free (MsHistory *self);

MsSquare *ms_history_get_square (MsHistory *self);

/* Fails, changing nothing, if the square could not hold @numeral exactly. */
gboolean ms_history_set_cell (MsHistory *self, MsCell cell, MsNumeral numeral, GError **error);

/* Replaces the whole square, as one step. */
void ms_history_push (MsHistory *self, MsSquare *square);

/* What goes with the square, such as pencil marks, or NULL. Every step keeps it, but for this one,
 * which takes @note. */
GBytes *ms_history_get_note (MsHistory *self);
void ms_history_push_with_note (MsHistory *self, MsSquare *square, GBytes *note);

/* @steps is -1 for undo and 1 for redo. */
gboolean ms_history_can_move (MsHistory *self, int steps);
void ms_history_move (MsHistory *self, int steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsHistory, ms_history_free)
