/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/methods/ms-siamese-proof.h"
#include "core/ms-line.h"
#include "core/ms-order.h"
#include "core/ms-stage.h"
#include "support/ms-test.h"

#define LARGEST_TRIED_ORDER 22

static MsRecipe
make_recipe (const MsMethod *method, int order)
{
  return (MsRecipe){ method, order, MS_SEQUENCE_NORMAL, MS_ORIENTATION_NONE };
}

static char *
draw_stage (const MsRecipe *recipe, gint64 number)
{
  MsStage stage = ms_stage_nth (recipe, number);
  g_autoptr (MsSquare) square = ms_stage_get_square (&stage);

  return ms_test_square_to_string (square);
}

static void
assert_ends_in_its_square (const MsRecipe *recipe)
{
  g_autoptr (MsSquare) square = ms_recipe_build (recipe, NULL);
  g_autofree char *built = ms_test_square_to_string (square);
  g_autofree char *last = draw_stage (recipe, ms_stage_count (recipe));

  g_assert_cmpstr (last, ==, built);
}

static void
test_last_stage_is_the_square (gconstpointer data)
{
  const MsMethod *method = data;

  for (int order = 1; order <= 2 * LARGEST_TRIED_ORDER; order++)
    if (method->takes (order))
      {
        MsRecipe recipe = make_recipe (method, order);

        assert_ends_in_its_square (&recipe);
        recipe.orientation = order % (MS_ORIENTATION_STANDARD + 1);
        recipe.sequence = (MsSequence){ order % 3, order % 2 == 0 ? 1 : -2 };
        assert_ends_in_its_square (&recipe);
      }
}

/* It does something, every blank that it fills is marked, and its focus is in the square. */
static void
assert_follows (const MsStage *before, const MsStage *stage)
{
  g_autoptr (MsSquare) old = ms_stage_get_square (before);
  g_autoptr (MsSquare) square = ms_stage_get_square (stage);
  int order = ms_square_get_order (square);
  int changed = 0, marked = 0, unmarked_new = 0;

  for (int i = 0; i < order * order && before->margin == stage->margin; i++)
    {
      MsCell cell = ms_cell_nth (order, i);
      gint64 was = ms_square_get (old, cell.row, cell.column);
      gint64 is = ms_square_get (square, cell.row, cell.column);
      gboolean is_marked = ms_stage_marks (stage, cell) ||
                           (stage->move.number > 0 && ms_cell_equal (cell, stage->move.to));

      changed += was != is;
      marked += is_marked;
      unmarked_new += was == MS_BLANK && is != MS_BLANK && !is_marked;
    }
  g_assert_cmpint (unmarked_new, ==, 0);
  g_assert_true (changed + marked > 0 || before->margin != stage->margin);
  g_assert_cmpint (MAX (stage->focus.row, stage->focus.column), <, order);
}

static void
test_every_stage_shows_its_work (gconstpointer data)
{
  const MsMethod *method = data;

  for (int order = 3; order <= LARGEST_TRIED_ORDER; order++)
    {
      MsRecipe recipe = make_recipe (method, order);

      for (gint64 number = 2; method->takes (order) && number <= ms_stage_count (&recipe); number++)
        {
          MsStage before = ms_stage_nth (&recipe, number - 1);
          MsStage stage = ms_stage_nth (&recipe, number);

          assert_follows (&before, &stage);
        }
    }
}

static void
test_largest_order (gconstpointer data)
{
  const MsMethod *method = data;
  MsRecipe recipe = make_recipe (method, ms_method_seek_order (method, MS_ORDER_MAX, -1));
  MsStage stage = ms_stage_nth (&recipe, ms_stage_count (&recipe));
  g_autoptr (MsSquare) square = ms_stage_get_square (&stage);
  g_autofree char *sentence = ms_stage_explain (&stage, MS_WORDING_NOIP);

  g_assert_cmpuint (strlen (sentence), <, 200);
  g_assert_true (ms_line_sum ((MsLine){ MS_LINE_DIAGONAL, 0 }, square).total == stage.constant);
}

