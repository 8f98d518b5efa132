/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-report.h"
#include "support/ms-test.h"

#define LO_SHU "8 1 6 / 3 5 7 / 4 9 2"
#define FROM_TWO "9 2 7 / 4 6 8 / 5 10 3"

typedef struct
{
  const char *name;
  const char *square;
  const char *summary;
  gboolean passes;
  MsDemands demands;
} Case;

static const Case cases[] = {
  { "normal", LO_SHU, "Magic with the sum 15, and normal", TRUE, { TRUE, &ms_method_siamese } },
  { "not-normal", FROM_TWO, "Magic with the sum 18, but not normal", TRUE },
  { "must-be-normal", FROM_TWO, "Magic with the sum 18, but not normal", FALSE, { TRUE } },
  { "repeats", "2 2 / 2 2", "All sums are 4, but numbers repeat", TRUE },
  { "semi-magic", "3 5 7 / 4 9 2 / 8 1 6", "Only semi-magic, with the sum 15", FALSE },
  { "wrong-cell", "8 1 6 / 9 5 7 / 4 9 2", "Not magic: 2 lines do not add up to 15", FALSE },
  { "blanks", "8 1 6 / _ _ 7 / 4 9 2", "Not complete: 2 cells are blank", FALSE },
  { "mirrored",
    "6 1 8 / 7 5 3 / 2 9 4",
    "Magic, but not the square of the method “Siamese”",
    FALSE,
    { FALSE, &ms_method_siamese } },
};

static void
test_summary (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (MsSquare) square = ms_test_square_new (row->square);
  MsGrade grade;
  gboolean passes = !row->passes;
  g_autofree char *summary =
      ms_report_get_summary (square, &row->demands, &passes, &grade, NULL, NULL);

  g_assert_cmpstr (summary, ==, row->summary);
  g_assert_cmpint (passes, ==, row->passes);
}

static void
test_cancelled (void)
{
  g_autoptr (MsSquare) square = ms_test_square_new (LO_SHU);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;
  MsGrade grade;
  gboolean passes = TRUE;

  g_cancellable_cancel (cancellable);
  summary =
      ms_report_get_summary (square, NULL, &passes, &grade, &(MsMonitor){ cancellable }, &error);
  g_assert_null (summary);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_false (passes);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/summary/words", cases, test_summary);
  g_test_add_func ("/summary/cancelled", test_cancelled);
  return g_test_run ();
}
