/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-verdict.h"
#include "solve/custom/ms-custom-square.h"
#include "support/ms-test.h"

static MsVerdict *
make (const MsCustomSquareRequest *request, char **note)
{
  g_autoptr (GError) error = NULL;
  g_auto (MsCustomSquare) made = { NULL };

  ms_custom_square_make (&made, request, NULL, &error);
  g_assert_no_error (error);
  *note = g_steal_pointer (&made.note);
  return ms_verdict_new (made.square, NULL, NULL, NULL);
}

static void
assert_refused (MsCustomSquareRequest request, const char *words)
{
  g_autoptr (GError) error = NULL;
  g_auto (MsCustomSquare) made = { NULL };

  g_assert_false (ms_custom_square_make (&made, &request, NULL, &error));
  g_assert_nonnull (strstr (error->message, words));
}

static int
count_flaws (const MsSquare *square)
{
  int flaws = 0;

  for (int i = 4; i < 16; i++)
    {
      gint64 value = ms_square_get (square, i / 4, i % 4);
      gboolean is_flaw = value == 0;

      for (int earlier = 0; earlier < i; earlier++)
        is_flaw |= ms_square_get (square, earlier / 4, earlier % 4) == value;
      flaws += is_flaw;
    }
  return flaws;
}

static void
test_birthdays (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_perfect = 0;

  for (int round = 0; round < 400; round++)
    {
      int year = g_rand_int_range (random, 1950, 2026);
      int month = g_rand_int_range (random, 1, 13);
      int day = g_rand_int_range (random, 1, 29);
      g_autofree char *date = g_strdup_printf ("%d-%02d-%02d", year, month, day);
      g_autofree char *note = NULL;
      g_autoptr (MsVerdict) verdict = make (&(MsCustomSquareRequest){ date }, &note);
      const MsSquare *square = verdict->square;
      gboolean has_quadrants =
          ms_square_get (square, 1, 0) + ms_square_get (square, 1, 1) == year / 100 + year % 100;

      g_assert_true (ms_verdict_holds (verdict, MS_PROPERTY_MAGIC));
      g_assert_cmpint (ms_square_get (square, 0, 0), ==, day);
      g_assert_cmpint (ms_square_get (square, 0, 3), ==, year % 100);
      g_assert_cmpint (ms_square_get_smallest (square), >=, 0);
      g_assert_cmpint (count_flaws (square) > 0, ==, strstr (note, "too little room") != NULL);
      g_assert_cmpint (has_quadrants, ==, strstr (note, "do not") == NULL);
      n_perfect += has_quadrants && count_flaws (square) == 0;
    }
  g_assert_cmpint (n_perfect, >, 370);
}

static void
test_cramped_birthdays (void)
{
  static const char *const rows[] = { "1 1 20 0", "0 0 0 0", "99 0 0 99", "2000年1月1日" };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *note = NULL;
      g_autoptr (MsVerdict) verdict = make (&(MsCustomSquareRequest){ rows[i] }, &note);

      g_assert_true (ms_verdict_holds (verdict, MS_PROPERTY_MAGIC));
      g_assert_cmpint (ms_square_get_smallest (verdict->square), ==, 0);
    }
  assert_refused ((MsCustomSquareRequest){ "01/02/24" }, "year in full");
  assert_refused ((MsCustomSquareRequest){ "2023-02-29" }, "no such day");
  assert_refused ((MsCustomSquareRequest){ "1 2 3 4 5" }, "not a date");
}

static void
test_sums (void)
{
  for (int order = 4; order <= 7; order++)
    for (int sum = 2026; sum < 2026 + order; sum++)
      {
        g_autofree char *text = g_strdup_printf ("%d", sum);
        g_autofree char *note = NULL;
        g_autoptr (MsVerdict) verdict =
            make (&(MsCustomSquareRequest){ .sum = text, .order = order }, &note);
        gboolean is_consecutive = (sum - order * (order * order + 1) / 2) % order == 0;

        g_assert_true (ms_verdict_holds (verdict, MS_PROPERTY_MAGIC) &&
                       verdict->sums->constant == sum);
        g_assert_cmpuint (verdict->census.repeated->len, ==, 0);
        g_assert_cmpint (ms_square_get_largest (verdict->square) -
                             ms_square_get_smallest (verdict->square),
                         ==, order * order - is_consecutive);
      }
  assert_refused ((MsCustomSquareRequest){ .sum = "2026", .order = 3 }, "2025 or 2028");
  assert_refused ((MsCustomSquareRequest){ .sum = "10", .order = 2 }, "order 2");
}

static void
test_famous_squares (void)
{
  static const MsProperty claims[] = { MS_PROPERTY_NORMAL,       MS_PROPERTY_ASSOCIATIVE,
                                       MS_PROPERTY_MOST_PERFECT, MS_PROPERTY_FRANKLIN,
                                       MS_PROPERTY_MAGIC,        MS_PROPERTY_MAGIC,
                                       MS_PROPERTY_BIMAGIC,      MS_PROPERTY_MAGIC };

  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++)
    for (MsOrientation orientation = 0; orientation < MS_N_ORIENTATIONS; orientation++)
      {
        g_autoptr (MsSquare) square = ms_famous_build (ms_famous_nth ((int) i));
        g_autoptr (MsSquare) turned = ms_orientation_apply (orientation, square);
        g_autoptr (MsVerdict) verdict = ms_verdict_new (turned, NULL, NULL, NULL);

        g_assert_true (ms_verdict_holds (verdict, claims[i]));
        g_assert_cmpint (ms_verdict_holds (verdict, MS_PROPERTY_FRANKLIN), ==,
                         claims[i] == MS_PROPERTY_FRANKLIN);
        g_assert_true (verdict->famous == ms_famous_nth ((int) i));
        g_assert_cmpint (verdict->famous_orientation, ==, orientation);
        if (g_str_equal (verdict->famous->id, "durer"))
          g_assert_cmpint (verdict->frenicle_number, ==, 175);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/custom-square/birthdays", test_birthdays);
  g_test_add_func ("/custom-square/cramped-birthdays", test_cramped_birthdays);
  g_test_add_func ("/custom-square/sums", test_sums);
  g_test_add_func ("/custom-square/famous", test_famous_squares);
  return g_test_run ();
}
