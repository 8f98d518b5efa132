/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/ms-document.h"

/* The scrollable picture of a document's square, of any order: its cells, framed by row and column
 * numbers and by sums that stay in view.
 *
 * Properties: "document", which is set once; "colours" by value, and "path" through the numbers. It
 * emits "status-changed" when ms_viewport_get_status() may differ. */
#define MS_TYPE_VIEWPORT (ms_viewport_get_type ())
G_DECLARE_FINAL_TYPE (MsViewport, ms_viewport, MS, VIEWPORT, GtkWidget)

/* A factor, MS_ZOOM_AUTOMATIC or MS_ZOOM_FIT. */
void ms_viewport_set_zoom (MsViewport *self, double zoom);
void ms_viewport_step_zoom (MsViewport *self, int direction);

gboolean ms_viewport_is_coloured (MsViewport *self);

/* TRUE if it shows every number, at a size of its own choosing. */
gboolean ms_viewport_is_at_ease (MsViewport *self);

/* What is under the pointer, or else what is selected. */
MsCell ms_viewport_get_attention (MsViewport *self);

/* That in words, or the sum of several selected cells. */
char *ms_viewport_get_status (MsViewport *self);
