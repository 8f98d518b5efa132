/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* The eight ways to turn and mirror a square. */
typedef enum
{
  MS_ORIENTATION_NONE,
  MS_ORIENTATION_ROTATE_90, /* clockwise */
  MS_ORIENTATION_ROTATE_180,
  MS_ORIENTATION_ROTATE_270,
  MS_ORIENTATION_MIRROR, /* left to right */
  MS_ORIENTATION_FLIP,   /* top to bottom */
  MS_ORIENTATION_TRANSPOSE,
  MS_ORIENTATION_ANTITRANSPOSE,
  MS_N_ORIENTATIONS,
  /* Whichever of them gives Frénicle's standard form: the smallest corner at the top left, and the
   * smaller of its neighbours to its right. */
  MS_ORIENTATION_STANDARD = MS_N_ORIENTATIONS,
} MsOrientation;

/* An MsChoiceFunc, whose indices are the orientations. */
const char *ms_orientation_get_id (int index);

/* Translated: a name for a menu, and a phrase such as "mirrored left to right". */
const char *ms_orientation_get_name (MsOrientation self);
const char *ms_orientation_get_phrase (MsOrientation self);

/* The cell of the original that shows at @cell. Not for MS_ORIENTATION_STANDARD. */
MsCell ms_orientation_get_source (MsOrientation self, int order, MsCell cell);

/* The same for cells that are numbered in reading order. */
int ms_orientation_get_source_index (MsOrientation self, int order, int index);

/* A view of @square that stores nothing. */
MsSquare *ms_orientation_apply (MsOrientation self, MsSquare *square);
