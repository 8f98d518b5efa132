/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-grid-position.h"
#include "support/ms-test.h"

#define ORDER 5

typedef struct
{
  const char *name;
  MsCell from;
  int rows;
  int columns;
  MsCell to;
} Move;

static const Move moves[] = {
  { "step", { 1, 1 }, 1, 0, { 2, 1 } },
  { "stops-at-the-top", { 0, 1 }, -1, 0, { 0, 1 } },
  { "step-reaches-the-sum", { 1, 4 }, 0, 1, { 1, 5 } },
  { "leap-stops-before-the-sum", { 1, 1 }, 0, 100, { 1, 4 } },
  { "up-to-the-anti-diagonal", { 0, 5 }, -1, 0, { -1, 5 } },
  { "back-from-the-anti-diagonal", { -1, 5 }, 0, -1, { 0, 4 } },
};

static void
test_move (gconstpointer data)
{
  const Move *move = data;
  MsCell to = ms_grid_position_move (move->from, ORDER, move->rows, move->columns);

  g_assert_cmpint (to.row, ==, move->to.row);
  g_assert_cmpint (to.column, ==, move->to.column);
}

static int
count_cells_on_lines (MsCell source)
{
  int count = 0;

  for (int i = 0; i < ORDER * ORDER; i++)
    count += ms_grid_position_shares_line ((MsCell){ i / ORDER, i % ORDER }, source, ORDER);
  return count;
}

static void
test_lines (void)
{
  g_assert_cmpint (count_cells_on_lines ((MsCell){ 0, 1 }), ==, 9);
  g_assert_cmpint (count_cells_on_lines ((MsCell){ 2, 2 }), ==, 17);
  g_assert_cmpint (count_cells_on_lines ((MsCell){ 2, ORDER }), ==, ORDER);
  g_assert_cmpint (count_cells_on_lines (MS_CELL_NONE), ==, 0);
}

static void
test_parse (void)
{
  static const char *const taken[] = { "3,4", " 3 4 ", "３，４", "3、4" };
  static const char *const refused[] = { "", "3", "0,1", "6,1", "1,2,3", "a,b", "1.5,2" };
  MsCell cell;

  for (gsize i = 0; i < G_N_ELEMENTS (taken); i++)
    {
      g_assert_true (ms_grid_position_parse (taken[i], ORDER, 1, &cell, NULL));
      g_assert_true (ms_cell_equal (cell, (MsCell){ 2, 3 }));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (ms_grid_position_parse (refused[i], ORDER, 1, &cell, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/grid-position/move", moves, test_move);
  g_test_add_func ("/grid-position/lines", test_lines);
  g_test_add_func ("/grid-position/parse", test_parse);
  return g_test_run ();
}
