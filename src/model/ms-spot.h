/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"

/* A spot is a cell, or a place in the frame around the square. Row and column -1 hold the numbers,
 * and row and column N the sums:
 *
 *          1  2  3   anti-diagonal
 *      1   .  .  .   row sum
 *      2   .  .  .   row sum
 *      3   .  .  .   row sum
 *        column sums diagonal
 */

gboolean ms_spot_is_cell (MsCell spot, int order);
gboolean ms_spot_is_sum (MsCell spot, int order);

/* The line whose number or sum stands at @spot, which is in the frame. */
MsLine ms_spot_get_line (MsCell spot, int order);

/* TRUE if @spot is on a line through @source, numbers and sums included. */
gboolean ms_spot_shares_line (MsCell spot, MsCell source, int order);

/* Where a step leads from @spot: to a cell or, by a single step, to a sum. */
MsCell ms_spot_move (MsCell spot, int order, int rows, int columns);

/* Reads "3, 4" or "3 4" as row 3, column 4. */
gboolean ms_spot_parse (const char *text, int order, MsCell *cell, GError **error);
