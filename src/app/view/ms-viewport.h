/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/ms-square.h"

/* The scrollable picture of a square of any order: its cells, framed by row and column numbers and
 * by sums that stay in view. It emits "status-changed" when ms_viewport_get_status() may differ. */
#define MS_TYPE_VIEWPORT (ms_viewport_get_type ())
G_DECLARE_FINAL_TYPE (MsViewport, ms_viewport, MS, VIEWPORT, GtkWidget)

/* A line gets its tick if its cells add up to @constant; with NULL there are no marks. The
 * selection and the scroll position stay if the order does. */
void ms_viewport_set_square (MsViewport *self, MsSquare *square, const MsWide *constant);
MsSquare *ms_viewport_get_square (MsViewport *self);

/* Selects a spot (see ms-spot.h) and scrolls to it. */
void ms_viewport_select (MsViewport *self, MsCell spot);

/* What is under the pointer, or else what is selected, in words. */
char *ms_viewport_get_status (MsViewport *self);
