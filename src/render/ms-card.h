/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-puzzle.h"
#include "render/ms-drawing.h"

/* One puzzle or answer on a worksheet: its name and sum, its square, and a strip of the numbers to
 * cross out. All the cards of a sheet and of its key have one size, and squares of one order have
 * one size of digits. */
typedef struct
{
  const MsWorksheet *sheet;
  gboolean is_key;
  gboolean with_sums; /* around an answer */
  gboolean with_colours;

  /* The most that any of them holds. Widths and heights are in font sizes. */
  int order;
  int n_missing;
  double figure_width;
  double figure_height;
  double sum_width;
  gboolean shows_levels;
  gboolean has_letters;
  gboolean has_expressions;
  gboolean has_warning;
  double cell_per_font[MS_PUZZLE_LARGEST_ORDER + 1]; /* by order */

  /* In points, once they are fitted. */
  double cell; /* this and the next are of the largest order */
  double digit_size;
  double width;
  double height;
} MsCards;

/* Of @style, only what it says of sums and colours counts. */
MsCards ms_cards_measure (const MsWorksheet *sheet, gboolean is_key, const MsDrawing *style);

/* Makes them as large as fits. FALSE if that is too small to write in. */
gboolean ms_cards_fit (MsCards *self, double width, double height);

/* With its top left corner at the origin. */
void ms_cards_paint (const MsCards *self, cairo_t *cr, int index);
