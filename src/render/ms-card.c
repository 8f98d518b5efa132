/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-card.h"

#include <glib/gi18n.h>

#include "render/ms-lettering.h"

/* In points. */
#define LARGEST_CELL 132
#define SMALLEST_DIGITS 11
#define SMALLEST_EXPRESSION 9.5
#define LARGEST_WORDS 20
#define SMALLEST_STRIP 11

/* In font sizes. */
#define SMALLEST_CELL 2.3
#define CELL_PADDING 0.65
#define FRACTION_PADDING 1.2
#define BOX_PADDING 0.8
#define CHIP_PADDING 0.9
#define GAP 0.5
#define BOLD_WIDTH 1.1
#define NAME_WIDTH 5.2   /* "Puzzle 12" */
#define SUM_WORD_WIDTH 3 /* with the badge's padding */
#define PRODUCT_WORD_WIDTH 4.7
#define LETTERS_HEIGHT 2
#define ANSWER_BOX_WIDTH 2.6

/* Of the digits. The first is for a sheet's longest expression, so that it does not make all the
 * numbers tiny. */
#define EXPRESSION_SCALE 0.7
#define LARGEST_EXPRESSION_SCALE 0.9
#define SMALL_WORDS 0.72
#define GREY 0.35

static MsDrawing
get_drawing (const MsCards *self, const MsWorksheetItem *item, gboolean is_answer)
{
  return (MsDrawing){
    .square = is_answer ? item->answer : item->puzzle,
    .givens = item->puzzle,
    .with_sums = self->with_sums,
    .with_colours = self->with_colours,
    .with_mixed_numbers = self->sheet->fractions == MS_FRACTIONS_MIXED,
    .sum = item->sum,
  };
}

static void
include_cells (MsCards *self, MsDrawing drawing)
{
  int order = ms_square_get_order (drawing.square);

  for (int i = 0; i < order * order; i++)
    {
      g_autofree char *text = ms_drawing_format_cell (&drawing, ms_cell_nth (order, i));
      gboolean is_small = drawing.square == drawing.givens &&
                          ms_drawing_has_given_expression (&drawing, ms_cell_nth (order, i));
      double width = ms_figure_get_width (text) * (is_small ? EXPRESSION_SCALE / BOLD_WIDTH : 1);
      double height = ms_figure_get_height (text);

      self->has_expressions |= is_small;
      self->figure_width = MAX (self->figure_width, width);
      self->figure_height = MAX (self->figure_height, height);
      self->cell_per_font[order] =
          MAX (MAX (self->cell_per_font[order], SMALLEST_CELL),
               MAX (width * BOLD_WIDTH + (height > 1 ? 0.8 * FRACTION_PADDING : CELL_PADDING),
                    height + FRACTION_PADDING));
    }
}

static void
include (MsCards *self, const MsWorksheetItem *item)
{
  self->order = MAX (self->order, ms_square_get_order (item->answer));
  self->sum_width = MAX (self->sum_width, ms_figure_get_width (item->sum));
  self->figure_height = MAX (self->figure_height, ms_figure_get_height (item->sum));
  self->has_letters |= item->letters != NULL;
  self->has_warning |= item->has_other_answers;
  if (item->missing != NULL)
    self->n_missing = MAX (self->n_missing, (int) g_strv_length (item->missing));
  include_cells (self, get_drawing (self, item, FALSE));
  include_cells (self, get_drawing (self, item, TRUE));
}

MsCards
ms_cards_measure (const MsWorksheet *sheet, gboolean is_key, const MsDrawing *style)
{
  MsCards self = { sheet, is_key };

  g_return_val_if_fail (sheet != NULL && style != NULL, self);

  self.with_sums = is_key && style->with_sums;
  self.with_colours = style->with_colours;
  for (int i = 0; i < ms_worksheet_get_length (sheet); i++)
    include (&self, ms_worksheet_get_item (sheet, i));
  self.shows_levels = ms_worksheet_get_level (sheet) == NULL;
  return self;
}

static gboolean
hides_sum (const MsCards *self)
{
  return self->sheet->hides_sums && !self->is_key;
}

static double
get_sum_width (const MsCards *self)
{
  return MAX (self->sum_width * BOLD_WIDTH, self->sheet->hides_sums ? ANSWER_BOX_WIDTH : 0);
}

/* The font size of all that is around the square: its heading must fit above it. */
static double
get_word_size (const MsCards *self)
{
  double word = self->sheet->multiplies ? PRODUCT_WORD_WIDTH : SUM_WORD_WIDTH;
  double room = self->width / (NAME_WIDTH + word + GAP + get_sum_width (self));

  return MIN (MIN (room, self->cell / SMALLEST_CELL), LARGEST_WORDS);
}

