/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scene/ms-geometry.h"

#include <math.h>

#define MARGIN 6
#define SCROLLBAR 12
#define GAP 4
#define GAP_WITH_DOTS 16
#define OUTSIDE (-2)

/* Over the desktop's text size. The smallest is 10 px on a usual desktop. */
#define SMALLEST_ZOOM 0.68
#define SMALLEST_ZOOM_FOR_SUMS_IN_LINE 0.85
#define LARGEST_ZOOM 16.0
#define ZOOM_STEP 1.25
#define NUMBER_ZOOM 0.85
#define SMALLEST_FONT_SIZE 10.0

#define SUM_FONT_PER_CELL_FONT 0.58
#define NUMBER_FONT_PER_CELL_FONT 0.25
#define WIDEST_CELL_PER_HEIGHT 1.7
/* In cells. The first is pushed in from the edge, and must stay clear of the third. */
#define WIDEST_STAGGERED_SUM 1.7
/* Of the viewport, for a band of sums. */
#define LARGEST_BAND_SHARE (1 / 3.0)
#define LARGEST_PLAIN_BAND_SHARE (1 / 8.0)
/* Labelling more would not keep up with the spin button. */
#define MOST_CELLS_OF_A_PART 1200

/* In font sizes. */
#define TIGHT_PADDING 0.5
#define TIGHT_LINE 1.45
#define PART_PADDING 0.7
#define PART_LINE 1.5
#define ROOMY_PADDING 0.8
#define ROOMY_LINE 2.2
#define LARGEST_CELL 3.2
#define BAND_LINE 1.9
#define MARK_WIDTH 1.2
#define ARROW_WIDTH 1.2

/* Pango keeps every size that it ever loaded, so there must be few. */
static double
pick_font_size (double largest)
{
  double step = MAX (exp2 (floor (log2 (largest)) - 3), 1);

  return floor (largest / step) * step;
}

static double
get_smallest_font_size (const MsGeometryRequest *request)
{
  return MAX (pick_font_size (SMALLEST_ZOOM * request->font_size), SMALLEST_FONT_SIZE);
}

static double
get_text_width (const MsGeometryRequest *request, int characters, double font_size)
{
  return characters * request->digit_width * font_size / request->font_size;
}

/* A figure and its mark, with room around them. */
static double
get_sum_width (const MsGeometryRequest *request, double font_size)
{
  return ceil (get_text_width (request, request->sum_characters, font_size) +
               (MARK_WIDTH + ROOMY_PADDING) * font_size);
}

static double
get_number_width (const MsGeometry *self, const MsGeometryRequest *request)
{
  return get_text_width (request, ms_number_get_width (self->order, 1), self->number_font_size);
}

static double
get_cell_width (const MsGeometry *self, const MsGeometryRequest *request, double padding)
{
  double digits = get_text_width (request, request->cell_characters, self->cell_font_size);

  return ceil (MAX (digits, get_number_width (self, request)) + padding * self->cell_font_size);
}

static MsGeometry
choose_fonts (const MsGeometryRequest *request, double font_size)
{
  double usual = MIN (font_size, request->font_size);
  double number = MAX (NUMBER_ZOOM * request->font_size, NUMBER_FONT_PER_CELL_FONT * font_size);

  return (MsGeometry){
    .order = request->order,
    .sum_characters = request->sum_characters,
    .zoom = font_size / request->font_size,
    .cell_font_size = font_size,
    .sum_font_size = pick_font_size (MAX (usual, SUM_FONT_PER_CELL_FONT * font_size)),
    .number_font_size = MIN (font_size, MAX (pick_font_size (number), SMALLEST_FONT_SIZE)),
    .x.gap = GAP,
    .y.gap = GAP,
  };
}

static void
size_frame (MsGeometry *self, const MsGeometryRequest *request)
{
  double font = self->sum_font_size;
  double sum = get_sum_width (request, font);
  double mark = (MARK_WIDTH + ROOMY_PADDING) * font;
  double caption = request->caption_width * self->number_font_size / request->font_size;

  self->x.before = (int) ceil (MAX (get_number_width (self, request), caption) +
                               ROOMY_PADDING * self->number_font_size);
  self->x.after =
      (int) ceil ((self->row_sums == MS_SUMS_IN_LINE ? sum : mark) + ARROW_WIDTH * font);
  self->y.before = (int) ceil (TIGHT_LINE * font);
  self->y.after =
      (int) ceil ((self->column_sums == MS_SUMS_STAGGERED ? 2 * TIGHT_LINE : BAND_LINE) * font);
}

