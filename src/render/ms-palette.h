/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Colour by value, on the viridis scale. It gets lighter all the way, so it reads the same with any
 * colour blindness and in grey. */

typedef struct
{
  float red;
  float green;
  float blue;
} MsColour;

/* @fraction is from 0 to 1. */
MsColour ms_palette_get (double fraction);

/* The colour of @value between the smallest and the largest cell of @square. */
MsColour ms_palette_get_for_value (const MsSquare *square, gint64 value);

/* TRUE if white text on it has more contrast than black. */
gboolean ms_colour_is_dark (MsColour self);
