/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"

/* A position is a cell, or a place in the frame around the square. Row and column -1 hold the
 * numbers, and row and column N the sums:
 *
 *          1  2  3   anti-diagonal
 *      1   .  .  .   row sum
 *      2   .  .  .   row sum
 *      3   .  .  .   row sum
 *        column sums diagonal
 */

gboolean ms_grid_position_is_cell (MsCell position, int order);
gboolean ms_grid_position_is_sum (MsCell position, int order);

/* The line whose number or sum stands at @position, which is in the frame. */
MsLine ms_grid_position_get_line (MsCell position, int order);

/* TRUE if @position is on a line through @source, numbers and sums included. */
gboolean ms_grid_position_shares_line (MsCell position, MsCell source, int order);

/* Where a step leads from @position: to a cell or, by a single step, to a sum. */
MsCell ms_grid_position_move (MsCell position, int order, int rows, int columns);

/* Reads "3, 4" or "3 4" as row 3, column 4, where rows and columns count from @first. */
gboolean
ms_grid_position_parse (const char *text, int order, int first, MsCell *cell, GError **error);
