/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/ms-square.h"

/* One square on a Cairo context. Every page, picture and printout of digits comes from here. */

#define MS_SMALLEST_LEGIBLE_POINTS 5.0

typedef struct
{
  const MsSquare *square;
  const MsSquare *givens; /* or NULL; its cells are shaded, and the rest are bold */
  gboolean with_sums;
  gboolean with_colours;
  gboolean with_mixed_numbers;
  const char *sum;         /* how to write the sum of every line, or NULL to add each up */
  double font_size;        /* 0 for what suits the cells */
  double expression_scale; /* of that, to set those of the givens above their values; or 0 */
} MsDrawing;

/* In cells, with the sums. */
double ms_drawing_get_width (const MsDrawing *self);
double ms_drawing_get_height (const MsDrawing *self);

/* The largest order whose digits are legible in so many points, for a square of this kind. */
int ms_drawing_get_largest_order (const MsDrawing *self, double width, double height);

/* The side of a cell at which its digits have @font_size. */
double ms_drawing_get_cell_size (const MsDrawing *self, double font_size);

gboolean ms_drawing_has_given_expression (const MsDrawing *self, MsCell cell);

/* What it writes in @cell: "" for a plain blank. */
char *ms_drawing_format_cell (const MsDrawing *self, MsCell cell);

/* With its top left corner at the origin. */
void ms_drawing_paint (const MsDrawing *self, cairo_t *cr, double cell_size);
