/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/ms-page.h"

/* The page for puzzles: one to play, or a sheet of them to print. Its model is an MsPuzzleDocument,
 * and its property "worksheet" an MsWorksheetDocument. */
#define MS_TYPE_PUZZLE_PAGE (ms_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (MsPuzzlePage, ms_puzzle_page, MS, PUZZLE_PAGE, MsPage)
