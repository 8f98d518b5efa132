/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-document.h"
#include "model/ms-item.h"
#include "model/puzzle/ms-puzzle-options.h"
#include "model/unsaved/ms-autosave.h"
#include "model/unsaved/ms-discard-prompt.h"

/* A game, which lies in an autosave between moves. It is "modified" while it is half played.
 *
 * Its "message" is the task. More properties: "options", "solved", "hint" in words, "pencil" while
 * numbers go in as small marks, "totals" while the lines are added up for the player, and
 * "numbers", a list of MsItem for those that the puzzle lacks. "ending" is "" until the player has
 * solved it, and then says with how much help. */
#define MS_TYPE_PUZZLE_DOCUMENT (ms_puzzle_document_get_type ())
G_DECLARE_FINAL_TYPE (MsPuzzleDocument, ms_puzzle_document, MS, PUZZLE_DOCUMENT, MsDocument)

MsPuzzleDocument *
ms_puzzle_document_new (MsDiscardPrompt *prompt, MsAutosave *games, MsPuzzleOptions *options);

/* Makes sure of a game: one that no other window has, or else a new one. */
void ms_puzzle_document_start (MsPuzzleDocument *self);

/* Asks first if the game is half played. */
void ms_puzzle_document_new_game (MsPuzzleDocument *self);

/* The same with the first of @squares: a person's own puzzle, or a full square that loses cells as
 * the level says. */
void ms_puzzle_document_play_own (MsPuzzleDocument *self, const MsCollection *squares);

/* TRUE if that one of the "numbers" is in the square now. */
gboolean ms_puzzle_document_is_used (MsPuzzleDocument *self, int index);

/* Puts a number in the selected cell, or for "" erases it. FALSE if that takes none. */
gboolean ms_puzzle_document_place (MsPuzzleDocument *self, const char *number);

/* Each is one step to undo. */
void ms_puzzle_document_restart (MsPuzzleDocument *self);
void ms_puzzle_document_reveal (MsPuzzleDocument *self);

/* Says where to look for a mistake or the next step, and the second time what is there. FALSE if
 * there is nothing to say. */
gboolean ms_puzzle_document_hint (MsPuzzleDocument *self);

/* Stops all work, and leaves the game for the next window. */
void ms_puzzle_document_close (MsPuzzleDocument *self);

/* A window that was closed should not come back for its game. So where another game is kept too,
 * the first of these asks whether this one may be lost, and the second drops it. */
void ms_puzzle_document_protect (MsPuzzleDocument *self,
                                 MsDiscardPromptFunc carry_on,
                                 gpointer user_data);
void ms_puzzle_document_give_way (MsPuzzleDocument *self);
