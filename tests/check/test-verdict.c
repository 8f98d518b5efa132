/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-report.h"
#include "core/ms-history.h"
#include "support/ms-test.h"

#define SEED 436
#define ROUNDS 300

typedef struct
{
  const char *name;
  const char *square;
  gboolean against_siamese;
  const char *said[3];
  const char *unsaid;
} Case;

static const Case cases[] = {
  { "semi-magic",
    "3 5 7 / 4 9 2 / 8 1 6",
    FALSE,
    { "only semi-magic", "up to 18", "up to 24" },
    "explains" },
  { "wrong-cell",
    "8 1 6 / 9 5 7 / 4 9 2",
    FALSE,
    { "the 9 in row 2, column 1 should be 3", "Row 2 adds up to 21, which is 6 over",
      "Used more than once: 9.\nMissing from 1 to N²: 3." } },
  { "swap",
    "1 8 6 / 3 5 7 / 4 9 2",
    FALSE,
    { "the 8 in row 1, column 2 with the 1 in row 1, column 1", "7 under" } },
  { "latin",
    "3 1 2 / 1 2 3 / 2 3 1",
    FALSE,
    { "All sums are 6, but numbers repeat", "Used more than once: 1, 2, 3." } },
  { "zeros", "0 0 0 / 0 0 0 / 0 0 0", FALSE, { "numbers repeat" }, "method" },
  { "not-normal", "9 2 7 / 4 6 8 / 5 10 3", FALSE, { "the sum 18", "not normal", "start at 2" } },
  { "far-apart",
    "5000000000 1 -70 / 5000000000 -70 2 / 3 4 4",
    FALSE,
    { "Used more than once: -70, 4, 5000000000." } },
  { "other-numbers", "100 200 / 300 400", FALSE, { "no number repeats" }, "Missing" },
  { "no-overflow",
    "9223372036854775807 9223372036854775807 / 9223372036854775807 9223372036854775807",
    FALSE,
    { "18446744073709551614" } },
  { "blanks", "8 _ 6 / 3 5 7 / 4 _ 2", FALSE, { "2 cells are blank" }, "adds up" },
  { "one-method-at-order-3",
    "6 1 8 / 7 5 3 / 2 9 4",
    FALSE,
    { "“Siamese”, mirrored left to right" },
    "“Bachet”" },
  { "all-methods",
    "15 8 1 24 17 / 16 14 7 5 23 / 22 20 13 6 4 / 3 21 19 12 10 / 9 2 25 18 11",
    FALSE,
    { "“Siamese”, mirrored left to right", "“Any”, mirrored left to right" } },
  { "order-one", "1", FALSE, { "as a single number always is" }, "1 to 1" },
  { "stopped",
    "0 1 0 / 0 0 0 / 0 0 0",
    TRUE,
    { "2 is absent: it belongs in row 3, column 3. Rule 1" },
    "explains" },
  { "zero-is-no-blank", "8 1 6 / 3 5 7 / 4 0 2", TRUE, { "9 is absent" }, "blank" },
  { "overwritten", "8 1 6 / 9 5 7 / 4 9 2", TRUE, { "3 was overwritten", "which holds 9" } },
  { "landed-on-another",
    "22 24 1 8 15 / 0 5 7 14 21 / 4 6 13 20 0 / 10 12 19 0 3 / 16 23 25 2 9",
    TRUE,
    { "\n16 landed on 11: it is in row 5, column 1, but belongs in row 2, column 5. Rule 3",
      "up to 65" },
    "Rule 4" },
  { "no-test-for-taken",
    "0 7 0 / 9 0 0 / 0 0 8",
    TRUE,
    { "4 landed on 1, and was overwritten in turn", "Rule 4" } },
  { "one-step-short", "8 1 6 / 3 5 7 / 4 0 2", TRUE, { "one step early" }, "Rule" },
  { "one-step-long",
    "8 10 6 / 3 5 7 / 4 9 2",
    TRUE,
    { "1 is absent", "one step too many" },
    "middle" },
  { "two-rules-at-once", "0 1 0 / 2 4 0 / 3 0 2", TRUE, { "does not show" }, "Rule" },
  { "nothing-written", "0 0 0 / 0 0 0 / 0 0 0", TRUE, { "All sums are 0", "15 under" }, "middle" },
  { "counted-from-zero", "7 0 5 / 2 4 6 / 3 8 1", TRUE, { "start at 0 and go up by 1" }, "middle" },
  { "printed-from-zero",
    "0 0 0 / 0 8 1 / 0 3 5",
    TRUE,
    { "shifted by a row and a column" },
    "middle" },
  { "printed-from-one",
    "5 7 0 / 9 2 0 / 0 0 0",
    TRUE,
    { "shifted by a row and a column" },
    "middle" },
  { "one-row-shared", "9 1 2 / 9 1 2 / 9 1 2", TRUE, { "All rows are the same" }, "Rule" },
  { "never-cleared",
    "0 1 0 / 3 251863776 32533 / 4 -2085687149 2",
    TRUE,
    { "set to zero" },
    "Rule" },
  { "emptied-with-minus-one", "-1 1 -1 / -1 -1 -1 / -1 -1 -1", TRUE, { "Rule 1" } },
  { "mirrored", "6 1 8 / 7 5 3 / 2 9 4", TRUE, { "Magic, but not the contest's square.\n" } },
  { "no-majority",
    "8 1 6 / 3 5 0 / 7 9 2",
    FALSE,
    { "5 lines do not add up to 15", "Row 2 adds up to 8" },
    "Row 1" },
  { "no-majority-of-other-numbers", "80 10 60 / 30 50 0 / 70 90 60", FALSE, { "add up to 150" } },
  { "swap-in-other-numbers", "6 2 7 / 4 9 8 / 5 10 3", FALSE, { "add up to 18", "One swap" } },
  { "wrong-cell-among-repeats",
    "2 13 14 5 / 6 80 8 12 / 15 10 8 1 / 11 3 4 16",
    FALSE,
    { "the 80 in row 2, column 2 should be 8" } },
  { "levelling-is-no-fix", "0 1 0 / 0 0 0 / 0 0 0", FALSE, { "Not magic" }, "explains" },
  { "misplaced",
    "8 1 6 / 3 5 4 / 7 9 2",
    TRUE,
    { "4 is misplaced: it is in row 2, column 3, but belongs in row 3, column 1. Rule 4" } },
  { "transposed", "8 3 4 / 1 5 9 / 6 7 2", TRUE, { "Siamese square, but transposed" } },
  { "same", "8 1 6 / 3 5 7 / 4 9 2", TRUE, { "cell for cell" } },
};

