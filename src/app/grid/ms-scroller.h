/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/scene/ms-geometry.h"

/* Scrolling in one direction, by whole cells. Its scrollbar stays in sight while there is more to
 * see, where a scrolled window's would fade. It emits "moved" when another cell is first. */
#define MS_TYPE_SCROLLER (ms_scroller_get_type ())
G_DECLARE_FINAL_TYPE (MsScroller, ms_scroller, MS, SCROLLER, GObject)

/* The scrollbar becomes a child of @parent, which unparents it. */
MsScroller *ms_scroller_new (GtkWidget *parent, GtkOrientation orientation);

GtkAdjustment *ms_scroller_get_adjustment (MsScroller *self);
/* NULL gives it one of its own. */
void ms_scroller_set_adjustment (MsScroller *self, GtkAdjustment *adjustment);

/* The top left cell in view. @scrollers are by GtkOrientation. */
MsCell ms_scrollers_get_first (MsScroller *const scrollers[2]);

/* While @parent is allocated. It keeps what was in the middle there, and then brings @to_reveal
 * into view if that is a row or a column. */
void ms_scroller_allocate (MsScroller *self, const MsGeometry *geometry, int to_reveal);