/* Of a box around a figure, at this font size. */
static double
get_box_height (const MsCards *self, double size)
{
  return (MAX (self->figure_height, 1.1) + BOX_PADDING) * size;
}

static double
get_heading_height (const MsCards *self)
{
  return get_box_height (self, get_word_size (self)) + GAP * get_word_size (self);
}

/* Smaller than the square's digits, so that the strip is not taken for more rows of it. */
static double
get_strip_size (const MsCards *self)
{
  return CLAMP (0.7 * self->digit_size, MIN (self->digit_size, SMALLEST_STRIP), LARGEST_WORDS);
}

static int
count_strip_rows (const MsCards *self, int count)
{
  double chip = (MAX (self->figure_width, 1) + CHIP_PADDING) * get_strip_size (self);
  int per_row = MAX ((int) (self->width / chip), 1);

  return (count + per_row - 1) / per_row;
}

static void
set_cell (MsCards *self, double cell)
{
  int strip_rows;
  double gap;

  self->cell = cell;
  self->digit_size = cell / self->cell_per_font[self->order];
  self->width = self->order * cell;

  gap = GAP * get_word_size (self);
  strip_rows = count_strip_rows (self, self->n_missing);
  self->height =
      get_heading_height (self) + self->width +
      (strip_rows > 0 ? gap + strip_rows * get_box_height (self, get_strip_size (self)) : 0) +
      (self->has_letters ? LETTERS_HEIGHT * get_word_size (self) : 0) +
      (self->has_warning ? 3 * gap : 0);
}

gboolean
ms_cards_fit (MsCards *self, double width, double height)
{
  g_return_val_if_fail (self != NULL && self->order > 0, FALSE);

  set_cell (self, LARGEST_CELL);
  while ((self->width > width || self->height > height) && self->cell > 2)
    set_cell (self, self->cell - 0.5);

  /* The youngest, who write largest, get the smallest squares. */
  return self->cell >= (self->order == 3   ? 44
                        : self->order == 4 ? 33
                                           : 28) &&
         self->digit_size >=
             (self->has_expressions ? SMALLEST_EXPRESSION / EXPRESSION_SCALE : SMALLEST_DIGITS);
}

static void
paint_sum (const MsCards *self, cairo_t *cr, const char *sum, double right)
{
  double size = get_word_size (self);
  double height = get_box_height (self, size);
  /* Translators: on a worksheet, before what each line must add up to. */
  g_autoptr (PangoLayout) word = ms_text_layout_new (
      cr, self->sheet->multiplies ? C_ ("worksheet", "Product") : C_ ("worksheet", "Sum"),
      size * 0.85, FALSE);
  g_autoptr (PangoLayout) figure = ms_text_layout_new (cr, "", size, TRUE);
  double room = hides_sum (self) ? get_sum_width (self) : ms_figure_get_width (sum) * BOLD_WIDTH;
  double width = ms_text_layout_get_width (word) + (room + 2.7 * GAP) * size;

  ms_path_round_rectangle (cr, right - width, 0, width, height, GAP * size);
  cairo_set_line_width (cr, size / 11);
  cairo_stroke (cr);
  ms_text_layout_show (word, cr, right - width + GAP * size, height / 2, 0);
  if (!hides_sum (self))
    ms_figure_show (figure, cr, sum, right - (GAP + room / 2) * size, height / 2, 0.5);
}

static void
paint_name (const MsCards *self, cairo_t *cr, int index)
{
  double size = get_word_size (self);
  double middle = get_box_height (self, size) / 2;
  g_autofree char *text = ms_worksheet_name_puzzle (index);
  g_autoptr (PangoLayout) name = ms_text_layout_new (cr, text, size * 0.9, TRUE);
  g_autoptr (PangoLayout) level =
      ms_text_layout_new (cr, ms_level_get_name (ms_worksheet_get_item (self->sheet, index)->level),
                          size * SMALL_WORDS, FALSE);

  ms_text_layout_show (name, cr, 0, middle - (self->shows_levels ? 0.5 * size : 0), 0);
  cairo_set_source_rgb (cr, GREY, GREY, GREY);
  if (self->shows_levels)
    ms_text_layout_show (level, cr, 0, middle + 0.6 * size, 0);
}

