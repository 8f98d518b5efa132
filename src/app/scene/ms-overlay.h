/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/scene/ms-geometry.h"
#include "core/ms-walk.h"

/* What is drawn over the cells: a step's arrows and blocks, the path, and a ring around a cell. */

/* Above this order the path is a tangle. */
#define MS_OVERLAY_LARGEST_PATH_ORDER 25

typedef struct
{
  cairo_t *cr;
  const MsGeometry *geometry;
  MsCell first; /* the top left cell in view */
  GdkRGBA ink;
  GdkRGBA accent;
  GdkRGBA alarm;
} MsOverlay;

/* What it may draw on: the cells and the gap around them, but never a sum. */
graphene_rect_t ms_overlay_get_bounds (const MsOverlay *self);

/* @progress, from 0 to 1, is how far the arrow has grown. */
void ms_overlay_draw_step (const MsOverlay *self, const MsStep *step, double progress);

/* Rules off blocks of @side cells each way, in all but a @margin of cells. */
void ms_overlay_draw_blocks (const MsOverlay *self, int margin, int side);

/* Joins the cells from the smallest number to the largest. */
void ms_overlay_draw_path (const MsOverlay *self, const MsSquare *square);

/* Points out a cell of the picture, where it may be less than a pixel. */
void ms_overlay_draw_ring (const MsOverlay *self, MsCell cell);
