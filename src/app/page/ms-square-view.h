/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/grid/ms-viewport.h"
#include "app/page/ms-locator.h"

/* The viewport of an MsDocument, with its menus, toasts, legend, locator and status line. That line
 * also shows what the document refuses. The property "extra" is a widget for its end. */
#define MS_TYPE_SQUARE_VIEW (ms_square_view_get_type ())
G_DECLARE_FINAL_TYPE (MsSquareView, ms_square_view, MS, SQUARE_VIEW, MsModelBin)

MsViewport *ms_square_view_get_viewport (MsSquareView *self);

/* Shows a way out, since the window's bars are gone. */
void ms_square_view_set_fullscreen (MsSquareView *self, gboolean fullscreen);

/* Opens the locator. There must be a square. */
void ms_square_view_ask (MsSquareView *self, MsLocate what);

/* Gives all of the bottom line to the "extra". A problem then gets a line above it. */
void ms_square_view_hide_status (MsSquareView *self);
