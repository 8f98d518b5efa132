/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"

/* Products of a square's lines, exact at any length. */

#define MS_PRODUCT_LARGEST_ORDER 201

/* A whole number or a fraction in lowest terms, so that equal products are equal texts. NULL if
 * the line has a blank. */
char *ms_line_multiply (MsLine line, const MsSquare *square);

/* The product that the first @n_lines lines all have, or NULL. */
char *ms_square_find_product (const MsSquare *square, int n_lines);
