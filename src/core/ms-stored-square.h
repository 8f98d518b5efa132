/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* A square that holds a copy of @cells: @order² numerators over @denominator, row by row. */
MsSquare *ms_stored_square_new (int order, const gint64 *cells, gint64 denominator);
