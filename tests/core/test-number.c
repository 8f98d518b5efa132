/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-number.h"
#include "support/ms-test.h"

typedef struct
{
  const char *name;
  MsWide numerator;
  gint64 denominator;
  const char *text;
} FormatCase;

static const FormatCase format_cases[] = {
  { "zero", 0, 1, "0" },
  { "zero-thirds", 0, 3, "0" },
  { "negative", -15, 1, "-15" },
  { "wide", (MsWide) 1 << 100, 1, "1267650600228229401496703205376" },
  { "whole-ratio", 12, 4, "3" },
  { "decimal", -1, 8, "-0.125" },
  { "decimal-after-reducing", 3, 6, "0.5" },
  { "eighteen-places", 1, 1000000000000000000, "0.000000000000000001" },
  { "nineteen-places", 1, 524288, "1/524288" },
  { "fraction", -14, 6, "-7/3" },
};

static void
test_format (gconstpointer data)
{
  const FormatCase *test = data;
  MsNumberText buffer;

  g_assert_cmpstr (ms_number_format (test->numerator, test->denominator, &buffer), ==, test->text);
  g_assert_cmpint (ms_number_get_width (test->numerator, test->denominator), ==,
                   strlen (test->text));
}

static void
test_blank_is_no_number (void)
{
  gint64 value;

  g_assert_true (ms_number_parse_whole ("−9223372036854775807", &value, NULL));
  g_assert_cmpint (value, ==, MS_BLANK + 1);
  g_assert_false (ms_number_parse_whole ("-9223372036854775808", &value, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/number/format", format_cases, test_format);
  g_test_add_func ("/number/blank-is-no-number", test_blank_is_no_number);
  return g_test_run ();
}
