/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scene/ms-geometry.h"
#include "model/ms-grid-position.h"

#define FONT_SIZE 14.67
#define DIGIT_WIDTH 0.636
#define MARK_WIDTH 1.156

static MsGeometryRequest
request_for (int order, int width, int height)
{
  return (MsGeometryRequest){
    .order = order,
    .cell_characters = ms_number_get_width ((MsWide) order * order, 1),
    .sum_characters = ms_number_get_width (ms_sequence_get_constant (MS_SEQUENCE_NORMAL, order), 1),
    .has_plain_sums = TRUE,
    .width = width,
    .height = height,
    /* DejaVu Sans, which is wider than most desktops' fonts. */
    .font_size = FONT_SIZE,
    .digit_width = DIGIT_WIDTH * FONT_SIZE,
    .caption_width = 33,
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

  g_assert_cmpfloat (large.x.size, >, 2 * small.x.size);
  g_assert_cmpint (large.x.length, ==, 5 * (int) large.x.size);
  g_assert_cmpint (large.y.length, ==, large.x.length);

  for (int order = 3; order <= 9; order++)
    for (int height = 500; height <= 1400; height += 100)
      {
        MsAxis y = compute (order, 2 * height, height).y;

        g_assert_cmpint (y.before + y.length + y.after, >, 0.85 * height);
      }
}

static void
test_squares_show_whole (void)
{
  /* What the bars leave of the default window, of a maximized one and of a phone's. */
  static const int rooms[][3] = { { 850, 540, 21 }, { 1920, 900, 39 }, { 350, 360, 9 } };

  for (gsize i = 0; i < G_N_ELEMENTS (rooms); i++)
    for (int order = 1; order <= rooms[i][2]; order++)
      {
        MsGeometry geometry = compute (order, rooms[i][0], rooms[i][1]);

        g_assert_true (ms_geometry_is_whole (&geometry) && !geometry.is_picture);
        g_assert_cmpint (geometry.row_sums, ==, MS_SUMS_IN_LINE);
      }
}

static void
test_a_part_shows_many_cells (void)
{
  MsGeometry contest = compute (39, 850, 540);
  MsGeometry largest = compute (999999, 850, 540);

  g_assert_cmpint (contest.x.count * contest.y.count, >=, 270);
  g_assert_cmpint (largest.x.count * largest.y.count, >=, 100);
  g_assert_cmpint (compute (15, 360, 430).x.count, >=, 6);
}

static void
test_equal_sums_give_way_to_their_marks (void)
{
  g_assert_cmpint (compute (5, 850, 540).column_sums, ==, MS_SUMS_IN_LINE);
  g_assert_cmpint (compute (99, 850, 540).column_sums, ==, MS_SUMS_MARKS_ONLY);
  g_assert_cmpint (compute (99, 850, 540).row_sums, ==, MS_SUMS_IN_LINE);
  g_assert_cmpint (compute (999999, 360, 600).row_sums, ==, MS_SUMS_MARKS_ONLY);
}

static void
test_other_sums_keep_their_figures (void)
{
  for (int order = 1; order <= 99; order++)
    for (int width = 360; width <= 1920; width += 260)
      {
        MsGeometryRequest request = request_for (order, width, 540);
        MsGeometry geometry;

        request.has_plain_sums = FALSE;
        geometry = ms_geometry_compute (&request);
        g_assert_cmpint (geometry.row_sums, ==, MS_SUMS_IN_LINE);
        g_assert_cmpint (geometry.column_sums, !=, MS_SUMS_MARKS_ONLY);
      }
}

static void
test_zooming_out_ends_in_the_whole (void)
{
  for (int order = 21; order <= 99; order += 78)
    {
      MsGeometryRequest request = request_for (order, 850, 540);
      MsGeometry geometry = compute (order, 850, 540);

      for (int step = 0; step < 4; step++)
        {
          request.zoom = ms_geometry_step_zoom (&geometry, -1);
          geometry = ms_geometry_compute (&request);
        }
      g_assert_true (ms_geometry_is_whole (&geometry));
      g_assert_cmpint (geometry.is_picture, ==, order == 99);

      request.zoom = ms_geometry_step_zoom (&geometry, 1);
      g_assert_cmpfloat (ms_geometry_compute (&request).cell_font_size, >, geometry.cell_font_size);
    }
}

static void
assert_inside (const MsAxis *axis, int size)
{
  g_assert_cmpint (axis->start - axis->gap - axis->before, >=, 0);
  g_assert_cmpint (axis->start + axis->length + axis->gap + axis->after, <=, size);
  g_assert_cmpint (axis->length, ==, axis->count * (int) axis->size);
}

static void
test_nothing_is_cut_or_touches (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int round = 0; round < 2000; round++)
    {
      int order = g_rand_int_range (random, 1, round % 2 == 0 ? 60 : 1000000);
      int width = g_rand_int_range (random, 350, 2000);
      MsGeometryRequest request = request_for (order, width, g_rand_int_range (random, 300, 1400));
      MsGeometry geometry;
      double sum;

      request.has_plain_sums = g_rand_boolean (random);
      geometry = ms_geometry_compute (&request);
      sum = (request.sum_characters * DIGIT_WIDTH + MARK_WIDTH) * geometry.sum_font_size;
      assert_inside (&geometry.x, request.width);
      assert_inside (&geometry.y, request.height);
      g_assert_cmpfloat (MIN (geometry.cell_font_size, geometry.sum_font_size), >=, 10);
      g_assert_cmpfloat (request.cell_characters * DIGIT_WIDTH * geometry.cell_font_size + 4, <,
                         geometry.x.size);
      if (geometry.column_sums != MS_SUMS_MARKS_ONLY)
        g_assert_cmpfloat (sum + 4, <,
                           (geometry.column_sums == MS_SUMS_STAGGERED ? 5 / 3.0 : 1) *
                               geometry.x.size);
    }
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
      int first = ms_geometry_reveal (&geometry, &geometry.x, 0, column);
      double x = geometry.x.start + (column - first + 0.5) * geometry.x.size;

      g_assert_cmpint (first + geometry.x.count, <=, order);
      g_assert_cmpint (
          ms_geometry_pick (&geometry, (MsCell){ 0, first }, x, geometry.y.start).column, ==,
          column);
    }
}

static void
test_pick_in_the_frame (void)
{
  MsGeometry geometry = compute (5, 720, 600);
  MsCell sum = ms_geometry_pick (&geometry, (MsCell){ 0, 0 },
                                 geometry.x.start + geometry.x.length + 1, geometry.y.start + 1);

  g_assert_true (ms_cell_equal (sum, (MsCell){ 0, 5 }));
  g_assert_true (ms_cell_is_none (ms_geometry_pick (&geometry, (MsCell){ 0, 0 }, 0, 0)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/fills-the-room", test_small_square_fills_the_room);
  g_test_add_func ("/geometry/whole", test_squares_show_whole);
  g_test_add_func ("/geometry/many-cells", test_a_part_shows_many_cells);
  g_test_add_func ("/geometry/equal-sums", test_equal_sums_give_way_to_their_marks);
  g_test_add_func ("/geometry/other-sums", test_other_sums_keep_their_figures);
  g_test_add_func ("/geometry/zoom-out", test_zooming_out_ends_in_the_whole);
  g_test_add_func ("/geometry/nothing-touches", test_nothing_is_cut_or_touches);
  g_test_add_func ("/geometry/reveal-and-pick", test_any_cell_can_be_revealed_and_picked);
  g_test_add_func ("/geometry/pick-in-the-frame", test_pick_in_the_frame);
  return g_test_run ();
}
