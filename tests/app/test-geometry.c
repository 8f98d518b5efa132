/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/view/ms-geometry.h"
#include "model/ms-spot.h"

static MsGeometryRequest
request_for (int order, int width, int height)
{
  return (MsGeometryRequest){
    .order = order,
    .cell_characters = ms_number_get_width ((MsWide) order * order, 1),
    .sum_characters = ms_number_get_width (ms_sequence_get_constant (MS_SEQUENCE_NORMAL, order), 1),
    .width = width,
    .height = height,
    .font_size = 14,
    .digit_width = 8,
  };
}

static MsGeometry
compute (int order, int width, int height)
{
  MsGeometryRequest request = request_for (order, width, height);

  return ms_geometry_compute (&request);
}

static void
test_small_square_fills_the_room (void)
{
  MsGeometry small = compute (5, 400, 400);
  MsGeometry large = compute (5, 1200, 800);

  g_assert_cmpfloat (large.cell_size, >, 2 * small.cell_size);
  g_assert_cmpint (large.x.length, ==, 5 * (int) large.cell_size);
  g_assert_cmpint (large.y.length, ==, large.x.length);
  g_assert_cmpint (ABS (2 * large.x.start + large.x.length - 1200), <=, 1);
}

static void
test_long_sums_keep_only_their_marks (void)
{
  g_assert_true (compute (5, 720, 600).column_sums_fit);
  g_assert_false (compute (999999, 720, 600).column_sums_fit);
  g_assert_false (compute (999999, 360, 600).row_sums_fit);
}

static void
test_any_cell_can_be_revealed_and_picked (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 2000; round++)
    {
      int order = g_rand_int_range (random, 1, round % 2 == 0 ? 60 : 1000000);
      int width = g_rand_int_range (random, 360, 2000);
      MsGeometry geometry = compute (order, width, g_rand_int_range (random, 300, 1400));
      int column = g_rand_int_range (random, 0, order);
      double end = geometry.cell_size * order - geometry.x.length;
      double scroll = CLAMP (ms_geometry_reveal (&geometry, &geometry.x, 0, column), 0, end);
      MsSpan span = ms_geometry_get_span (&geometry, &geometry.x, scroll);
      double x = geometry.x.start + span.offset + (column - span.first + 0.5) * span.size;

      g_assert_cmpint (span.offset, <=, 0);
      g_assert_cmpint (span.offset + span.count * span.size, >=, geometry.x.length);
      g_assert_cmpint (span.count, <=, width / span.size + 2);
      g_assert_cmpint (ms_geometry_pick (&geometry, x, geometry.y.start, scroll, 0).column, ==,
                       column);
    }
}

static void
test_pick_in_the_frame (void)
{
  MsGeometry geometry = compute (5, 720, 600);
  MsCell sum = ms_geometry_pick (&geometry, geometry.x.start + geometry.x.length + 1,
                                 geometry.y.start + 1, 0, 0);

  g_assert_true (ms_cell_equal (sum, (MsCell){ 0, 5 }));
  g_assert_true (ms_cell_is_none (ms_geometry_pick (&geometry, 0, 0, 0, 0)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/fills-the-room", test_small_square_fills_the_room);
  g_test_add_func ("/geometry/long-sums", test_long_sums_keep_only_their_marks);
  g_test_add_func ("/geometry/reveal-and-pick", test_any_cell_can_be_revealed_and_picked);
  g_test_add_func ("/geometry/pick-in-the-frame", test_pick_in_the_frame);
  return g_test_run ();
}
