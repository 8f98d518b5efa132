/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The options of an MsPuzzleDocument, and the way to a worksheet. */
#define MS_TYPE_PUZZLE_PANEL (ms_puzzle_panel_get_type ())
G_DECLARE_FINAL_TYPE (MsPuzzlePanel, ms_puzzle_panel, MS, PUZZLE_PANEL, MsModelBin)
