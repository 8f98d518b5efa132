/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-numbers.h"
#include "support/ms-test.h"

typedef struct
{
  const char *name;
  const char *text;
  const char *described; /* NULL if it is refused */
} Case;

static const Case cases[] = {
  { "range", "2..10", "2 to 10" },
  { "dash", "1-9", "1 to 9" },
  { "negative", "-4..4", "-4 to 4" },
  { "both-negative", "-9--1", "-9 to -1" },
  { "falling", "9..1", "1 to 9" },
  { "full-width", "１～９", "1 to 9" },
  { "tenths", "0.1..0.9", "0.1 to 0.9 in steps of 0.1" },
  { "last-place", "1.2..2.0", "1.2 to 2 in steps of 0.1" },
  { "ninths", "1/9..9/9", "1/9 to 1 in steps of 1/9" },
  { "progression", "-8, -6, ..., 8", "-8 to 8 in steps of 2" },
  { "longer-progression", "5,10,15…45", "5 to 45 in steps of 5" },
  { "list", "7, 1/2 3;3", "1/2, 3, 3, 7" },
  { "list-of-two", "1 -9", "-9, 1" },
  { "mixed-list", "1, 1 1/2, 2½, 3^2", "1, 3/2, 5/2, 9" },
  { "mixed-range", "1/2..4 1/2", "1/2 to 9/2 in steps of 1/2" },
  { "vulgar-progression", "½, 1, …, 4½", "1/2 to 9/2 in steps of 1/2" },
  { "spaces-part-numbers", "1 1/2 7", "1/2, 1, 7" },
  { "improper-progression", "1 3/2 ... 5", "1 to 5 in steps of 1/2" },
  { "powers", "1², 5², 7²", "1, 25, 49" },
  { "uneven", "1,3,...,8" },
  { "inconsistent", "1,2,4,...,16" },
  { "no-step", "1,1,...,1" },
  { "endless", "1..9000000000000000000" },
  { "word", "1,two" },
  { "empty", " " },
};

static void
test_parse (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MsNumbers) numbers = ms_numbers_parse (expected->text, &error);
  g_autofree char *described = numbers != NULL ? ms_numbers_describe (numbers) : NULL;

  g_assert_cmpstr (described, ==, expected->described);
  g_assert_true ((numbers == NULL) == (error != NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/numbers", cases, test_parse);
  return g_test_run ();
}
