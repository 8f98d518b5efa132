/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scene/ms-overlay.h"

#include <math.h>

/* In cells. Lines keep this far from a cell's centre, where the digits are. */
#define CLEARANCE 0.3
#define HEAD_LENGTH 0.16

#define HEAD_ANGLE (G_PI / 6)
#define SMALLEST_RING 7

typedef struct
{
  double x;
  double y;
} Point;

typedef struct
{
  gint64 value; /* first, so that stops sort as numbers do */
  MsCell cell;
} Stop;

/* In doubles and relative to the viewport: a million cells are beyond Cairo's coordinates. */
static Point
locate (const MsOverlay *self, double row, double column)
{
  const MsAxis *x = &self->geometry->x;
  const MsAxis *y = &self->geometry->y;

  return (Point){ x->start + (column - self->first.column + 0.5) * x->size,
                  y->start + (row - self->first.row + 0.5) * y->size };
}

static gboolean
is_near_view (const MsOverlay *self, Point point)
{
  const MsGeometry *geometry = self->geometry;
  double reach = MS_OVERLAY_LARGEST_PATH_ORDER * geometry->x.size;

  return fabs (point.x) < reach + geometry->x.start + geometry->x.length &&
         fabs (point.y) < reach + geometry->y.start + geometry->y.length;
}

static void
set_pen (const MsOverlay *self, const GdkRGBA *colour, double width_in_cells)
{
  gdk_cairo_set_source_rgba (self->cr, colour);
  cairo_set_line_width (self->cr, CLAMP (width_in_cells * self->geometry->y.size, 1.5, 4));
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
}

static void
draw_arrow (const MsOverlay *self, Point from, Point to, double progress, gboolean dashed)
{
  double size = self->geometry->y.size;
  double angle = atan2 (to.y - from.y, to.x - from.x);
  double clearance = CLEARANCE / hypot (cos (angle) / self->geometry->x.size, sin (angle) / size);
  double length = (hypot (to.x - from.x, to.y - from.y) - 2 * clearance) * progress;
  double head = CLAMP (HEAD_LENGTH * size, 5, 14);
  double dash = cairo_get_line_width (self->cr) * 2;

  if (!is_near_view (self, from))
    return;

  cairo_save (self->cr);
  cairo_translate (self->cr, from.x, from.y);
  cairo_rotate (self->cr, angle);
  cairo_translate (self->cr, clearance + length, 0);
  cairo_move_to (self->cr, -head * cos (HEAD_ANGLE), -head * sin (HEAD_ANGLE));
  cairo_line_to (self->cr, 0, 0);
  cairo_line_to (self->cr, -head * cos (HEAD_ANGLE), head * sin (HEAD_ANGLE));
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, &dash, dashed ? 1 : 0, 0);
  cairo_move_to (self->cr, 0, 0);
  cairo_line_to (self->cr, -length, 0);
  cairo_stroke (self->cr);
  cairo_restore (self->cr);
}

/* A move that wraps around is two arrows: one leaves the square, and one comes back in. */
static void
draw_diagonal_move (const MsOverlay *self, MsCell from, MsCell to, double progress, gboolean dashed)
{
  Point start = locate (self, from.row, from.column);
  Point end = locate (self, to.row, to.column);
  /* To the edge of the square, since arrows stop short of their ends. */
  double reach = 0.5 + CLEARANCE / G_SQRT2;

  if (to.row == from.row - 1 && to.column == from.column + 1)
    {
      draw_arrow (self, start, end, progress, dashed);
      return;
    }

  draw_arrow (self, start, locate (self, from.row - reach, from.column + reach),
              MIN (2 * progress, 1), dashed);
  if (progress > 0.5)
    draw_arrow (self, locate (self, to.row + reach, to.column - reach), end, 2 * progress - 1,
                dashed);
}

static void
draw_frame (const MsOverlay *self, MsCell cell)
{
  Point centre = locate (self, cell.row, cell.column);
  double width = self->geometry->x.size - cairo_get_line_width (self->cr);
  double height = self->geometry->y.size - cairo_get_line_width (self->cr);

  if (!is_near_view (self, centre))
    return;
  cairo_rectangle (self->cr, centre.x - width / 2, centre.y - height / 2, width, height);
  cairo_stroke (self->cr);
}

