/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Export, then read: the same square, in every text format, with and without sums. */

#include "core/ms-stored-square.h"
#include "export/ms-export.h"
#include "read/ms-reader.h"
#include "support/ms-test.h"

#define SEED 20151107
#define ROUNDS 400
#define LARGEST_ORDER 9
/* Its rows are longer than the reader's batches, and its text than its buffer. */
#define LONG_ORDER 1101

typedef enum
{
  KIND_SMALL,
  KIND_HUGE,
  KIND_DECIMAL,
  KIND_FRACTION,
  N_KINDS,
} Kind;

static MsNumeral
pick_numeral (GRand *random, Kind kind)
{
  static const gint64 powers[] = { 10, 100, 1000 };
  gint64 value = g_rand_int_range (random, -2000, 20000);

  if (kind == KIND_HUGE)
    return MS_NUMERAL_WHOLE (
        (gint64) ((guint64) g_rand_int (random) << 32 | g_rand_int (random) | 1) >>
        g_rand_int_range (random, 0, 60));
  if (kind == KIND_DECIMAL && value % 10 != 0)
    return (MsNumeral){ value, powers[g_rand_int_range (random, 0, 3)], FALSE };
  if (kind == KIND_FRACTION && value % 3 != 0)
    return (MsNumeral){ value, g_rand_int_range (random, 2, 13), TRUE };
  return MS_NUMERAL_WHOLE (value);
}

static MsSquare *
make_square (GRand *random)
{
  int order = g_rand_int_range (random, 1, LARGEST_ORDER + 1);
  Kind kind = g_rand_int_range (random, 0, N_KINDS);
  double blank_share = order > 1 && g_rand_boolean (random) ? g_rand_double (random) : 0;
  MsCellStore *cells = ms_cell_store_new ();

  for (int i = 0; i < order * order; i++)
    ms_cell_store_append (cells, g_rand_double (random) < blank_share
                                     ? MS_NUMERAL_WHOLE (MS_BLANK)
                                     : pick_numeral (random, kind));
  return ms_stored_square_new_take (order, cells, NULL);
}

static void
assert_round_trip (const MsExport *export)
{
  g_autoptr (GBytes) bytes = ms_export_to_bytes (export, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCollection) squares = ms_read_bytes (bytes, 0, NULL, NULL, &error);
  g_autofree char *written = ms_test_square_to_string (export->square);
  g_autofree char *read = squares != NULL
                              ? ms_test_square_to_string (ms_collection_get_square (squares, 0))
                              : g_strdup (error->message);

  g_assert_cmpstr (read, ==, written);
}

static void
test_random_squares (gconstpointer format)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < ROUNDS; i++)
    {
      g_autoptr (MsSquare) square = make_square (random);

      assert_round_trip (&(MsExport){ square, format, FALSE });
      assert_round_trip (&(MsExport){ square, format, TRUE });
    }
}

static void
test_long_rows (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (LONG_ORDER);

  assert_round_trip (&(MsExport){ square, &ms_format_csv });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int i = 0; ms_formats[i] != NULL; i++)
    if (!ms_formats[i]->is_image && !ms_formats[i]->is_binary)
      ms_test_add_case ("/round-trip", ms_formats[i]->id, ms_formats[i], test_random_squares);
  g_test_add_func ("/round-trip/long-rows", test_long_rows);
  return g_test_run ();
}
