/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/view/ms-geometry.h"

#include <math.h>

#include "model/ms-spot.h"

#define MARGIN 10
#define OUTSIDE (-2)

/* In font sizes. */
#define CELL_PADDING 0.8
#define SMALLEST_CELL 2.2
#define LINE_HEIGHT 1.45
#define MARK_WIDTH 2.0
#define ARROW_WIDTH 1.3

#define FRAME_FONT_SCALE 0.85
#define LARGEST_FRAME_FONT_SCALE 1.1
#define FRAME_FONT_PER_CELL 0.2
#define LARGEST_FONT_PER_CELL 0.36
/* Cells shrink this far if that saves scrolling. */
#define SMALLEST_FITTED_SCALE 0.72

#define SMALLEST_LEGIBLE_ZOOM 0.6
#define LARGEST_ZOOM 8.0
#define ZOOM_STEP 1.25

static double
get_natural_cell_size (const MsGeometryRequest *request)
{
  return ceil (
      MAX (request->cell_characters * request->digit_width + CELL_PADDING * request->font_size,
           SMALLEST_CELL * request->font_size));
}

static double
get_frame_text_width (const MsGeometry *self, const MsGeometryRequest *request, int characters)
{
  return characters * request->digit_width * self->frame_font_size / request->font_size;
}

static void
size_frame (MsGeometry *self, const MsGeometryRequest *request)
{
  double scale = CLAMP (FRAME_FONT_PER_CELL * MIN (request->width, request->height) /
                            (request->order + 2) / request->font_size,
                        FRAME_FONT_SCALE, LARGEST_FRAME_FONT_SCALE);
  double font = self->frame_font_size = round (scale * request->font_size);
  double figure = get_frame_text_width (self, request, request->sum_characters);
  double with_figure = figure + (MARK_WIDTH + ARROW_WIDTH) * font;

  self->row_sums_fit = with_figure <= request->width / 4.5;
  self->x.before = (int) ceil (
      get_frame_text_width (self, request, ms_number_get_width (request->order, 1)) + font);
  self->x.after =
      (int) ceil (self->row_sums_fit ? with_figure : (MARK_WIDTH + ARROW_WIDTH / 2) * font);
  self->y.before = (int) ceil (LINE_HEIGHT * font) + 6;
  self->y.after = (int) ceil (2 * LINE_HEIGHT * font) + 4;
}

static int
get_room (const MsAxis *axis, int size)
{
  return MAX (size - axis->before - axis->after - 2 * MARGIN, 1);
}

/* Centres the cells themselves, as far as the frame leaves room. */
static void
place_axis (MsAxis *axis, int size, double content)
{
  axis->length = (int) MIN (content, get_room (axis, size));
  axis->start = MIN ((size - axis->length) / 2, size - MARGIN - axis->after - axis->length);
  axis->start = MAX (axis->start, MARGIN + axis->before);
}

/* Pango keeps every size that it ever loaded, so there must be few. */
static double
pick_font_size (double largest)
{
  double step = MAX (exp2 (floor (log2 (largest)) - 3), 0.5);

  return floor (largest / step) * step;
}

static double
choose_zoom (double wanted, double fitted)
{
  if (wanted == MS_ZOOM_AUTOMATIC)
    return fitted >= SMALLEST_FITTED_SCALE ? fitted : 1;
  return wanted == MS_ZOOM_FIT ? fitted : wanted;
}

/* The whole square with no frame. */
static MsGeometry
compute_picture (const MsGeometryRequest *request)
{
  int side = MAX (MIN (request->width, request->height) - 2 * MARGIN, 1);

  return (MsGeometry){
    .order = request->order,
    .is_picture = TRUE,
    .cell_size = (double) side / request->order,
    .x = { .start = (request->width - side) / 2, .length = side },
    .y = { .start = (request->height - side) / 2, .length = side },
  };
}

MsGeometry
ms_geometry_compute (const MsGeometryRequest *request)
{
  MsGeometry self = { .order = request->order, .sum_characters = request->sum_characters };
  double natural = get_natural_cell_size (request);
  double room, fitted;

  size_frame (&self, request);
  room = MIN (get_room (&self.x, request->width), get_room (&self.y, request->height));
  fitted = floor (room / request->order);

  self.zoom = choose_zoom (request->zoom, fitted / natural);
  if (self.zoom < SMALLEST_LEGIBLE_ZOOM)
    return compute_picture (request);

  self.cell_size = round (self.zoom * natural);
  self.cell_font_size =
      pick_font_size (MIN (request->font_size * self.cell_size / natural,
                           MAX (request->font_size, LARGEST_FONT_PER_CELL * self.cell_size)));
  self.column_sums_fit =
      get_frame_text_width (&self, request, request->sum_characters) + 3 <= self.cell_size;

  place_axis (&self.x, request->width, self.cell_size * request->order);
  place_axis (&self.y, request->height, self.cell_size * request->order);
  return self;
}

double
ms_geometry_step_zoom (const MsGeometry *self, int direction)
{
  if (direction < 0)
    return MAX (self->zoom, SMALLEST_LEGIBLE_ZOOM) / ZOOM_STEP;
  return CLAMP (self->zoom * ZOOM_STEP, SMALLEST_LEGIBLE_ZOOM, MAX (LARGEST_ZOOM, self->zoom));
}

MsSpan
ms_geometry_get_span (const MsGeometry *self, const MsAxis *axis, double scroll)
{
  MsSpan span = { .size = (int) self->cell_size };

  span.count = MIN (self->order, (axis->length + span.size - 2) / span.size + 1);
  span.first = CLAMP ((int) (round (scroll) / span.size), 0, self->order - span.count);
  span.offset = (int) ((double) span.first * span.size - round (scroll));
  return span;
}

static int
pick_index (const MsGeometry *self, const MsAxis *axis, double position, double scroll)
{
  position -= axis->start;
  if (position < -axis->before || position >= axis->length + axis->after)
    return OUTSIDE;
  if (position < 0)
    return -1;
  if (position >= axis->length)
    return self->order;
  return MIN ((int) ((position + round (scroll)) / self->cell_size), self->order - 1);
}

MsCell
ms_geometry_pick (const MsGeometry *self, double x, double y, double scroll_x, double scroll_y)
{
  MsCell spot = { pick_index (self, &self->y, y, scroll_y),
                  pick_index (self, &self->x, x, scroll_x) };

  if (spot.row == OUTSIDE || spot.column == OUTSIDE || (spot.row == self->order && spot.column < 0))
    return MS_CELL_NONE;
  return spot;
}

double
ms_geometry_reveal (const MsGeometry *self, const MsAxis *axis, double scroll, int index)
{
  double start = index * self->cell_size;
  double nearest = MIN (MAX (scroll, start + self->cell_size - axis->length), start);

  /* The frame is always in view. */
  if (index < 0 || index >= self->order)
    return scroll;
  if (fabs (nearest - scroll) > axis->length)
    return start - floor ((axis->length - self->cell_size) / 2);
  return nearest;
}
