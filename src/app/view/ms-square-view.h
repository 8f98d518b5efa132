/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/view/ms-viewport.h"

/* A viewport with its scrollbars, its status line and the prompt for going to a cell. */
#define MS_TYPE_SQUARE_VIEW (ms_square_view_get_type ())
G_DECLARE_FINAL_TYPE (MsSquareView, ms_square_view, MS, SQUARE_VIEW, AdwBin)

MsViewport *ms_square_view_get_viewport (MsSquareView *self);

void ms_square_view_ask_for_cell (MsSquareView *self);
