/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/view/ms-square-view.h"
#include "solve/puzzles/ms-game.h"

/* Plays a game: its square, the unused numbers, hints and the finish. It emits "changed" after
 * every move. */
#define MS_TYPE_GAME_VIEW (ms_game_view_get_type ())
G_DECLARE_FINAL_TYPE (MsGameView, ms_game_view, MS, GAME_VIEW, AdwBin)

/* Takes @game. */
void ms_game_view_set_game (MsGameView *self, MsGame *game);

/* NULL before the first. */
MsGame *ms_game_view_get_game (MsGameView *self);

MsSquareView *ms_game_view_get_view (MsGameView *self);

/* -1 undoes a move, and 1 redoes one. */
void ms_game_view_move_in_history (MsGameView *self, int steps);
