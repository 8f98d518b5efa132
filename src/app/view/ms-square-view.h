/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/view/ms-locator.h"

/* A viewport with its scrollbars, legend and status line, and a locator.
 * The property "extra" is a widget for the end of the status line. */
#define MS_TYPE_SQUARE_VIEW (ms_square_view_get_type ())
G_DECLARE_FINAL_TYPE (MsSquareView, ms_square_view, MS, SQUARE_VIEW, AdwBin)

MsViewport *ms_square_view_get_viewport (MsSquareView *self);
MsLocator *ms_square_view_get_locator (MsSquareView *self);

/* In the status line, until that has something else to say. NULL takes it back. */
void ms_square_view_show_problem (MsSquareView *self, const char *problem);
