/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-line.h"
#include "support/ms-test.h"

/* Powers of two, so that a sum tells which cells went into it. */
#define POWERS "1 2 4 / 8 16 32 / 64 128 256"
#define HUGE_CELLS "9223372036854775807 9223372036854775807 / 0 0"

typedef struct
{
  const char *name;
  const char *square;
  MsLine line;
  const char *title;
  const char *total;
  int blanks;
} SumCase;

static const SumCase sum_cases[] = {
  { "row", POWERS, { MS_LINE_ROW, 1 }, "Row 2", "56" },
  { "column", POWERS, { MS_LINE_COLUMN, 2 }, "Column 3", "292" },
  { "diagonal", POWERS, { MS_LINE_DIAGONAL, 0 }, "Diagonal", "273" },
  { "anti-diagonal", POWERS, { MS_LINE_ANTIDIAGONAL, 0 }, "Anti-diagonal", "84" },
  { "broken-diagonal", POWERS, { MS_LINE_DIAGONAL, 1 }, "Broken diagonal", "98" },
  { "broken-anti-diagonal", POWERS, { MS_LINE_ANTIDIAGONAL, 1 }, "Broken diagonal", "266" },
  { "blank-in-row", "_ -3 / 1 2", { MS_LINE_ROW, 0 }, "Row 1", "-3", 1 },
  { "blank-column", "_ 3 / _ 2", { MS_LINE_COLUMN, 0 }, "Column 1", "0", 2 },
  { "past-64-bits", HUGE_CELLS, { MS_LINE_ROW, 0 }, "Row 1", "18446744073709551614" },
};

static void
test_sum (gconstpointer data)
{
  const SumCase *test = data;
  g_autoptr (MsSquare) square = ms_test_square_new (test->square);
  g_autofree char *title = ms_line_to_string (test->line);
  MsLineSum sum = ms_line_sum (test->line, square);
  MsNumberText buffer;

  g_assert_cmpstr (ms_number_format (sum.total, 1, &buffer), ==, test->total);
  g_assert_cmpint (sum.blanks, ==, test->blanks);
  g_assert_cmpstr (title, ==, test->title);
}

static void
test_lines_through_cells (void)
{
  static const int expected[] = { 3, 2, 3, 2, 4, 2, 3, 2, 3 };

  for (int cell = 0; cell < 9; cell++)
    {
      int lines = 0;

      for (int number = 0; number < ms_line_count (3); number++)
        lines += ms_line_contains (ms_line_nth (3, number), 3, (MsCell){ cell / 3, cell % 3 });
      g_assert_cmpint (lines, ==, expected[cell]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/line/sum", sum_cases, test_sum);
  g_test_add_func ("/line/lines-through-cells", test_lines_through_cells);
  return g_test_run ();
}
