/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-digits.h"

static void
assert_like_printf (gint64 value)
{
  /* On the heap and no larger than promised, so that ASan sees an overrun. */
  g_autofree char *text = g_malloc (MS_DIGITS_ROOM);
  g_autofree char *expected = g_strdup_printf ("%" G_GINT64_FORMAT ",", value);

  *ms_digits_append_all (text, &value, 1, ',') = '\0';
  g_assert_cmpstr (text, ==, expected);
}

static void
test_boundaries (void)
{
  gint64 power = 1;

  for (int digits = 1; digits <= 18; digits++)
    {
      power *= 10;
      for (int offset = -10; offset <= 10; offset++)
        {
          assert_like_printf (power + offset);
          assert_like_printf (-power - offset);
        }
    }
  assert_like_printf (G_MAXINT64);
  assert_like_printf (-G_MAXINT64);
}

static void
test_random (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 50000; i++)
    {
      guint64 bits = (guint64) g_rand_int (random) << 32;
      gint64 magnitude = (gint64) ((bits | g_rand_int (random)) >> (1 + i % 63));

      assert_like_printf (g_rand_boolean (random) ? magnitude : -magnitude);
    }
}

/* Runs of short numbers take a faster way, which a long or negative one must interrupt. */
static void
test_runs (void)
{
  static const gint64 strangers[] = { 0, -12345678, 9999, 10000, 99999999, 100000000, 4307312974 };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  for (int round = 0; round < 4000; round++)
    {
      static const int powers[] = { 1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000 };
      int smallest = powers[round % G_N_ELEMENTS (powers)];
      int count = g_rand_int_range (random, 1, 200);
      g_autofree gint64 *values = g_new (gint64, count);
      g_autofree char *text = g_malloc (count * MS_DIGITS_ROOM);
      g_autoptr (GString) expected = g_string_new (NULL);

      for (int i = 0; i < count; i++)
        {
          gsize choice = g_rand_int_range (random, 0, 400);

          values[i] = choice < G_N_ELEMENTS (strangers)
                          ? strangers[choice]
                          : g_rand_int_range (random, smallest, smallest * 10);
          g_string_append_printf (expected, "%" G_GINT64_FORMAT " ", values[i]);
        }
      *ms_digits_append_all (text, values, count, ' ') = '\0';
      g_assert_cmpstr (text, ==, expected->str);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/digits/boundaries", test_boundaries);
  g_test_add_func ("/digits/random", test_random);
  g_test_add_func ("/digits/runs", test_runs);
  return g_test_run ();
}
