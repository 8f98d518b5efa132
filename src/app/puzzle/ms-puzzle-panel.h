/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "solve/puzzles/ms-puzzle.h"

/* The options for puzzles, and the form for a worksheet. Its buttons activate "puzzle.print-sheet"
 * and "puzzle.export-sheet". */
#define MS_TYPE_PUZZLE_PANEL (ms_puzzle_panel_get_type ())
G_DECLARE_FINAL_TYPE (MsPuzzlePanel, ms_puzzle_panel, MS, PUZZLE_PANEL, AdwBin)

/* Fills in what the switches and the count say. */
void ms_puzzle_panel_fill_request (MsPuzzlePanel *self, MsPuzzleRequest *request);

const char *ms_puzzle_panel_get_title (MsPuzzlePanel *self);

/* @numbers stays NULL unless the user named some. */
gboolean ms_puzzle_panel_parse_numbers (MsPuzzlePanel *self, MsNumbers **numbers, GError **error);
