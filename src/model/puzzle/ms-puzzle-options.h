/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-choices.h"
#include "model/ms-task.h"
#include "puzzle/ms-puzzle.h"

/* What puzzles to make, for a game or for a worksheet.
 *
 * Properties, all remembered: "order", "level" (an MsLevel), "kind" (an MsKind), "numbers" as they
 * were typed for MS_KIND_OWN, and "hides-sum". For drop-downs there are "orders", "levels" and
 * "kinds", each an MsChoices of what the order has; a level or a kind that a new order lacks gives
 * way to the nearest. "problem" says what is wrong with the numbers, or is "".
 *
 * "from", "to" and "step" are texts that show the kind's range, or that of the numbers. To set one
 * makes the numbers, and the kind MS_KIND_OWN.
 *
 * It emits "changed" once for each change that calls for other puzzles. Numbers that are only half
 * typed do not. */
#define MS_TYPE_PUZZLE_OPTIONS (ms_puzzle_options_get_type ())
G_DECLARE_FINAL_TYPE (MsPuzzleOptions, ms_puzzle_options, MS, PUZZLE_OPTIONS, GObject)

/* Gets the @sheet, or else NULL and the reason. */
typedef void (*MsPuzzlesFunc) (gpointer owner, MsWorksheet *sheet, const GError *error);

/* The game and the worksheet each have their own keys in @settings. Paper has more kinds. */
MsPuzzleOptions *ms_puzzle_options_new (GSettings *settings, gboolean is_for_paper);

/* Starts a task in @slot that makes such puzzles; the rest of what to make is in @request. Fails,
 * and empties @slot, if the numbers make no sense. */
gboolean ms_puzzle_options_make (MsPuzzleOptions *self,
                                 MsPuzzleRequest request,
                                 MsTask **slot,
                                 MsPuzzlesFunc made,
                                 gpointer owner,
                                 GError **error);