static void
test_report (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (MsSquare) square = ms_test_square_new (expected->square);
  g_autoptr (MsVerdict) verdict =
      ms_verdict_new (square, expected->against_siamese ? &ms_method_siamese : NULL, NULL, NULL);
  g_autofree char *report = ms_report_to_text (verdict, (const char *[]){ NULL });

  for (gsize i = 0; i < G_N_ELEMENTS (expected->said) && expected->said[i] != NULL; i++)
    if (strstr (report, expected->said[i]) == NULL)
      g_assert_cmpstr (report, ==, expected->said[i]);
  if (expected->unsaid != NULL)
    g_assert_null (strstr (report, expected->unsaid));
}

static void
test_grades (void)
{
  static const struct
  {
    const char *square;
    MsGrade alone;
    MsGrade compared;
  } rows[] = {
    { "8 1 6 / 3 5 7 / 4 9 2", MS_GRADE_PASS, MS_GRADE_PASS },
    { "6 1 8 / 7 5 3 / 2 9 4", MS_GRADE_PASS, MS_GRADE_NEAR_MISS },
    { "9 2 7 / 4 6 8 / 5 10 3", MS_GRADE_PASS, MS_GRADE_NEAR_MISS },
    { "3 5 7 / 4 9 2 / 8 1 6", MS_GRADE_NEAR_MISS, MS_GRADE_NEAR_MISS },
    { "8 _ 6 / 3 5 7 / 4 _ 2", MS_GRADE_NONE, MS_GRADE_NONE },
    { "0 0 0 / 0 0 0 / 0 0 0", MS_GRADE_NEAR_MISS, MS_GRADE_FAILURE },
    { "8 1 6 / 9 5 7 / 4 9 2", MS_GRADE_FAILURE, MS_GRADE_FAILURE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (MsSquare) square = ms_test_square_new (rows[i].square);
      g_autoptr (MsVerdict) alone = ms_verdict_new (square, NULL, NULL, NULL);
      g_autoptr (MsVerdict) compared = ms_verdict_new (square, &ms_method_siamese, NULL, NULL);

      g_assert_cmpint (ms_verdict_get_grade (alone), ==, rows[i].alone);
      g_assert_cmpint (ms_verdict_get_grade (compared), ==, rows[i].compared);
    }
}

static void
test_findings_lead_with_the_cause_and_fold_the_lines (void)
{
  g_autoptr (MsSquare) square = ms_test_square_new ("8 1 6 / 3 5 4 / 7 9 2");
  g_autoptr (MsVerdict) verdict = ms_verdict_new (square, &ms_method_siamese, NULL, NULL);
  g_autoptr (GArray) findings = ms_report_get_findings (verdict, MS_WORDING_ATCODER);
  const MsFinding *cause = &g_array_index (findings, MsFinding, 0);
  const MsFinding *lines = &g_array_index (findings, MsFinding, findings->len - 1);

  g_assert_cmpstr (cause->text, ==,
                   "4 is misplaced: it is in cell (1, 2), but belongs in cell (2, 0). "
                   "Cell (0, 1) is taken, so 4 goes in ((r + 1) mod N, c) = (2, 0).");
  g_assert_cmpstr (lines->text, ==, "5 lines do not add up to 15.");
  g_assert_cmpuint (lines->parts->len, ==, 5);
  g_assert_cmpint (g_array_index (lines->parts, MsFinding, 4).evidence.line.kind, ==,
                   MS_LINE_ANTIDIAGONAL);
}

static MsCell
pick_cell (GRand *random, int order)
{
  return (MsCell){ g_rand_int_range (random, 0, order), g_rand_int_range (random, 0, order) };
}

static void
test_any_slip_gets_a_fix_that_works (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < ROUNDS; i++)
    {
      int order = g_rand_int_range (random, 3, 11);
      g_autoptr (MsSquare) built = ms_method_build (&ms_method_any, order, NULL);
      g_autoptr (MsHistory) history = ms_history_new (built);
      MsCell first = pick_cell (random, order);
      MsCell second = pick_cell (random, order);
      g_autoptr (MsVerdict) spoiled = NULL;
      g_autoptr (MsVerdict) mended = NULL;
      g_autoptr (MsSquare) fixed = NULL;

      if (ms_cell_equal (first, second))
        continue;
      ms_history_set_cell (history, first, ms_square_get_numeral (built, second.row, second.column),
                           NULL);
      if (i % 2 == 0)
        ms_history_set_cell (history, second,
                             ms_square_get_numeral (built, first.row, first.column), NULL);

      spoiled = ms_verdict_new (ms_history_get_square (history), NULL, NULL, NULL);
      g_assert_cmpint (spoiled->fix.kind, ==, i % 2 == 0 ? MS_FIX_SWAP : MS_FIX_REPLACE);
      fixed = ms_fix_apply (&spoiled->fix, spoiled->square, NULL);
      mended = ms_verdict_new (fixed, NULL, NULL, NULL);
      g_assert_true (ms_verdict_holds (mended, MS_PROPERTY_MAGIC) &&
                     ms_verdict_holds (mended, MS_PROPERTY_NORMAL));
    }
}

