/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-drawing.h"

#include "core/ms-line.h"
#include "puzzle/ms-fraction-style.h"
#include "render/ms-lettering.h"
#include "render/ms-palette.h"

#define LARGEST_CONSIDERED_ORDER 100

/* In font sizes. */
#define CELL_PADDING 0.6
#define SMALLEST_CELL 2.3
#define SMALLEST_FRACTION_CELL 3

/* In cells. */
#define SUMS_ACROSS 1.5
#define SUMS_DOWN 0.7
#define SUM_GAP 0.15
#define EXPRESSION_DOWN 0.22
#define VALUE_DOWN 0.66

#define SUM_FONT_SCALE 0.8
#define SUM_GREY 0.3
#define GIVEN_GREY 0.92

static double
get_width_at (const MsDrawing *self, int order)
{
  return order + (self->with_sums ? SUMS_ACROSS : 0);
}

double
ms_drawing_get_width (const MsDrawing *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return get_width_at (self, ms_square_get_order (self->square));
}

double
ms_drawing_get_height (const MsDrawing *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return ms_square_get_order (self->square) + (self->with_sums ? 2 * SUMS_DOWN : 0);
}

/* For a smaller @order, as if the square were built again at that order. */
static double
get_cell_per_font (const MsDrawing *self, int order)
{
  int characters = ms_square_get_cell_width (self->square);
  int sum_characters = characters + ms_number_get_width (order, 1);
  gboolean has_fractions = ms_square_get_order (self->square) <= LARGEST_CONSIDERED_ORDER &&
                           ms_square_has_fractions (self->square);
  MsSequence sequence;

  if (ms_square_get_sequence (self->square, &sequence))
    {
      characters = MAX (
          ms_number_get_width (sequence.start, 1),
          ms_number_get_width (ms_sequence_get_term (sequence, (gint64) order * order - 1), 1));
      sum_characters = ms_number_get_width (ms_sequence_get_constant (sequence, order), 1);
    }
  return MAX (MAX (characters, self->with_sums ? sum_characters * SUM_FONT_SCALE : 0) *
                      MS_DIGIT_WIDTH +
                  CELL_PADDING,
              has_fractions ? SMALLEST_FRACTION_CELL : SMALLEST_CELL);
}

int
ms_drawing_get_largest_order (const MsDrawing *self, double width, double height)
{
  g_return_val_if_fail (self != NULL, 0);

  int order = LARGEST_CONSIDERED_ORDER;

  while (order > 1 &&
         get_width_at (self, order) * get_cell_per_font (self, order) * MS_SMALLEST_LEGIBLE_POINTS >
             MIN (width, height))
    order--;
  return order;
}

double
ms_drawing_get_cell_size (const MsDrawing *self, double font_size)
{
  g_return_val_if_fail (self != NULL, 0);

  return font_size * get_cell_per_font (self, ms_square_get_order (self->square));
}

/* With a thin space on each side of a sign between two terms. */
static char *
space_out (const char *expression)
{
  GString *text = g_string_new (NULL);

  for (const char *rest = expression; *rest != '\0'; rest++)
    if ((*rest == '+' || *rest == '-') && rest > expression && rest[-1] != '(')
      g_string_append_printf (text, "\u2009%c\u2009", *rest);
    else
      g_string_append_c (text, *rest);
  return g_string_free (text, FALSE);
}

char *
ms_drawing_format_cell (const MsDrawing *self, MsCell cell)
{
  g_return_val_if_fail (self != NULL && self->square != NULL, NULL);

  MsNumberText buffer;
  const char *text = ms_square_format_cell (self->square, cell.row, cell.column, &buffer);

  if (ms_square_get (self->square, cell.row, cell.column) == MS_BLANK)
    return space_out (text);
  return self->with_mixed_numbers ? ms_fraction_style_apply (MS_FRACTIONS_MIXED, text, 1)
                                  : g_strdup (text);
}

gboolean
ms_drawing_has_given_expression (const MsDrawing *self, MsCell cell)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->givens != NULL &&
         ms_square_get_numeral (self->givens, cell.row, cell.column).expression != NULL;
}

/* At the top of its cell, which leaves room to write its value. */
static void
paint_expression (const MsDrawing *self, cairo_t *cr, PangoLayout *layout, MsCell cell, double size)
{
  g_autofree char *text = ms_drawing_format_cell (&(MsDrawing){ .square = self->givens }, cell);

  cairo_save (cr);
  cairo_translate (cr, (cell.column + 0.5) * size, (cell.row + EXPRESSION_DOWN) * size);
  cairo_scale (cr, self->expression_scale, self->expression_scale);
  ms_figure_show (layout, cr, text, 0, 0, 0.5);
  cairo_restore (cr);
}