static int
get_room (const MsAxis *axis, int size)
{
  return size - axis->before - axis->after - 2 * (axis->gap + MARGIN);
}

/* Centres the cells with their frame. */
static void
place_axis (MsAxis *axis, int size, int count)
{
  axis->count = count;
  axis->length = count * (int) axis->size;
  axis->start =
      MARGIN + axis->before + axis->gap + MAX (get_room (axis, size) - axis->length, 0) / 2;
}

/* Cells are square where there is room, and otherwise wider than high. Digits that are larger than
 * the desktop's come only with room around them. */
static gboolean
fit_whole (MsGeometry *self, const MsGeometryRequest *request, double font, MsSumStyle column_sums)
{
  gboolean roomy = font > request->font_size;
  double least_height = ceil ((roomy ? ROOMY_LINE : TIGHT_LINE) * font);
  double air = roomy ? font : 0;
  double least_width, most_width, most_height;

  *self = choose_fonts (request, font);
  self->column_sums = column_sums;
  size_frame (self, request);

  most_width = floor ((get_room (&self->x, request->width) - air) / self->order);
  most_height = floor ((get_room (&self->y, request->height) - air) / self->order);
  most_height = MIN (most_height, ceil (LARGEST_CELL * font));
  least_width = get_cell_width (self, request, roomy ? ROOMY_PADDING : TIGHT_PADDING);
  if (column_sums == MS_SUMS_IN_LINE)
    {
      double sum = get_sum_width (request, self->sum_font_size);

      if (sum > MAX (least_width, WIDEST_CELL_PER_HEIGHT * most_height))
        return FALSE;
      least_width = MAX (least_width, sum);
    }
  if (column_sums == MS_SUMS_STAGGERED)
    least_width = MAX (least_width,
                       ceil (get_sum_width (request, self->sum_font_size) / WIDEST_STAGGERED_SUM));
  if (MAX (least_width, least_height) > most_width || least_height > most_height)
    return FALSE;

  least_width = MAX (least_width, get_cell_width (self, request, ROOMY_PADDING));
  self->x.size = MIN (most_width, MAX (least_width, most_height));
  self->y.size = MIN (most_height, self->x.size);
  place_axis (&self->x, request->width, self->order);
  place_axis (&self->y, request->height, self->order);
  return TRUE;
}

static gboolean
fit_largest (MsGeometry *self, const MsGeometryRequest *request, double smallest, MsSumStyle style)
{
  double font = pick_font_size (LARGEST_ZOOM * request->font_size);

  while (font >= smallest && !fit_whole (self, request, font, style))
    font = pick_font_size (font - 0.5);
  return font >= smallest;
}

/* For column sums that have no room side by side. */
static MsSumStyle
get_crowded_style (const MsGeometryRequest *request)
{
  return request->has_plain_sums ? MS_SUMS_MARKS_ONLY : MS_SUMS_STAGGERED;
}

/* Figures that matter get smaller digits first, and only then give way to their marks. */
static void
choose_sum_styles (MsGeometry *self, const MsGeometryRequest *request)
{
  double across =
      (request->has_plain_sums ? LARGEST_PLAIN_BAND_SHARE : LARGEST_BAND_SHARE) * request->width;
  double staggered = WIDEST_STAGGERED_SUM * self->x.size;
  double sum;

  while (!request->has_plain_sums && self->sum_font_size > get_smallest_font_size (request) &&
         get_sum_width (request, self->sum_font_size) > MIN (across, staggered))
    self->sum_font_size = pick_font_size (self->sum_font_size - 0.5);

  sum = get_sum_width (request, self->sum_font_size);
  self->row_sums = sum <= across ? MS_SUMS_IN_LINE : MS_SUMS_MARKS_ONLY;
  if (sum > self->x.size)
    self->column_sums = sum <= staggered ? get_crowded_style (request) : MS_SUMS_MARKS_ONLY;
}

static void
cut_axis (MsAxis *axis, int size, int order)
{
  if (get_room (axis, size) < order * axis->size)
    axis->gap = GAP_WITH_DOTS;
  place_axis (axis, size, CLAMP ((int) (get_room (axis, size) / axis->size), 1, order));
}

/* What is too little for one more cell parts the others, by up to @most each. */
static void
spread_axis (MsAxis *axis, int size, double most)
{
  axis->size =
      floor (CLAMP ((double) get_room (axis, size) / axis->count, axis->size, axis->size + most));
  place_axis (axis, size, axis->count);
}