static void
test_known_stages (void)
{
  static const struct
  {
    const MsMethod *method;
    int order;
    int number;
    const char *words;
    const char *square;
  } cases[] = {
    { &ms_method_siamese, 3, 4, "Rule 4", "_ 1 _ / 3 _ _ / 4 _ 2" },
    { &ms_method_bachet, 3, 3, "left of 4, and write 7, 8, 9 ",
      "_ _ 9 _ _ / _ 8 _ 6 _ / 7 _ 5 _ 3 / _ 4 _ 2 _ / _ _ 1 _ _" },
    { &ms_method_bachet, 3, 4, "down by 3 rows",
      "_ _ _ _ _ / _ 8 _ 6 _ / 7 _ 5 _ 3 / _ 4 9 2 _ / _ _ 1 _ _" },
    { &ms_method_lozenge, 3, 3, "below 5, and write 7, 9 ", "_ 3 _ / 1 5 9 / _ 7 _" },
    { &ms_method_lozenge, 3, 5, "From 5, go on up and right with 4, 6.", "_ 3 4 / 1 5 9 / 6 7 2" },
    { &ms_method_any, 4, 2, "Mark both", "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 16" },
    { &ms_method_any, 6, 2, "adding 9",
      "8 1 6 _ _ _ / 3 5 7 _ _ _ / 4 9 2 _ _ _ / _ _ _ 17 10 15 / _ _ _ 12 14 16 / _ _ _ 13 18 "
      "11" },
    { &ms_method_most_perfect, 4, 2, "away from 3", "0 1 3 2 / 3 2 0 1 / 0 1 3 2 / 3 2 0 1" },
    { &ms_method_pandiagonal, 5, 1, "0 comes after 4",
      "0 2 4 1 3 / 1 3 0 2 4 / 2 4 1 3 0 / 3 0 2 4 1 / 4 1 3 0 2" },
    { &ms_method_bordered, 3, 1, "number, 5,", "_ _ _ / _ 5 _ / _ _ _" },
    { &ms_method_bordered, 3, 2, "2 in its bottom right corner, and 4 in the bottom left.",
      "_ _ _ / _ 5 _ / 4 _ 2" },
    { &ms_method_bordered, 5, 8,
      "Write 4 down its right side, below the corner. Put 5 in the middle of its left side, and "
      "8 below that.",
      "_ 1 2 _ _ / _ 16 9 14 4 / 5 11 13 15 _ / 8 12 17 10 _ / 7 _ _ 6 3" },
    { &ms_method_bordered, 5, 9, "with 26 minus the number opposite" },
    { &ms_method_bordered, 4, 1, "1, 2, …, 16 row by row",
      "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 16" },
    { &ms_method_any, 10, 5, "2 cells at the start of each row. In rows 3 and 8, skip" },
    { &ms_method_lux, 6, 3, "first row. Write 1, 2, 3, 4 as an L" },
    { &ms_method_lux, 6, 6, "is full, so go one down." },
    { &ms_method_lux, 10, 4, "around the edge. Write 5, 6, 7, 8 as an X" },
    { &ms_method_composite, 12, 2, "order 4 by the method “Any”" },
    { &ms_method_composite, 12, 3, "block 1 to block 2, adding 16 " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MsRecipe recipe = make_recipe (cases[i].method, cases[i].order);
      MsStage stage = ms_stage_nth (&recipe, cases[i].number);
      g_autofree char *sentence = ms_stage_explain (&stage, MS_WORDING_NOIP);
      g_autofree char *square = draw_stage (&recipe, cases[i].number);

      g_assert_cmpstr (strstr (sentence, cases[i].words) != NULL ? cases[i].words : sentence, ==,
                       cases[i].words);
      if (cases[i].square != NULL)
        g_assert_cmpstr (square, ==, cases[i].square);
    }
}

/* The numbers that a sentence lists, with "…" written out. */
static char *
list_named_numbers (const char *sentence)
{
  g_auto (GStrv) tokens = g_regex_split_simple ("[^0-9…]+", sentence, 0, 0);
  GString *list = g_string_new (NULL);
  gint64 next = 0;

  for (char **token = tokens; *token != NULL; token++)
    if (g_ascii_isdigit (**token))
      {
        gint64 last = g_ascii_strtoll (*token, NULL, 10);

        if (token == tokens || !g_str_equal (token[-1], "…"))
          next = last;
        while (next <= last)
          g_string_append_printf (list, " %" G_GINT64_FORMAT, next++);
      }
  return g_string_free (list, FALSE);
}

static char *
list_marked_numbers (const MsStage *stage, gboolean by_columns)
{
  g_autoptr (MsSquare) square = ms_stage_get_square (stage);
  int order = ms_square_get_order (square);
  GString *list = g_string_new (NULL);

  for (int i = 0; i < order * order; i++)
    {
      MsCell cell = by_columns ? (MsCell){ i % order, i / order } : ms_cell_nth (order, i);

      if (ms_stage_marks (stage, cell))
        g_string_append_printf (list, " %" G_GINT64_FORMAT,
                                ms_square_get (square, cell.row, cell.column));
    }
  return g_string_free (list, FALSE);
}

/* The last ring's top and bottom are told from left to right, and its sides downwards. */
static void
test_ring_is_told_as_it_is_filled (void)
{
  for (int order = 5; order <= LARGEST_TRIED_ORDER; order++)
    for (int from_end = 1; from_end <= 2; from_end++)
      {
        MsRecipe recipe = make_recipe (&ms_method_bordered, order);
        MsStage stage = ms_stage_nth (&recipe, ms_stage_count (&recipe) - from_end);
        g_autofree char *sentence = ms_stage_explain (&stage, MS_WORDING_NOIP);
        g_autofree char *named = list_named_numbers (sentence);
        g_autofree char *marked = list_marked_numbers (&stage, from_end == 2);

        g_assert_cmpstr (named, ==, marked);
      }
}

/* Each claim of the three sentences. */
static void
test_proof (void)
{
  g_auto (GStrv) sentences = ms_siamese_proof_explain (5);

  g_assert_true (g_str_has_suffix (sentences[2], "5 × 10 + 10 + 5 = 65."));
  for (int order = 1; order <= 39; order += 2)
    for (MsDigit digit = MS_DIGIT_HIGH; digit <= MS_DIGIT_LOW; digit++)
      {
        g_autoptr (MsSquare) digits = ms_siamese_proof_get_digits (order, digit);

        for (int i = 0; i < ms_line_count (order); i++)
          {
            MsLine line = ms_line_nth (order, i);
            guint64 seen = 0, mirrored = 0;

            for (int j = 0; j < order; j++)
              {
                MsCell cell = ms_line_get_cell (line, order, j);
                gint64 value = ms_square_get (digits, cell.row, cell.column);

                seen |= G_GUINT64_CONSTANT (1) << value;
                mirrored |= G_GUINT64_CONSTANT (1) << (order - 1 - value);
              }
            g_assert_cmphex (seen, ==,
                             i < 2 * order ? (G_GUINT64_CONSTANT (1) << order) - 1 : mirrored);
            g_assert_true (ms_line_sum (line, digits).total ==
                           ms_siamese_proof_get_digit_sum (order));
          }
      }
}

static void
add_for_each_method (const char *name, GTestDataFunc test)
{
  for (int i = 0; ms_methods[i] != NULL; i++)
    {
      g_autofree char *path = g_strdup_printf ("/stage/%s/%s", name, ms_methods[i]->id);

      g_test_add_data_func (path, ms_methods[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_method ("last", test_last_stage_is_the_square);
  add_for_each_method ("shows-its-work", test_every_stage_shows_its_work);
  add_for_each_method ("largest", test_largest_order);
  g_test_add_func ("/stage/known", test_known_stages);
  g_test_add_func ("/stage/ring", test_ring_is_told_as_it_is_filled);
  g_test_add_func ("/stage/proof", test_proof);
  return g_test_run ();
}
