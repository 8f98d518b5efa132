/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "render/ms-palette.h"
#include "render/ms-picture.h"
#include "support/ms-test.h"

#define SAMPLES 200
#define WCAG_CONTRAST 4.5

static double
to_linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static void
test_text_is_readable_and_scale_gets_lighter (void)
{
  double previous = -1;

  for (int i = 0; i <= SAMPLES; i++)
    {
      MsColour colour = ms_palette_get ((double) i / SAMPLES);
      double luminance = 0.2126 * to_linear (colour.red) + 0.7152 * to_linear (colour.green) +
                         0.0722 * to_linear (colour.blue);
      double contrast =
          ms_colour_is_dark (colour) ? 1.05 / (luminance + 0.05) : (luminance + 0.05) / 0.05;

      g_assert_cmpfloat (contrast, >=, WCAG_CONTRAST);
      g_assert_cmpfloat (luminance, >, previous);
      previous = luminance;
    }
}

static void
test_picture_spans_the_widest_range (void)
{
  g_autoptr (MsSquare) square =
      ms_test_square_new ("-9223372036854775807 _ / 0 9223372036854775807");
  g_autoptr (cairo_surface_t) picture = ms_picture_new (square, 100);
  const guint32 *pixels = (void *) cairo_image_surface_get_data (picture);

  g_assert_cmphex (pixels[0], ==, 0xFF440154);
  g_assert_cmphex (pixels[1], ==, 0);
  g_assert_cmphex (pixels[2], ==, 0xFF21918C);
  g_assert_cmphex (pixels[3], ==, 0xFFFDE725);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palette/readable", test_text_is_readable_and_scale_gets_lighter);
  g_test_add_func ("/palette/picture", test_picture_spans_the_widest_range);
  return g_test_run ();
}
