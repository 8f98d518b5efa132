/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-choice.h"
#include "core/ms-property.h"
#include "core/ms-recipe.h"
#include "support/ms-test.h"

/* R knows none of those that come later. */
#define N_PEER_PROPERTIES (MS_PROPERTY_BIMAGIC + 1)

static void
decide (const MsSquare *square, MsOutcome outcomes[MS_N_PROPERTIES])
{
  g_autofree MsSums *sums = ms_sums_new (square, NULL, NULL);

  g_assert_true (ms_properties_decide (square, sums, outcomes, NULL, NULL));
}

typedef struct
{
  const char *name;
  const char *rows;
  const char *properties;
} Case;

static const Case cases[] = {
  { "one", "1", "semi-magic magic normal associative pandiagonal bimagic concentric" },
  { "lo-shu", "8 1 6 / 3 5 7 / 4 9 2", "semi-magic magic normal associative concentric" },
  { "rows-moved", "3 5 7 / 4 9 2 / 8 1 6", "semi-magic normal" },
  { "repeats", "3 1 2 / 1 2 3 / 2 3 1", "semi-magic magic associative concentric" },
  { "blank", "8 1 6 / 3 _ 7 / 4 9 2", "" },
  { "from-zero", "7 0 5 / 2 4 6 / 3 8 1", "semi-magic magic associative concentric" },
};

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (MsSquare) square = ms_test_square_new (expected->rows);
  g_autoptr (GString) found = g_string_new (NULL);
  MsOutcome outcomes[MS_N_PROPERTIES];

  decide (square, outcomes);
  for (int i = 0; i < MS_N_PROPERTIES; i++)
    if (outcomes[i].holds)
      g_string_append_printf (found, "%s ", ms_property_get_id (i));
  g_assert_cmpstr (g_strchomp (found->str), ==, expected->properties);
}

static void
test_evidence (void)
{
  g_autoptr (MsSquare) square = ms_test_square_new ("8 1 6 / 9 5 7 / 4 9 2");
  MsOutcome outcomes[MS_N_PROPERTIES];
  const MsEvidence *repeat = &outcomes[MS_PROPERTY_NORMAL].evidence;

  decide (square, outcomes);
  g_assert_cmpint (outcomes[MS_PROPERTY_MAGIC].evidence.line.kind, ==, MS_LINE_ROW);
  g_assert_cmpint (outcomes[MS_PROPERTY_MAGIC].evidence.line.index, ==, 1);
  g_assert_true (ms_evidence_contains (repeat, 3, (MsCell){ 1, 0 }));
  g_assert_true (ms_evidence_contains (repeat, 3, (MsCell){ 2, 1 }));
  g_assert_false (ms_evidence_contains (repeat, 3, (MsCell){ 1, 1 }));
}

static void
test_most_perfect_method (void)
{
  for (int order = 4; order <= 100; order += 4)
    {
      g_autoptr (MsSquare) square = ms_method_build (&ms_method_most_perfect, order, NULL);
      MsOutcome outcomes[MS_N_PROPERTIES];

      decide (square, outcomes);
      g_assert_true (outcomes[MS_PROPERTY_MOST_PERFECT].holds);
      g_assert_true (outcomes[MS_PROPERTY_PANDIAGONAL].holds);
    }
}

static void
test_largest_cells (void)
{
  MsRecipe recipe = { &ms_method_siamese, 7, { G_MAXINT64, -1 } };
  g_autoptr (MsSquare) square = ms_recipe_build (&recipe, NULL);
  MsOutcome outcomes[MS_N_PROPERTIES];

  decide (square, outcomes);
  g_assert_true (outcomes[MS_PROPERTY_ASSOCIATIVE].holds);
  g_assert_false (outcomes[MS_PROPERTY_BIMAGIC].holds);
}

static void
test_cancelled (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (9);
  g_autofree MsSums *sums = ms_sums_new (square, NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  MsMonitor monitor = { cancellable };
  MsOutcome outcomes[MS_N_PROPERTIES];

  g_cancellable_cancel (cancellable);
  g_assert_null (ms_sums_new (square, &monitor, NULL));
  g_assert_false (ms_properties_decide (square, sums, outcomes, &monitor, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
compare_with_peer (char **fields)
{
  const char *rows = fields[N_PEER_PROPERTIES + 1];
  g_autoptr (MsSquare) square = ms_test_square_new (rows);
  g_auto (GStrv) name = g_strsplit (fields[0], "-", 2);
  int method = ms_choice_find (ms_method_get_id, name[0], NULL);
  /* R calls any consecutive run normal. */
  gboolean from_one = ms_square_get_smallest (square) == 1;
  MsOutcome outcomes[MS_N_PROPERTIES];

  decide (square, outcomes);
  for (int i = 0; i < N_PEER_PROPERTIES; i++)
    {
      gboolean needs_normal = i == MS_PROPERTY_NORMAL || i == MS_PROPERTY_MOST_PERFECT;

      g_test_message ("%s: %s", fields[0], ms_property_get_id (i));
      g_assert_cmpint (outcomes[i].holds, ==,
                       g_str_equal (fields[i + 1], "true") && (from_one || !needs_normal));
    }

  if (method >= 0)
    {
      g_autoptr (MsSquare) ours =
          ms_method_build (ms_methods[method], ms_square_get_order (square), NULL);
      g_autofree char *our_rows = ms_test_square_to_string (ours);

      g_assert_cmpstr (our_rows, ==, rows);
    }
}

static void
test_against_r (void)
{
  g_autofree char *path = ms_test_find_shared ("oracle/r-properties.tsv");
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (path == NULL)
    return;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (g_strstrip (text), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 20);
  for (int i = 1; lines[i] != NULL; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], "\t", -1);

      compare_with_peer (fields);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/property/case", cases, test_case);
  g_test_add_func ("/property/evidence", test_evidence);
  g_test_add_func ("/property/most-perfect-method", test_most_perfect_method);
  g_test_add_func ("/property/largest-cells", test_largest_cells);
  g_test_add_func ("/property/cancelled", test_cancelled);
  g_test_add_func ("/property/against-r", test_against_r);
  return g_test_run ();
}
