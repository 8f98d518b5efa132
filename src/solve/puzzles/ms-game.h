/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-evidence.h"
#include "core/ms-worksheet.h"

/* A puzzle being played. No move changes a given number. */
typedef struct _MsGame MsGame;

MsGame *ms_game_new (MsSquare *puzzle, MsSquare *answer, gboolean hides_sum);
void ms_game_free (MsGame *self);

/* For the setting "game", whose schema describes it, with @played as the player's square. */
GVariant *ms_game_save (MsGame *self, const MsSquare *played);

/* NULL if @saved is no game. */
MsGame *ms_game_restore (GVariant *saved);

/* The player's square. */
MsSquare *ms_game_get_square (MsGame *self);

/* The sum of each line, over the denominator of that square. FALSE if it is not whole there. */
gboolean ms_game_get_constant (MsGame *self, MsWide *constant);

gboolean ms_game_is_given (MsGame *self, MsCell cell);

/* The first cell that is still to fill, or MS_CELL_NONE. */
MsCell ms_game_find_blank (MsGame *self);

/* Fails for a given cell, and if the square could not hold @numeral exactly. */
gboolean ms_game_set_cell (MsGame *self, MsCell cell, MsNumeral numeral, GError **error);

/* @steps is -1 for undo and 1 for redo. */
gboolean ms_game_can_move (MsGame *self, int steps);
void ms_game_move (MsGame *self, int steps);

gboolean ms_game_is_solved (MsGame *self);

/* TRUE if @played has a number of the player's in it, and is not the answer. */
gboolean ms_game_is_half_played (MsGame *self, const MsSquare *played);

/* TRUE until the player has solved the puzzle, or had its hidden sum from a hint. */
gboolean ms_game_keeps_sum_secret (MsGame *self);

/* The numbers that are not in the player's square. */
GStrv ms_game_list_unused (MsGame *self);

/* What there is to do, or that it is done. */
char *ms_game_describe (MsGame *self);

/* Points out a mistake if there is one, and otherwise explains the next step. It fills in nothing.
 */
char *ms_game_hint (MsGame *self, MsEvidence *evidence);

/* The puzzle as it began, for paper. */
MsWorksheet *ms_game_make_worksheet (MsGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsGame, ms_game_free)
