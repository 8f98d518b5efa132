/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-pagination.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "render/ms-lettering.h"
#include "render/ms-sheet-pages.h"

#define MARGIN 42
#define LARGEST_CELL 72
#define TITLE_POINTS 26
#define HEADING_POINTS 16
#define DETAIL_POINTS 11
#define HEADING_HEIGHT 60
#define MARKED_GREY 0.85

gboolean
ms_pagination_check (const MsPagination *self, GError **error)
{
  int largest;

  if (self->worksheet != NULL)
    return ms_sheet_pages_check (self->worksheet, &self->drawing, self->paper, error);

  largest = ms_drawing_get_largest_order (&self->drawing, self->paper.width - 2 * MARGIN,
                                          self->paper.height - 2 * MARGIN -
                                              (self->heading != NULL ? HEADING_HEIGHT : 0));
  return ms_square_get_order (self->drawing.square) <= largest ||
         ms_error_too_large (error,
                             _ ("This square is too large for one legible page. The largest order "
                                "that fits is %d; a PNG shows a larger one in colours."),
                             largest);
}

const char *
ms_pagination_get_warning (const MsPagination *self)
{
  const char *title = self->worksheet != NULL ? self->worksheet->title : self->title;

  if (title == NULL || ms_text_is_printable (title))
    return NULL;
  return _ ("No installed font has all the characters of the title, so some will print as boxes.");
}

int
ms_pagination_count_pages (const MsPagination *self)
{
  return self->worksheet != NULL
             ? ms_sheet_pages_count (self->worksheet, &self->drawing, self->paper)
             : 1;
}

static double
fit_cell (const MsDrawing *drawing, MsPaper paper, int margins)
{
  return MIN (MIN ((paper.width - 2 * margins * MARGIN) / ms_drawing_get_width (drawing),
                   (paper.height - (1 + margins) * MARGIN) / ms_drawing_get_height (drawing)),
              LARGEST_CELL);
}

static void
shade_marked_cells (const MsPagination *self, cairo_t *cr, double size)
{
  int order = ms_square_get_order (self->drawing.square);
  double top = (ms_drawing_get_height (&self->drawing) - order) / 2;

  for (int i = 0; i < order * order; i++)
    {
      MsCell cell = ms_cell_nth (order, i);

      if (ms_stage_marks (self->stage, cell))
        cairo_rectangle (cr, cell.column * size, (top + cell.row) * size, size, size);
    }
  cairo_set_source_rgb (cr, MARKED_GREY, MARKED_GREY, MARKED_GREY);
  cairo_fill (cr);
}

/* As large as the page allows inside so many @margins, centred at its top. */
static void
paint_square (const MsPagination *self, MsPaper paper, int margins, cairo_t *cr)
{
  const MsDrawing *drawing = &self->drawing;
  double cell = fit_cell (drawing, paper, margins);

  cairo_translate (cr, (paper.width - cell * ms_drawing_get_width (drawing)) / 2, margins * MARGIN);
  if (self->stage != NULL)
    shade_marked_cells (self, cr, cell);
  if (cell > 0)
    ms_drawing_paint (drawing, cr, cell);
}

/* The title and the square in a frame, to cut out or fold. */
static void
paint_titled_square (const MsPagination *self, cairo_t *cr)
{
  g_autoptr (PangoLayout) title = ms_text_layout_new (cr, self->title, TITLE_POINTS, TRUE);
  MsPaper rest = self->paper;
  double top;

  pango_layout_set_width (title, pango_units_from_double (rest.width - 4 * MARGIN));
  pango_layout_set_alignment (title, PANGO_ALIGN_CENTER);
  top = MARGIN + ms_text_layout_get_height (title);
  rest.height -= top + MARGIN;

  cairo_set_source_rgb (cr, 0, 0, 0);
  ms_text_layout_show_block (title, cr, 2 * MARGIN, 2 * MARGIN);
  cairo_set_line_width (cr, 1);
  ms_path_round_rectangle (cr, MARGIN, MARGIN, rest.width - 2 * MARGIN,
                           top + 2 * MARGIN +
                               fit_cell (&self->drawing, rest, 2) *
                                   ms_drawing_get_height (&self->drawing),
                           MARGIN / 2.0);
  cairo_stroke (cr);
  cairo_translate (cr, 0, top);
  paint_square (self, rest, 2, cr);
}

static void
paint_headed_square (const MsPagination *self, cairo_t *cr)
{
  g_auto (GStrv) parts = g_strsplit (self->heading, "\n", 2);
  MsPaper rest = self->paper;
  double top = 0;

  cairo_set_source_rgb (cr, 0, 0, 0);
  for (int i = 0; parts[i] != NULL; i++)
    {
      g_autoptr (PangoLayout) layout =
          ms_text_layout_new (cr, parts[i], i == 0 ? HEADING_POINTS : DETAIL_POINTS, i == 0);

      pango_layout_set_width (layout, pango_units_from_double (rest.width - 2 * MARGIN));
      pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
      pango_layout_set_height (layout, -(i + 1));
      ms_text_layout_show_block (layout, cr, MARGIN, MARGIN + top);
      top += ms_text_layout_get_height (layout);
    }
  rest.height -= HEADING_HEIGHT;
  cairo_translate (cr, 0, HEADING_HEIGHT);
  paint_square (self, rest, 1, cr);
}

void
ms_pagination_paint_page (const MsPagination *self, cairo_t *cr, int page)
{
  cairo_save (cr);
  if (self->worksheet != NULL)
    ms_sheet_pages_paint (self->worksheet, &self->drawing, self->paper, cr, page);
  else if (self->title != NULL)
    paint_titled_square (self, cr);
  else if (self->heading != NULL)
    paint_headed_square (self, cr);
  else
    paint_square (self, self->paper, 1, cr);
  cairo_restore (cr);
}
