/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-expression-parser.h"
#include "core/ms-field.h"

static void
test_grammar (void)
{
  static const struct
  {
    const char *text;
    const char *cell; /* as it is kept */
    const char *tidy;
  } rows[] = {
    { "x", "x", "x" },
    { "3a - b + 1", "3a-b+1", "3a-b+1" },
    { "-(n+1)", "-(n+1)", "-n-1" },
    { "2(x-1)/4", "2(x-1)/4", "x/2-1/2" },
    { "0.5y+0.25", "0.5y+0.25", "y/2+1/4" },
    { "2*x+x", "3x", "3x" },
    { "½x", "x/2", "x/2" },
    { "-x+5", "-x+5", "5-x" },
    { "2e + 1", "1+2e", "1+2e" },
    { "甲+2", "甲+2", "甲+2" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (MsExpression) expression = NULL;
      g_autofree char *tidy = NULL;
      MsNumeral cell;

      g_assert_true (ms_field_parse_cell (rows[i].text, &cell, NULL));
      g_assert_cmpstr (cell.expression, ==, rows[i].cell);
      expression = ms_expression_new_from_numeral (cell);
      tidy = ms_expression_format (expression, 0);
      g_assert_cmpstr (tidy, ==, rows[i].tidy);
    }
}

static void
test_what_is_no_expression (void)
{
  static const char *const words[] = { "of", "3rd", "n/a", "(a)", "1a", "1O",  "A1", "3x3",
                                       "x+", "x/0", "x-x", "2 x", "(x", "1+2", "Σ" };
  static const char *const nonlinear[] = { "x^2", "x²", "xy", "2xy", "1/x", "x(x+1)", "√x" };
  MsNumeral cell;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    g_assert_cmpint (ms_expression_parse_cell (words[i], &cell), ==, MS_ALGEBRA_NONE);
  for (gsize i = 0; i < G_N_ELEMENTS (nonlinear); i++)
    g_assert_cmpint (ms_expression_parse_cell (nonlinear[i], &cell), ==, MS_ALGEBRA_NONLINEAR);
}

static void
test_overflow_is_never_lost (void)
{
  MsRational large = MS_RATIONAL_WHOLE (G_MAXINT64);
  MsRational invalid = ms_rational_multiply (large, large);

  g_assert_cmpint (invalid.denominator, ==, 0);
  g_assert_cmpint (ms_rational_add (invalid, ms_rational_negate (invalid)).denominator, ==, 0);
  g_assert_cmpint (ms_rational_multiply (invalid, MS_RATIONAL_WHOLE (0)).denominator, ==, 0);
  g_assert_cmpint (ms_rational_divide (large, invalid).denominator, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/expression/grammar", test_grammar);
  g_test_add_func ("/expression/what-is-none", test_what_is_no_expression);
  g_test_add_func ("/expression/overflow", test_overflow_is_never_lost);
  return g_test_run ();
}