/* Returns its height. */
static double
paint_strip (const MsCards *self, cairo_t *cr, char **numbers, double top)
{
  double size = get_strip_size (self);
  double height = get_box_height (self, size);
  int count = (int) g_strv_length (numbers);
  int rows = count_strip_rows (self, count);
  int per_row = (count + rows - 1) / rows;
  g_autoptr (PangoLayout) figure = ms_text_layout_new (cr, "", size, FALSE);

  cairo_set_source_rgb (cr, GREY, GREY, GREY);
  ms_path_round_rectangle (cr, 0, top, self->width, rows * height, GAP * size);
  cairo_set_line_width (cr, size / 20);
  cairo_set_dash (cr, (double[]){ size / 5, size / 6 }, 2, 0);
  cairo_stroke (cr);

  cairo_set_source_rgb (cr, 0, 0, 0);
  for (int i = 0; i < count; i++)
    {
      int row = i / per_row;
      double place = i % per_row + MAX ((row + 1) * per_row - count, 0) / 2.0;

      ms_figure_show (figure, cr, numbers[i], (place + 0.5) * self->width / per_row,
                      top + (row + 0.5) * height, 0.5);
    }
  return rows * height;
}

/* "x = 7" on the key, and "x = ____" for the pupil. Returns its height. */
static double
paint_letters (const MsCards *self, cairo_t *cr, const char *letters, double top)
{
  g_autoptr (GRegex) value = g_regex_new ("= [-0-9./ ]*[0-9]", 0, 0, NULL);
  g_autoptr (GString) key = g_string_new (letters);
  g_autofree char *question = g_regex_replace_literal (value, letters, -1, 0, "= ____", 0, NULL);
  const char *text;
  double size = get_word_size (self);
  g_autoptr (PangoLayout) layout = NULL;

  g_string_replace (key, "-", "−", 0);
  text = self->is_key ? key->str : question;
  layout = ms_text_layout_new (cr, text, MIN (size, self->width / ms_figure_get_width (text)),
                               self->is_key);
  cairo_set_source_rgb (cr, 0, 0, 0);
  ms_text_layout_show (layout, cr, 0, top + LETTERS_HEIGHT * size / 2, 0);
  return LETTERS_HEIGHT * size;
}

/* In font sizes. */
static double
measure_expressions (const MsSquare *puzzle)
{
  MsDrawing drawing = { .square = puzzle, .givens = puzzle };
  int order = ms_square_get_order (puzzle);
  double widest = 1;

  for (int i = 0; i < order * order; i++)
    if (ms_drawing_has_given_expression (&drawing, ms_cell_nth (order, i)))
      {
        g_autofree char *text = ms_drawing_format_cell (&drawing, ms_cell_nth (order, i));

        widest = MAX (widest, ms_figure_get_width (text));
      }
  return widest;
}

/* A smaller square among larger ones takes the same room, and so does one with its sums. */
static void
paint_square (const MsCards *self, cairo_t *cr, const MsWorksheetItem *item)
{
  MsDrawing drawing = get_drawing (self, item, self->is_key);
  double cell = self->width / ms_drawing_get_width (&drawing);

  drawing.font_size = cell / MAX (self->cell_per_font[ms_square_get_order (item->answer)],
                                  self->with_sums ? self->sum_width + CELL_PADDING : 0);
  drawing.expression_scale =
      MIN ((cell / drawing.font_size - 0.75 * CELL_PADDING) / measure_expressions (item->puzzle),
           LARGEST_EXPRESSION_SCALE);
  ms_drawing_paint (&drawing, cr, cell);
}

void
ms_cards_paint (const MsCards *self, cairo_t *cr, int index)
{
  g_return_if_fail (self != NULL && cr != NULL);
  g_return_if_fail (index >= 0 && index < ms_worksheet_get_length (self->sheet));

  const MsWorksheetItem *item = ms_worksheet_get_item (self->sheet, index);
  double gap, y;

  gap = GAP * get_word_size (self);
  cairo_save (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  paint_sum (self, cr, item->sum, self->width);
  paint_name (self, cr, index);

  cairo_translate (cr, 0, get_heading_height (self));
  paint_square (self, cr, item);
  y = self->width + gap;
  if (item->missing != NULL)
    y += paint_strip (self, cr, item->missing, y) + gap;

  if (item->letters != NULL)
    y += paint_letters (self, cr, item->letters, y) - gap;

  if (item->has_other_answers)
    {
      g_autoptr (PangoLayout) warning = ms_text_layout_new (
          cr, _ ("There is more than one answer."), get_word_size (self) * 0.65, FALSE);

      cairo_set_source_rgb (cr, 0, 0, 0);
      ms_text_layout_show (warning, cr, self->width / 2, y + gap, 0.5);
    }
  cairo_restore (cr);
}
