/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-walk.h"
#include "support/ms-test.h"

static void
test_steps_follow_the_square (void)
{
  for (int order = 1; order <= 41; order += 2)
    {
      g_autoptr (MsSquare) square = ms_test_siamese_new (order);

      for (int number = 1; number <= order * order; number++)
        {
          MsStep step = ms_walk_get_step (order, number);

          g_assert_cmpint (ms_square_get (square, step.to.row, step.to.column), ==, number);
          g_assert_cmpint (step.blocked.row >= 0, ==, number > 1 && number % order == 1);
          if (step.blocked.row >= 0)
            g_assert_cmpint (ms_square_get (square, step.blocked.row, step.blocked.column), <,
                             number);
        }
    }
}

static void
test_last_step_of_the_largest (void)
{
  MsStep step = ms_walk_get_step (999999, G_GINT64_CONSTANT (999998000001));

  g_assert_true (ms_cell_equal (step.to, (MsCell){ 999998, 499999 }));
  g_assert_cmpint (step.rule, ==, MS_RULE_FIRST_ROW);
}

static void
test_wordings (void)
{
  MsStep step = ms_walk_get_step (3, 4);
  g_autofree char *by_rules = ms_step_explain (&step, MS_WORDING_NOIP);
  g_autofree char *by_cases = ms_step_explain (&step, MS_WORDING_ATCODER);

  g_assert_cmpstr (by_rules, ==,
                   "Rule 4: the cell up and right of 3 is taken, so 4 goes directly below it.");
  g_assert_cmpstr (by_cases, ==, "Cell (0, 1) is taken, so 4 goes in ((r + 1) mod N, c) = (2, 0).");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walk/steps", test_steps_follow_the_square);
  g_test_add_func ("/walk/largest", test_last_step_of_the_largest);
  g_test_add_func ("/walk/wordings", test_wordings);
  return g_test_run ();
}