static void
test_every_method_is_recognised (void)
{
  for (int i = 0; ms_methods[i] != NULL; i++)
    for (MsOrientation orientation = 0; orientation < MS_N_ORIENTATIONS; orientation++)
      {
        MsRecipe recipe = {
          ms_methods[i], ms_method_seek_order (ms_methods[i], 6, 1), { -5, 3 }, orientation
        };
        g_autoptr (MsSquare) square = ms_recipe_build (&recipe, NULL);
        g_autoptr (MsVerdict) verdict = ms_verdict_new (square, NULL, NULL, NULL);
        gboolean named = FALSE;

        for (guint j = 0; j < verdict->recipes->len; j++)
          {
            MsRecipe found = g_array_index (verdict->recipes, MsRecipe, j);

            named |= found.method == recipe.method && found.orientation == orientation &&
                     found.sequence.start == -5 && found.sequence.increment == 3;
          }
        g_assert_true (named);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/verdict/report", cases, test_report);
  g_test_add_func ("/verdict/grades", test_grades);
  g_test_add_func ("/verdict/findings", test_findings_lead_with_the_cause_and_fold_the_lines);
  g_test_add_func ("/verdict/fix", test_any_slip_gets_a_fix_that_works);
  g_test_add_func ("/verdict/methods", test_every_method_is_recognised);
  return g_test_run ();
}
