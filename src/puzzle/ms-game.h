/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-hint.h"
#include "puzzle/ms-review.h"
#include "puzzle/ms-worksheet.h"

/* A puzzle being played. No move changes a given number. */
typedef struct _MsGame MsGame;

MsGame *ms_game_new (MsSquare *puzzle, MsSquare *answer, gboolean hides_sum);
void ms_game_free (MsGame *self);

/* A stored game: its order, whether its sum is hidden, and the cells of the puzzle, of its answer
 * and of the player's square, where a question mark comes before the pencil marks of a blank.
 * After those may come an exclamation mark and the count of hints. */
#define MS_GAME_TYPE "(ibasasas)"

/* Of that type, with @played as the player's square. */
GVariant *ms_game_save (MsGame *self, const MsSquare *played);

/* NULL if @saved is no game. */
MsGame *ms_game_restore (GVariant *saved);

/* The player's square. */
MsSquare *ms_game_get_square (MsGame *self);

/* The sum of each line, over the denominator of that square. FALSE if it is not whole there. */
gboolean ms_game_get_constant (MsGame *self, MsWide *constant);

gboolean ms_game_is_given (MsGame *self, MsCell cell);

/* TRUE if its numbers are written as 1/2 and not as 0.5. */
gboolean ms_game_has_fractions (MsGame *self);

/* The next cell after @from that is still to fill, going round; or MS_CELL_NONE, which as @from
 * asks for the first. */
MsCell ms_game_find_blank (MsGame *self, MsCell from);

/* Fails for a given cell, and if the square could not hold @numeral exactly. A blank for a cell
 * that is blank already rubs out its pencil marks. */
gboolean ms_game_set_cell (MsGame *self, MsCell cell, MsNumeral numeral, GError **error);

/* Fails but for a blank cell, and a number that is still to place. */
gboolean ms_game_toggle_mark (MsGame *self, MsCell cell, MsNumeral numeral, GError **error);

/* "3 5 9", or NULL. A mark is left out for as long as its number is in the square. */
char *ms_game_get_marks (MsGame *self, MsCell cell);

/* Each is one step to undo. */
void ms_game_restart (MsGame *self);
void ms_game_reveal (MsGame *self);

/* @steps is -1 for undo and 1 for redo. */
gboolean ms_game_can_move (MsGame *self, int steps);
void ms_game_move (MsGame *self, int steps);

gboolean ms_game_is_solved (MsGame *self);

/* TRUE if @played has a number of the player's in it, or there are pencil marks, and it is not the
 * answer. */
gboolean ms_game_is_half_played (MsGame *self, const MsSquare *played);

/* TRUE until the player has solved the puzzle, or had its hidden sum from a hint. */
gboolean ms_game_keeps_sum_secret (MsGame *self);

/* The numbers that the puzzle lacks, ascending, and whether the player has used one of them. */
GStrv ms_game_list_missing (MsGame *self);
gboolean ms_game_is_used (MsGame *self, int index);

/* Of the player's square. It lasts until that changes. */
const MsReview *ms_game_review (MsGame *self);

/* What there is to do, or that it is done. */
char *ms_game_describe (MsGame *self);

/* "2 hints used", once the player has solved it; and otherwise NULL. */
char *ms_game_describe_help (MsGame *self);

/* Points out a mistake if there is one, and otherwise finds the next step. It fills in nothing. A
 * hint that tells a hidden sum, or has no step to offer, is only a nudge. */
void ms_game_hint (MsGame *self, MsHint *hint);

/* The puzzle as it began, for paper. No seed makes it again, so its code begins with 0. */
MsWorksheet *ms_game_make_worksheet (MsGame *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsGame, ms_game_free)
