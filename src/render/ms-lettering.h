/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

/* Words, numbers and their frames on a Cairo context. Sizes are those of the font. */

/* Plain text, never markup. It breaks into the same lines at any scale. */
PangoLayout *ms_text_layout_new (cairo_t *cr, const char *text, double size, gboolean bold);

double ms_text_layout_get_width (PangoLayout *layout);
double ms_text_layout_get_height (PangoLayout *layout);

/* From its top left corner. */
void ms_text_layout_show_block (PangoLayout *layout, cairo_t *cr, double x, double y);

/* Shows one line, with its capitals and digits centred on @y. @align is the share of its width that
 * lies left of @x. */
void ms_text_layout_show (PangoLayout *layout, cairo_t *cr, double x, double y, double align);

/* FALSE if no installed font has one of its characters. */
gboolean ms_text_is_printable (const char *text);

/* A figure is a number such as "-1 3/4", or an expression, as a book sets it: with a minus sign,
 * and a fraction stacked. This shows it as above, in the font of @layout, whose text it replaces.
 */
void ms_figure_show (PangoLayout *layout,
                     cairo_t *cr,
                     const char *number,
                     double x,
                     double y,
                     double align);

/* In font sizes, and enough for any sans-serif. */
#define MS_DIGIT_WIDTH 0.64
double ms_figure_get_width (const char *number);
double ms_figure_get_height (const char *number);

void ms_path_round_rectangle (cairo_t *cr,
                              double x,
                              double y,
                              double width,
                              double height,
                              double radius);