graphene_rect_t
ms_overlay_get_bounds (const MsOverlay *self)
{
  g_return_val_if_fail (self != NULL, *graphene_rect_zero ());

  const MsAxis *x = &self->geometry->x;
  const MsAxis *y = &self->geometry->y;

  return GRAPHENE_RECT_INIT (x->start - x->gap, y->start - y->gap, x->length + 2 * x->gap,
                             y->length + 2 * y->gap);
}

void
ms_overlay_draw_step (const MsOverlay *self, const MsStep *step, double progress)
{
  g_return_if_fail (self != NULL);

  gboolean blocked = !ms_cell_is_none (step->blocked);

  if (blocked)
    {
      set_pen (self, &self->alarm, 0.03);
      draw_diagonal_move (self, step->from, step->blocked, 1, TRUE);
      draw_frame (self, step->blocked);
    }

  set_pen (self, &self->accent, 0.045);
  draw_frame (self, step->to);
  if (blocked)
    draw_arrow (self, locate (self, step->from.row, step->from.column),
                locate (self, step->to.row, step->to.column), progress, FALSE);
  else if (step->rule != MS_RULE_START)
    draw_diagonal_move (self, step->from, step->to, progress, FALSE);
}

/* The edges of rows or columns that are in view, less the margin. */
static MsSpan
get_edges (const MsOverlay *self, const MsAxis *axis, int first, int margin)
{
  int from = MAX (first, margin);

  return (MsSpan){ from, MIN (first + axis->count, self->geometry->order - margin) - from };
}

void
ms_overlay_draw_blocks (const MsOverlay *self, int margin, int side)
{
  MsSpan rows, columns;
  Point corner;

  g_return_if_fail (self != NULL && margin >= 0 && side > 0);

  rows = get_edges (self, &self->geometry->y, self->first.row, margin);
  columns = get_edges (self, &self->geometry->x, self->first.column, margin);
  if (rows.count < 0 || columns.count < 0)
    return;

  corner = locate (self, rows.first - 0.5, columns.first - 0.5);
  for (int i = 0; i <= rows.count; i++)
    if ((rows.first + i - margin) % side == 0)
      {
        cairo_move_to (self->cr, corner.x, corner.y + i * self->geometry->y.size);
        cairo_rel_line_to (self->cr, columns.count * self->geometry->x.size, 0);
      }
  for (int i = 0; i <= columns.count; i++)
    if ((columns.first + i - margin) % side == 0)
      {
        cairo_move_to (self->cr, corner.x + i * self->geometry->x.size, corner.y);
        cairo_rel_line_to (self->cr, 0, rows.count * self->geometry->y.size);
      }
  set_pen (self, &self->ink, 0.03);
  cairo_stroke (self->cr);
}

void
ms_overlay_draw_path (const MsOverlay *self, const MsSquare *square)
{
  g_return_if_fail (self != NULL);

  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  int order = ms_square_get_order (square);
  GdkRGBA faint = self->accent;

  for (int i = 0; i < order * order; i++)
    {
      Stop stop = { ms_square_get (square, i / order, i % order), { i / order, i % order } };

      if (stop.value != MS_BLANK)
        g_array_append_val (stops, stop);
    }
  g_array_sort (stops, ms_number_compare);

  for (guint i = 1; i < stops->len; i++)
    {
      MsCell from = g_array_index (stops, Stop, i - 1).cell;
      MsCell to = g_array_index (stops, Stop, i).cell;

      /* Long jumps cross other cells' digits. */
      faint.alpha = ABS (to.row - from.row) > 1 || ABS (to.column - from.column) > 1 ? 0.35F : 0.9F;
      set_pen (self, &faint, 0.02);
      draw_arrow (self, locate (self, from.row, from.column), locate (self, to.row, to.column), 1,
                  FALSE);
    }
}

/* White on black, to show on any colour. */
void
ms_overlay_draw_ring (const MsOverlay *self, MsCell cell)
{
  g_return_if_fail (self != NULL);

  Point centre = locate (self, cell.row, cell.column);

  cairo_new_path (self->cr);
  cairo_arc (self->cr, centre.x, centre.y, MAX (self->geometry->x.size / 2, SMALLEST_RING), 0,
             2 * G_PI);
  cairo_set_source_rgb (self->cr, 0, 0, 0);
  cairo_set_line_width (self->cr, 4);
  cairo_stroke_preserve (self->cr);
  cairo_set_source_rgb (self->cr, 1, 1, 1);
  cairo_set_line_width (self->cr, 2);
  cairo_stroke (self->cr);
}
