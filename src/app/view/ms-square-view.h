/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/view/ms-viewport.h"
#include "core/ms-recipe.h"

/* A viewport with its scrollbars, legend and status line, and the prompts that move its selection.
 * The property "extra" is a widget for the end of the status line. */
#define MS_TYPE_SQUARE_VIEW (ms_square_view_get_type ())
G_DECLARE_FINAL_TYPE (MsSquareView, ms_square_view, MS, SQUARE_VIEW, AdwBin)

MsViewport *ms_square_view_get_viewport (MsSquareView *self);

void ms_square_view_ask_for_cell (MsSquareView *self);
void ms_square_view_ask_for_number (MsSquareView *self);

/* Tells how the square is built, so that a number can be found by arithmetic. NULL forgets it. */
void ms_square_view_set_recipe (MsSquareView *self, const MsRecipe *recipe);

/* In the status line, until that has something else to say. */
void ms_square_view_show_problem (MsSquareView *self, const char *problem);
