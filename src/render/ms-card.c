/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-card.h"

#include <glib/gi18n.h>

#include "render/ms-lettering.h"

/* In points. */
#define LARGEST_CELL 132
#define LARGEST_KEY_CELL 60
#define SMALLEST_KEY_CELL 21
#define SMALLEST_DIGITS 11
#define SMALLEST_KEY_DIGITS 8.5
#define LARGEST_WORDS 20
#define SMALLEST_STRIP 11

/* In font sizes. */
#define SMALLEST_CELL 2.3
#define CELL_PADDING 0.75
#define BOX_PADDING 0.8
#define CHIP_PADDING 0.9
#define GAP 0.5
#define BOLD_WIDTH 1.1
#define NAME_WIDTH 5.2   /* "Puzzle 12" */
#define SUM_WORD_WIDTH 3 /* with the badge's padding */
#define ANSWER_BOX_WIDTH 2.6

#define SMALL_WORDS 0.72
#define GREY 0.35

static void
include (MsCards *self, const MsWorksheetItem *item)
{
  int order = ms_square_get_order (item->answer);
  MsNumberText buffer;

  self->order = MAX (self->order, order);
  self->sum_width = MAX (self->sum_width, ms_figure_get_width (item->sum));
  self->figure_height = MAX (self->figure_height, ms_figure_get_height (item->sum));
  self->has_warning |= item->has_other_answers;
  if (item->missing != NULL && !self->is_key)
    self->n_missing = MAX (self->n_missing, (int) g_strv_length (item->missing));

  for (int i = 0; i < order * order; i++)
    {
      const char *text = ms_square_format_cell (item->answer, i / order, i % order, &buffer);

      self->figure_width = MAX (self->figure_width, ms_figure_get_width (text));
      self->figure_height = MAX (self->figure_height, ms_figure_get_height (text));
    }
}

MsCards
ms_cards_measure (const MsWorksheet *sheet, gboolean is_key, const MsDrawing *style)
{
  MsCards self = { sheet, is_key, is_key && style->with_sums, style->with_colours };

  for (int i = 0; i < ms_worksheet_get_length (sheet); i++)
    include (&self, ms_worksheet_get_item (sheet, i));
  self.shows_levels = !is_key && ms_worksheet_get_level (sheet) == NULL;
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
  return MAX (self->sum_width * BOLD_WIDTH, hides_sum (self) ? ANSWER_BOX_WIDTH : 0);
}

/* The font size of all that is around the square: its heading must fit above it. */
static double
get_word_size (const MsCards *self)
{
  double room = self->width / (NAME_WIDTH + SUM_WORD_WIDTH + GAP + get_sum_width (self));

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

static MsDrawing
get_drawing (const MsCards *self, const MsWorksheetItem *item)
{
  return (MsDrawing){
    .square = self->is_key ? item->answer : item->puzzle,
    .givens = item->puzzle,
    .with_sums = self->with_sums,
    .with_colours = self->with_colours,
    .sum = item->sum,
    .font_size = self->digit_size,
  };
}

/* What the sums add to a square, in cells. */
static void
get_sums_extent (const MsCards *self, double *across, double *down)
{
  MsDrawing drawing = get_drawing (self, ms_worksheet_get_item (self->sheet, 0));

  *across = ms_drawing_get_width (&drawing) - ms_square_get_order (drawing.square);
  *down = ms_drawing_get_height (&drawing) - ms_square_get_order (drawing.square);
}

static void
set_cell (MsCards *self, double cell)
{
  double widest = MAX (self->figure_width * (self->is_key ? BOLD_WIDTH : 1),
                       self->with_sums ? self->sum_width : 0);
  int strip_rows;
  double across, down, gap;

  get_sums_extent (self, &across, &down);
  self->cell = cell;
  self->digit_size = cell / MAX (MAX (widest, self->figure_height) + CELL_PADDING, SMALLEST_CELL);
  self->width = (self->order + across) * cell;

  gap = GAP * get_word_size (self);
  strip_rows = count_strip_rows (self, self->n_missing);
  self->height =
      get_heading_height (self) + (self->order + down) * cell +
      (strip_rows > 0 ? gap + strip_rows * get_box_height (self, get_strip_size (self)) : 0) +
      (self->has_warning ? 3 * gap : 0);
}

gboolean
ms_cards_fit (MsCards *self, double width, double height)
{
  /* The youngest, who write largest, get the smallest squares. */
  double for_a_pencil = self->order == 3 ? 44 : self->order == 4 ? 33 : 28;

  set_cell (self, self->is_key ? LARGEST_KEY_CELL : LARGEST_CELL);
  while ((self->width > width || self->height > height) && self->cell > 2)
    set_cell (self, self->cell - 0.5);

  return self->cell >= (self->is_key ? SMALLEST_KEY_CELL : for_a_pencil) &&
         self->digit_size >= (self->is_key ? SMALLEST_KEY_DIGITS : SMALLEST_DIGITS);
}

static void
paint_sum (const MsCards *self, cairo_t *cr, const char *sum, double right)
{
  double size = get_word_size (self);
  double height = get_box_height (self, size);
  /* Translators: on a worksheet, before what each line must add up to. */
  g_autoptr (PangoLayout) word =
      ms_text_layout_new (cr, C_ ("worksheet", "Sum"), size * 0.85, FALSE);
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
  g_autoptr (PangoLayout) level = ms_text_layout_new (
      cr, ms_worksheet_get_item (self->sheet, index)->level, size * SMALL_WORDS, FALSE);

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

void
ms_cards_paint (const MsCards *self, cairo_t *cr, int index)
{
  const MsWorksheetItem *item = ms_worksheet_get_item (self->sheet, index);
  MsDrawing drawing = get_drawing (self, item);
  double gap = GAP * get_word_size (self);
  double y = get_heading_height (self);
  /* A smaller square among larger ones takes the same room. */
  double cell = self->width / ms_drawing_get_width (&drawing);

  cairo_save (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  paint_sum (self, cr, item->sum, self->width);
  paint_name (self, cr, index);

  cairo_translate (cr, 0, y);
  ms_drawing_paint (&drawing, cr, cell);
  y = ms_drawing_get_height (&drawing) * cell + gap;
  if (item->missing != NULL && !self->is_key)
    y += paint_strip (self, cr, item->missing, y) + gap;

  if (item->has_other_answers)
    {
      g_autoptr (PangoLayout) warning = ms_text_layout_new (
          cr, _ ("There is more than one answer."), get_word_size (self) * 0.65, FALSE);

      cairo_set_source_rgb (cr, 0, 0, 0);
      ms_text_layout_show (warning, cr, self->width / 2, y + gap, 0.5);
    }
  cairo_restore (cr);
}
