/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-error.h"
#include "core/ms-line.h"
#include "core/ms-method.h"
#include "core/ms-order.h"
#include "support/ms-test.h"

#define LARGEST_SIMULATED 501
#define LARGEST_CONSTANT G_GINT64_CONSTANT (499998500001999999)

/* The contest's four rules, word for word. It shares nothing with the formula. */
static MsCell
next_cell (int order, MsCell cell, gboolean up_right_is_taken)
{
  gboolean in_first_row = cell.row == 0;
  gboolean in_last_column = cell.column == order - 1;

  if (in_first_row && !in_last_column)
    return (MsCell){ order - 1, cell.column + 1 };
  if (in_last_column && !in_first_row)
    return (MsCell){ cell.row - 1, 0 };
  if (in_first_row || up_right_is_taken)
    return (MsCell){ cell.row + 1, cell.column };
  return (MsCell){ cell.row - 1, cell.column + 1 };
}

static gint64 *
simulate (int order)
{
  gint64 *cells = g_new0 (gint64, order * order);
  MsCell cell = { 0, order / 2 };

  for (int number = 1; number <= order * order; number++)
    {
      int index = cell.row * order + cell.column;
      gboolean inside = cell.row > 0 && cell.column < order - 1;

      cells[index] = number;
      cell = next_cell (order, cell, inside && cells[index - order + 1] != 0);
    }
  return cells;
}

static void
test_simulation (void)
{
  for (int order = 1; order <= LARGEST_SIMULATED; order += 2)
    {
      g_autoptr (MsSquare) square = ms_test_siamese_new (order);
      g_autofree gint64 *expected = simulate (order);

      for (int row = 0; row < order; row++)
        {
          gint64 cells[LARGEST_SIMULATED];

          ms_square_fill_row (square, row, 0, order, cells);
          for (int column = 0; column < order; column++)
            {
              g_assert_cmpint (cells[column], ==, expected[row * order + column]);
              g_assert_cmpint (ms_square_get (square, row, column), ==, cells[column]);
            }
        }
    }
}

static void
test_lo_shu (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (3);
  g_autofree char *text = ms_test_square_to_string (square);

  g_assert_cmpstr (text, ==, "8 1 6 / 3 5 7 / 4 9 2");
}

/* Half of the samples lie on an edge, where the rules differ. */
static int
pick_index (GRand *random)
{
  int choice = g_rand_int_range (random, 0, 4);

  return choice < 2 ? choice * (MS_ORDER_MAX - 1) : g_rand_int_range (random, 0, MS_ORDER_MAX);
}

static void
test_largest_cells (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (MS_ORDER_MAX);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_assert_cmpint (ms_square_get (square, 0, 499999), ==, 1);
  g_assert_cmpint (ms_square_get (square, 499999, 499999), ==, 499999000001);
  g_assert_cmpint (ms_square_get (square, 999998, 499999), ==, 999998000001);

  for (int i = 0; i < 100000; i++)
    {
      int row = pick_index (random);
      int column = pick_index (random);
      gint64 value = ms_square_get (square, row, column);
      gboolean inside = row > 0 && column < MS_ORDER_MAX - 1;
      gboolean taken = inside && ms_square_get (square, row - 1, column + 1) < value;
      MsCell next = next_cell (MS_ORDER_MAX, (MsCell){ row, column }, taken);

      if (value != ms_square_get_largest (square))
        g_assert_cmpint (ms_square_get (square, next.row, next.column), ==, value + 1);
    }
}

static void
test_largest_runs (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (MS_ORDER_MAX);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_autofree gint64 *cells = g_new (gint64, MS_ORDER_MAX);

  for (int i = 0; i < 16; i++)
    {
      int row = pick_index (random);
      int first = pick_index (random);

      ms_square_fill_row (square, row, first, MS_ORDER_MAX - first, cells);
      for (int column = first; column < MS_ORDER_MAX; column++)
        g_assert_cmpint (cells[column - first], ==, ms_square_get (square, row, column));
    }
}

static void
test_largest_lines (void)
{
  static const int indices[] = { 0, 1, 271828, 499999, 999998 };
  g_autoptr (MsSquare) square = ms_test_siamese_new (MS_ORDER_MAX);

  for (MsLineKind kind = MS_LINE_ROW; kind <= MS_LINE_ANTIDIAGONAL; kind++)
    for (gsize i = 0; i < (kind <= MS_LINE_COLUMN ? G_N_ELEMENTS (indices) : 1); i++)
      g_assert_true (ms_line_sum ((MsLine){ kind, indices[i] }, square).total == LARGEST_CONSTANT);
}

static void
test_even_orders (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ms_method_build (&ms_method_siamese, 4, &error));
  g_assert_error (error, MS_ERROR, MS_ERROR_INVALID);
  g_assert_cmpint (ms_method_seek_order (&ms_method_siamese, 4, 1), ==, 5);
  g_assert_cmpint (ms_method_seek_order (&ms_method_siamese, 4, -1), ==, 3);
  g_assert_cmpint (ms_method_seek_order (&ms_method_siamese, 7, 1), ==, 7);
  g_assert_cmpint (ms_method_seek_order (&ms_method_siamese, 0, -1), ==, 0);
  g_assert_cmpint (ms_method_seek_order (&ms_method_siamese, MS_ORDER_MAX + 1, 1), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/siamese/lo-shu", test_lo_shu);
  g_test_add_func ("/siamese/simulation", test_simulation);
  g_test_add_func ("/siamese/largest/cells", test_largest_cells);
  g_test_add_func ("/siamese/largest/runs", test_largest_runs);
  g_test_add_func ("/siamese/largest/lines", test_largest_lines);
  g_test_add_func ("/siamese/even-orders", test_even_orders);
  return g_test_run ();
}
