/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-pagination.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "render/ms-lettering.h"
#include "render/ms-sheet-pages.h"

#define MARGIN 42
#define LARGEST_CELL 72

gboolean
ms_pagination_check (const MsPagination *self, GError **error)
{
  int largest;

  if (self->worksheet != NULL)
    return ms_sheet_pages_check (self->worksheet, &self->drawing, self->paper, error);

  largest = ms_drawing_get_largest_order (&self->drawing, self->paper.width - 2 * MARGIN,
                                          self->paper.height - 2 * MARGIN);
  return ms_square_get_order (self->drawing.square) <= largest ||
         ms_error_too_large (error,
                             _ ("This square is too large for one legible page. The largest order "
                                "that fits is %d; a PNG shows a larger one in colours."),
                             largest);
}

const char *
ms_pagination_get_warning (const MsPagination *self)
{
  if (self->worksheet == NULL || ms_text_is_printable (self->worksheet->title))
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

/* As large as the page allows, centred at its top. */
static void
paint_square (const MsDrawing *drawing, MsPaper paper, cairo_t *cr)
{
  double cell = MIN (MIN ((paper.width - 2 * MARGIN) / ms_drawing_get_width (drawing),
                          (paper.height - 2 * MARGIN) / ms_drawing_get_height (drawing)),
                     LARGEST_CELL);

  cairo_translate (cr, (paper.width - cell * ms_drawing_get_width (drawing)) / 2, MARGIN);
  if (cell > 0)
    ms_drawing_paint (drawing, cr, cell);
}

void
ms_pagination_paint_page (const MsPagination *self, cairo_t *cr, int page)
{
  cairo_save (cr);
  if (self->worksheet != NULL)
    ms_sheet_pages_paint (self->worksheet, &self->drawing, self->paper, cr, page);
  else
    paint_square (&self->drawing, self->paper, cr);
  cairo_restore (cr);
}
