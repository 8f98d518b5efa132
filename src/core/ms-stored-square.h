/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-cell-store.h"
#include "core/ms-square.h"

/* Takes @cells, which are @order², and shows each as it was written. Fails if they have no common
 * denominator that keeps them all within 64 bits. */
MsSquare *ms_stored_square_new_take (int order, MsCellStore *cells, GError **error);

MsSquare *ms_stored_square_new_blank (int order);

/* The cells of any square, to change and make a new square of. */
MsCellStore *ms_square_copy_cells (const MsSquare *square);

/* @square with one cell changed, or another reference to it if that is no change. Fails as
 * ms_stored_square_new_take() does. */
MsSquare *ms_square_with_cell (MsSquare *square, MsCell cell, MsNumeral numeral, GError **error);

/* The cells in reading order, each as it was written and a blank as "". The way back gives NULL
 * for anything else. */
GStrv ms_square_to_strv (const MsSquare *square);
MsSquare *ms_stored_square_new_from_strv (int order, const char *const *texts);
