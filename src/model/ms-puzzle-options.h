/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-task.h"
#include "solve/puzzles/ms-puzzle.h"

/* What kind of puzzle to make, for a game or for a worksheet.
 *
 * Properties, all remembered: "order", "level" as an index, "numbers" as they were typed, "varies"
 * and "hides-sum". */
#define MS_TYPE_PUZZLE_OPTIONS (ms_puzzle_options_get_type ())
G_DECLARE_FINAL_TYPE (MsPuzzleOptions, ms_puzzle_options, MS, PUZZLE_OPTIONS, GObject)

/* Gets the @sheet, or else NULL and the reason. */
typedef void (*MsPuzzlesFunc) (gpointer owner, MsWorksheet *sheet, const GError *error);

MsPuzzleOptions *ms_puzzle_options_new (GSettings *settings);

/* Starts a task in @slot that makes puzzles of this kind. The seed, count, title and answers are
 * those of @request. Fails if the numbers make no sense. */
gboolean ms_puzzle_options_make (MsPuzzleOptions *self,
                                 MsPuzzleRequest request,
                                 MsTask **slot,
                                 MsPuzzlesFunc made,
                                 gpointer owner,
                                 GError **error);
