/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Cells that someone picks out, a rectangle or a cell at a time. */
typedef struct _MsRegion MsRegion;

/* So many are added up within a frame. */
#define MS_REGION_MOST_SUMMED_CELLS 100000

typedef struct
{
  int cells;
  int blanks;
  MsWide total; /* over the square's denominator */
} MsRegionSum;

MsRegion *ms_region_new (MsCell cell);
void ms_region_free (MsRegion *self);

/* Moves the corner of the newest rectangle if that is at @from, or else starts one there. */
void ms_region_stretch (MsRegion *self, MsCell from, MsCell to);

/* Adds @cell, or takes it out. */
void ms_region_toggle (MsRegion *self, MsCell cell);

gboolean ms_region_contains (const MsRegion *self, MsCell cell);

/* Counts each cell once. FALSE if there are too many. */
gboolean ms_region_sum (const MsRegion *self, const MsSquare *square, MsRegionSum *sum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsRegion, ms_region_free)
