/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/view/ms-label-pool.h"
#include "core/ms-evidence.h"
#include "core/ms-walk.h"

/* The scrollable picture of a square of any order: its cells, framed by row and column numbers and
 * by sums that stay in view. Its signals:
 *
 *   status-changed                      ms_viewport_get_status() may differ
 *   cell-edited (MsCell *, MsNumeral *) the user typed a number, or cleared the cell
 *   problem (const char *)              what the user typed is not a number
 */
#define MS_TYPE_VIEWPORT (ms_viewport_get_type ())
G_DECLARE_FINAL_TYPE (MsViewport, ms_viewport, MS, VIEWPORT, GtkWidget)

/* A line gets its tick if its cells add up to @constant; with NULL there are no marks. The
 * selection and the scroll position stay if the order does. */
void ms_viewport_set_square (MsViewport *self, MsSquare *square, const MsWide *constant);
MsSquare *ms_viewport_get_square (MsViewport *self);

/* Selects a spot (see ms-spot.h) and scrolls to it. */
void ms_viewport_select (MsViewport *self, MsCell spot);

MsCell ms_viewport_get_selection (MsViewport *self);

/* A factor, MS_ZOOM_AUTOMATIC or MS_ZOOM_FIT. */
void ms_viewport_set_zoom (MsViewport *self, double zoom);
void ms_viewport_step_zoom (MsViewport *self, int direction);

/* Colour by value, and the path through the numbers. */
void ms_viewport_set_decorations (MsViewport *self, gboolean colours, gboolean path);
gboolean ms_viewport_is_coloured (MsViewport *self);

/* Draws a step of the walk and follows it. NULL draws none. */
void ms_viewport_set_step (MsViewport *self, const MsStep *step, gboolean animate);

/* For a text that counts rows and columns from 0. */
void ms_viewport_set_counts_from_zero (MsViewport *self, gboolean from_zero);

/* Keeps the sum of a full line to itself, for a puzzle that asks for that sum. */
void ms_viewport_set_hides_totals (MsViewport *self, gboolean hides_totals);

/* Flags a line or some cells and scrolls to them, until the square changes.  */
void ms_viewport_set_evidence (MsViewport *self, const MsEvidence *evidence);

/* Gives a cell's MsStyle flags. A cell that is MS_STYLE_GIVEN cannot be edited. */
typedef guint (*MsMarkFunc) (gpointer user_data, MsCell cell);

void ms_viewport_set_marker (MsViewport *self, MsMarkFunc mark, gpointer user_data);

void ms_viewport_set_editable (MsViewport *self, gboolean editable);

/* Takes what is being typed into a cell. FALSE if that is not a number. */
gboolean ms_viewport_commit (MsViewport *self);

/* What is under the pointer, or else what is selected. */
MsCell ms_viewport_get_attention (MsViewport *self);

/* That in words. */
char *ms_viewport_get_status (MsViewport *self);