/* Cells as low as their text, so that as many show as can. */
static MsGeometry
compute_part (const MsGeometryRequest *request, double font)
{
  MsGeometry self = choose_fonts (request, font);

  self.x.size = MAX (get_cell_width (&self, request, PART_PADDING), ceil (PART_LINE * font));
  self.y.size = ceil (request->width / self.x.size * request->height / MOST_CELLS_OF_A_PART);
  self.y.size = CLAMP (self.y.size, ceil (PART_LINE * font), self.x.size);
  choose_sum_styles (&self, request);
  size_frame (&self, request);
  cut_axis (&self.x, request->width - SCROLLBAR, self.order);
  cut_axis (&self.y, request->height - SCROLLBAR, self.order);
  spread_axis (&self.x, request->width - SCROLLBAR, font);
  if (self.column_sums == MS_SUMS_STAGGERED && self.x.count == 1)
    self.column_sums = MS_SUMS_MARKS_ONLY;
  return self;
}

/* The whole square with no frame. */
static MsGeometry
compute_picture (const MsGeometryRequest *request)
{
  int side = MAX (MIN (request->width, request->height) - 4 * MARGIN, 1);
  double size = (double) side / request->order;

  return (MsGeometry){
    .order = request->order,
    .is_picture = TRUE,
    .x = { (request->width - side) / 2, side, request->order, size },
    .y = { (request->height - side) / 2, side, request->order, size },
    .row_sums = MS_SUMS_MARKS_ONLY,
    .column_sums = MS_SUMS_MARKS_ONLY,
  };
}

static MsGeometry
compute_zoomed (const MsGeometryRequest *request)
{
  double font =
      MAX (pick_font_size (request->zoom * request->font_size), get_smallest_font_size (request));
  MsGeometry self;

  if (fit_whole (&self, request, font, MS_SUMS_IN_LINE) ||
      fit_whole (&self, request, font, get_crowded_style (request)))
    return self;
  if (request->zoom * request->font_size * sqrt (ZOOM_STEP) < font)
    return compute_picture (request);
  return compute_part (request, font);
}

MsGeometry
ms_geometry_compute (const MsGeometryRequest *request)
{
  g_return_val_if_fail (request != NULL && request->order > 0, (MsGeometry){ 0 });

  double smallest = get_smallest_font_size (request);
  double legible = MAX (SMALLEST_ZOOM_FOR_SUMS_IN_LINE * request->font_size, smallest);
  MsGeometry self;

  if (request->zoom > 0)
    return compute_zoomed (request);
  if (fit_largest (&self, request, legible, MS_SUMS_IN_LINE) ||
      fit_largest (&self, request, smallest, get_crowded_style (request)) ||
      fit_largest (&self, request, smallest, MS_SUMS_IN_LINE))
    return self;
  if (request->zoom == MS_ZOOM_FIT)
    return compute_picture (request);
  return compute_part (request, MAX (pick_font_size (request->font_size), smallest));
}

gboolean
ms_geometry_is_whole (const MsGeometry *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->x.count == self->order && self->y.count == self->order;
}

double
ms_geometry_step_zoom (const MsGeometry *self, int direction)
{
  g_return_val_if_fail (self != NULL, 0);

  if (direction < 0)
    return MAX (self->zoom, SMALLEST_ZOOM) / ZOOM_STEP;
  return CLAMP (self->zoom * ZOOM_STEP, SMALLEST_ZOOM, LARGEST_ZOOM);
}

static int
pick_index (const MsGeometry *self, const MsAxis *axis, int first, double position)
{
  position -= axis->start;
  if (position < -axis->gap - axis->before || position >= axis->length + axis->gap + axis->after)
    return OUTSIDE;
  if (position < 0)
    return -1;
  if (position >= axis->length)
    return self->order;
  return MIN (first + (int) (position / axis->size), self->order - 1);
}

MsCell
ms_geometry_pick (const MsGeometry *self, MsCell first, double x, double y)
{
  g_return_val_if_fail (self != NULL, MS_CELL_NONE);

  MsCell position = { pick_index (self, &self->y, first.row, y),
                      pick_index (self, &self->x, first.column, x) };

  if (position.row == OUTSIDE || position.column == OUTSIDE ||
      (position.row == self->order && position.column < 0))
    return MS_CELL_NONE;
  return position;
}

int
ms_geometry_reveal (const MsGeometry *self, const MsAxis *axis, int first, int index)
{
  g_return_val_if_fail (self != NULL, 0);

  int nearest = CLAMP (first, index - axis->count + 1, index);

  /* The frame is always in view. */
  if (index < 0 || index >= self->order)
    nearest = first;
  else if (ABS (nearest - first) > axis->count)
    nearest = index - axis->count / 2;
  return CLAMP (nearest, 0, self->order - axis->count);
}
