/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-palette.h"

#include <math.h>

/* Where black and white text have the same contrast, 4.58 to 1. */
#define MIDDLE_LUMINANCE 0.179

/* Evenly spaced samples of viridis, by van der Walt and Smith (CC0). */
static const guint32 stops[] = {
  0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C, 0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725,
};

static float
mix_channel (int stop, int shift, double share)
{
  double from = (stops[stop] >> shift) & 0xFF;
  double to = (stops[stop + 1] >> shift) & 0xFF;

  return (float) ((from + (to - from) * share) / 0xFF);
}

MsColour
ms_palette_get (double fraction)
{
  int spans = G_N_ELEMENTS (stops) - 1;
  int stop = CLAMP ((int) (fraction * spans), 0, spans - 1);
  double share = fraction * spans - stop;

  return (MsColour){ mix_channel (stop, 16, share), mix_channel (stop, 8, share),
                     mix_channel (stop, 0, share) };
}

MsColour
ms_palette_get_for_value (const MsSquare *square, gint64 value)
{
  guint64 smallest = ms_square_get_smallest (square);
  guint64 range = ms_square_get_largest (square) - smallest;

  return ms_palette_get (range > 0 ? (double) (value - smallest) / (double) range : 0.5);
}

static double
to_linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

/* From 0 to 1, as WCAG defines it. */
static double
get_luminance (MsColour self)
{
  return 0.2126 * to_linear (self.red) + 0.7152 * to_linear (self.green) +
         0.0722 * to_linear (self.blue);
}

gboolean
ms_colour_is_dark (MsColour self)
{
  return get_luminance (self) < MIDDLE_LUMINANCE;
}
