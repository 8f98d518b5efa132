/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-evidence.h"
#include "core/ms-history.h"
#include "solve/ms-numbers.h"

/* A puzzle being played. */
typedef struct
{
  MsSquare *puzzle;
  MsSquare *answer;
  MsNumbers *numbers; /* the answer's */
  gboolean hides_sum;
  gboolean was_told_sum;
  MsHistory *history; /* the player's square */
} MsGame;

MsGame *ms_game_new (MsSquare *puzzle, MsSquare *answer, gboolean hides_sum);
void ms_game_free (MsGame *self);

/* For the setting "game", whose schema describes it. */
GVariant *ms_game_save (MsGame *self);

/* NULL if @saved is no game. */
MsGame *ms_game_restore (GVariant *saved);

gboolean ms_game_is_solved (MsGame *self);

/* TRUE until the player has solved the puzzle, or had its hidden sum from a hint. */
gboolean ms_game_keeps_sum_secret (MsGame *self);

/* The numerators of the numbers that are not in the player's square. */
GArray *ms_game_list_unused (MsGame *self);

/* Points out a mistake if there is one, and otherwise explains the next step. It fills in nothing.
 */
char *ms_game_hint (MsGame *self, MsEvidence *evidence);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsGame, ms_game_free)
