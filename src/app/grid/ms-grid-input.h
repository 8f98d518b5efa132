/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/grid/ms-cell-editor.h"
#include "app/grid/ms-scroller.h"

/* The pointer and the keys of a grid: what is hovered, what a click, a drag or an arrow selects,
 * and the field that is typed into.
 *
 * It emits "hover-changed", and "zoom" with 1 or -1 for a turn of the wheel. */
#define MS_TYPE_GRID_INPUT (ms_grid_input_get_type ())
G_DECLARE_FINAL_TYPE (MsGridInput, ms_grid_input, MS, GRID_INPUT, GObject)

/* Adds its controllers to @grid, which owns all of the arguments and must outlast it. @scrollers
 * are by GtkOrientation. The field becomes a child of @grid, which unparents it. */
MsGridInput *ms_grid_input_new (GtkWidget *grid,
                                MsDocument *document,
                                const MsGeometry *geometry,
                                MsScroller *const scrollers[2]);

/* The position under the pointer, or MS_CELL_NONE. */
MsCell ms_grid_input_get_hover (MsGridInput *self);

/* Until the pointer moves again. */
void ms_grid_input_forget_hover (MsGridInput *self);

/* After the cells have moved under the pointer. */
void ms_grid_input_follow_scroll (MsGridInput *self);

/* NULL until something is typed. */
MsCellEditor *ms_grid_input_get_editor (MsGridInput *self);
