/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-square.h"
#include "support/ms-test.h"

typedef struct
{
  const char *name;
  const char *numerators;
  gint64 denominator;
  const char *shown;
  gint64 smallest;
  gint64 largest;
  int cell_width;
  gboolean has_blanks;
} StoredCase;

static const StoredCase stored_cases[] = {
  { "whole", "1 -20 / 30 4", 1, "1 -20 / 30 4", -20, 30, 3 },
  { "blanks", "_ 5 / 7 _", 1, "_ 5 / 7 _", 5, 7, 1, TRUE },
  { "all-blank", "_", 1, "_", 0, 0, 1, TRUE },
  { "widest-in-the-middle", "0 1 / 4 8", 8, "0 0.125 / 0.5 1", 0, 8, 5 },
};

static void
test_stored (gconstpointer data)
{
  const StoredCase *test = data;
  g_autoptr (MsSquare) square = ms_test_square_new_over (test->numerators, test->denominator);
  g_autofree char *shown = ms_test_square_to_string (square);
  MsSequence sequence;

  g_assert_cmpstr (shown, ==, test->shown);
  g_assert_cmpint (ms_square_get_smallest (square), ==, test->smallest);
  g_assert_cmpint (ms_square_get_largest (square), ==, test->largest);
  g_assert_cmpint (ms_square_get_cell_width (square), ==, test->cell_width);
  g_assert_cmpint (ms_square_has_blanks (square), ==, test->has_blanks);
  g_assert_false (ms_square_get_sequence (square, &sequence));
}

static void
test_constructed (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (11);
  MsSequence sequence;

  g_assert_cmpint (ms_square_get_smallest (square), ==, 1);
  g_assert_cmpint (ms_square_get_largest (square), ==, 121);
  g_assert_cmpint (ms_square_get_cell_width (square), ==, 3);
  g_assert_true (ms_square_get_sequence (square, &sequence));
  g_assert_true (ms_sequence_get_constant (sequence, 11) == 671);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/square/stored", stored_cases, test_stored);
  g_test_add_func ("/square/constructed", test_constructed);
  return g_test_run ();
}
