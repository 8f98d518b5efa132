/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "solve/ms-puzzle.h"

/* The options for puzzles, and the form for a worksheet. Its buttons activate "puzzle.print-sheet"
 * and "puzzle.export-sheet". */
#define MS_TYPE_PUZZLE_PANEL (ms_puzzle_panel_get_type ())
G_DECLARE_FINAL_TYPE (MsPuzzlePanel, ms_puzzle_panel, MS, PUZZLE_PANEL, AdwBin)

/* Fills in all but the order, the level and the seed. The caller frees the numbers and the title.
 */
gboolean
ms_puzzle_panel_fill_request (MsPuzzlePanel *self, MsPuzzleRequest *request, GError **error);
