/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-picture.h"

#include "render/ms-palette.h"

static guint32
get_pixel (const MsSquare *square, gint64 value)
{
  MsColour colour;

  if (value == MS_BLANK)
    return 0;

  colour = ms_palette_get_for_value (square, value);
  return 0xFF000000U | (guint32) (colour.red * 0xFF) << 16 | (guint32) (colour.green * 0xFF) << 8 |
         (guint32) (colour.blue * 0xFF);
}

cairo_surface_t *
ms_picture_new (const MsSquare *square, int largest_side)
{
  g_return_val_if_fail (square != NULL, NULL);

  gint64 order = ms_square_get_order (square);
  int side = (int) MIN (order, largest_side);
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  guchar *bytes = cairo_image_surface_get_data (picture);

  for (int y = 0; bytes != NULL && y < side; y++)
    {
      guint32 *pixels = (void *) (bytes + (gsize) y * cairo_image_surface_get_stride (picture));

      for (int x = 0; x < side; x++)
        pixels[x] = get_pixel (
            square, ms_square_get (square, (int) (y * order / side), (int) (x * order / side)));
    }
  cairo_surface_mark_dirty (picture);
  return picture;
}

void
ms_picture_paint (cairo_surface_t *picture, cairo_t *cr, double side)
{
  g_return_if_fail (picture != NULL && cr != NULL);

  double scale = side / cairo_image_surface_get_width (picture);

  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}
