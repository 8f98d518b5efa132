/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"
#include "core/ms-method.h"

/* The walk fills one broken diagonal after another. In base N, a cell's high digit says which
 * diagonal it is on and its low digit how far along. */

static gint64
siamese_get (int order, int row, int column)
{
  return (gint64) order * ((row + column + 1 + order / 2) % order) +
         (row + 2 * column + 1) % order + 1;
}

static void
siamese_fill_row (int order, int row, int column, int count, gint64 *cells)
{
  MsDigit high = { row + column + 1 + order / 2, 1 };
  MsDigit low = { row + 2 * column + 1, 2 };

  ms_fill_digits (order, high, low, count, cells);
}

const MsMethod ms_method_siamese = {
  .id = "siamese",
  .name = N_ ("Siamese"),
  .description = N_ ("Start in the middle of the first row and go up and right, wrapping around "
                     "the edges. When that cell is taken, go down instead."),
  .orders = N_ ("The Siamese method needs an odd N, so that the first row has a middle."),
  .takes = ms_is_odd,
  .get = siamese_get,
  .fill_row = siamese_fill_row,
};
