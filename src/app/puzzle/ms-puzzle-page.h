/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/page/ms-page.h"

/* The page for playing a puzzle. Its model is an MsPuzzleDocument. */
#define MS_TYPE_PUZZLE_PAGE (ms_puzzle_page_get_type ())
G_DECLARE_FINAL_TYPE (MsPuzzlePage, ms_puzzle_page, MS, PUZZLE_PAGE, MsPage)