static void
paint_cell (const MsDrawing *self,
            cairo_t *cr,
            PangoLayout *plain,
            PangoLayout *bold,
            MsCell cell,
            double size)
{
  gint64 value = ms_square_get (self->square, cell.row, cell.column);
  gboolean is_given =
      self->givens != NULL && ms_square_get (self->givens, cell.row, cell.column) != MS_BLANK;
  gboolean has_expression = ms_drawing_has_given_expression (self, cell);
  MsColour ground = { GIVEN_GREY, GIVEN_GREY, GIVEN_GREY };
  gboolean is_coloured = self->with_colours && value != MS_BLANK;
  g_autofree char *text = ms_drawing_format_cell (self, cell);
  double middle = (cell.column + 0.5) * size;
  double ink;

  if (*text == '\0')
    return;

  if (is_coloured)
    ground = ms_palette_get_for_value (self->square, value);
  if (is_coloured || is_given || has_expression)
    {
      cairo_set_source_rgb (cr, ground.red, ground.green, ground.blue);
      cairo_rectangle (cr, cell.column * size, cell.row * size, size, size);
      cairo_fill (cr);
    }

  ink = ms_colour_is_dark (ground) ? 1 : 0;
  cairo_set_source_rgb (cr, ink, ink, ink);
  if (!has_expression || self->expression_scale == 0)
    ms_figure_show (self->givens == NULL || is_given || value == MS_BLANK ? plain : bold, cr, text,
                    middle, (cell.row + 0.5) * size, 0.5);
  else
    {
      paint_expression (self, cr, plain, cell, size);
      if (value != MS_BLANK)
        ms_figure_show (bold, cr, text, middle, (cell.row + VALUE_DOWN) * size, 0.5);
    }
}

static void
paint_rules (cairo_t *cr, int order, double size)
{
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, MIN (size / 60, 1.2));
  for (int i = 1; i < order; i++)
    {
      cairo_move_to (cr, i * size, 0);
      cairo_rel_line_to (cr, 0, order * size);
      cairo_move_to (cr, 0, i * size);
      cairo_rel_line_to (cr, order * size, 0);
    }
  cairo_stroke (cr);

  cairo_set_line_width (cr, MIN (size / 28, 2.4));
  cairo_rectangle (cr, 0, 0, order * size, order * size);
  cairo_stroke (cr);
}

/* A line with blanks has no sum yet. */
static void
paint_sum (const MsDrawing *self, cairo_t *cr, PangoLayout *layout, MsLine line, double size)
{
  int order = ms_square_get_order (self->square);
  MsLineSum sum = ms_line_sum (line, self->square);
  double right = (order + SUM_GAP) * size;
  double below = (order + SUMS_DOWN / 2) * size;
  MsNumberText buffer;
  const char *text =
      self->sum != NULL
          ? self->sum
          : ms_number_format (sum.total, ms_square_get_denominator (self->square), &buffer);

  if (sum.blanks > 0)
    return;

  if (line.kind == MS_LINE_ROW)
    ms_figure_show (layout, cr, text, right, (line.index + 0.5) * size, 0);
  else if (line.kind == MS_LINE_COLUMN)
    ms_figure_show (layout, cr, text, (line.index + 0.5) * size, below, 0.5);
  else
    {
      double y = line.kind == MS_LINE_DIAGONAL ? below : -SUMS_DOWN / 2 * size;

      pango_layout_set_text (layout, line.kind == MS_LINE_DIAGONAL ? "↘ " : "↗ ", -1);
      ms_text_layout_show (layout, cr, right, y, 0);
      ms_figure_show (layout, cr, text, right + ms_text_layout_get_width (layout), y, 0);
    }
}

void
ms_drawing_paint (const MsDrawing *self, cairo_t *cr, double cell_size)
{
  g_return_if_fail (self != NULL && cr != NULL);

  int order = ms_square_get_order (self->square);
  double font_size =
      self->font_size > 0 ? self->font_size : cell_size / get_cell_per_font (self, order);
  g_autoptr (PangoLayout) digits = ms_text_layout_new (cr, "", font_size, FALSE);
  g_autoptr (PangoLayout) bold = ms_text_layout_new (cr, "", font_size, TRUE);
  g_autoptr (PangoLayout) sums = ms_text_layout_new (cr, "", font_size * SUM_FONT_SCALE, FALSE);

  cairo_save (cr);
  cairo_translate (cr, 0, self->with_sums ? SUMS_DOWN * cell_size : 0);
  for (int i = 0; i < order * order; i++)
    paint_cell (self, cr, digits, bold, ms_cell_nth (order, i), cell_size);
  paint_rules (cr, order, cell_size);

  cairo_set_source_rgb (cr, SUM_GREY, SUM_GREY, SUM_GREY);
  for (int i = 0; self->with_sums && i < ms_line_count (order); i++)
    paint_sum (self, cr, sums, ms_line_nth (order, i), cell_size);
  cairo_restore (cr);
}
