/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-frame.h"

/* Says why the rows of @grid are no square, and where. @order is what the user or the line
 * @order_line said that it is, or 0. */
void ms_misfit_explain (const MsGrid *grid, int order, int order_line, GError **error);

/* The commonest length of a row, with a separator at its end left out. */
int ms_grid_get_usual_width (const MsGrid *grid);
