/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Export, then read: the same square, in every text format, with and without sums. */

#include "core/ms-stored-square.h"
#include "export/ms-export.h"
#include "export/ms-series.h"
#include "read/ms-reader.h"
#include "support/ms-test.h"

#define SEED 20151107
#define ROUNDS 1000
#define MOST_IN_SERIES 4
#define CAPTION "Puzzle 2: use 1, 2, 3 and 50% of $8 (easy)"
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
make_square (GRand *random, int smallest_order)
{
  int order = g_rand_int_range (random, smallest_order, LARGEST_ORDER + 1);
  /* A blank row and a blank column, which are often at an edge. */
  int blank_line = g_rand_boolean (random) ? g_rand_int_range (random, 0, order) : -1;
  Kind kind = g_rand_int_range (random, 0, N_KINDS);
  double blank_share = order > 1 && g_rand_boolean (random) ? g_rand_double (random) : 0;
  MsCellStore *cells = ms_cell_store_new ();

  for (int i = 0; i < order * order; i++)
    ms_cell_store_append (cells, g_rand_double (random) < blank_share || i / order == blank_line ||
                                         i % order == blank_line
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
  g_autofree char *read =
      squares != NULL ? ms_test_collection_to_string (squares) : g_strdup (error->message);

  g_assert_cmpstr (read, ==, written);
}

static void
test_random_squares (gconstpointer format)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < ROUNDS; i++)
    {
      g_autoptr (MsSquare) square = make_square (random, 1);

      assert_round_trip (&(MsExport){ square, format, FALSE });
      assert_round_trip (&(MsExport){ square, format, TRUE });
    }
}

/* In a workbook it is the name of the sheet. */
static const char *
get_second_caption (const MsFormat *format)
{
  if (format->binding != NULL)
    return "Puzzle 2  use 1, 2, 3 and 5 (2)"; /* as the name of a sheet can hold it */
  return format->make_paragraph != NULL ? CAPTION : NULL;
}

static void
test_random_series (gconstpointer format)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < ROUNDS / MOST_IN_SERIES; i++)
    {
      g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
      g_autoptr (MsCollection) squares = ms_collection_new ("Sheet 7: 1, 2 & <3>");
      g_auto (MsSeries) series = { { .format = format, .with_sums = i % 2 }, stream };
      g_autoptr (MsCollection) again = NULL;
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_autofree char *written = NULL;
      g_autofree char *read = NULL;

      for (int j = g_rand_int_range (random, 2, MOST_IN_SERIES + 1); j > 0; j--)
        {
          g_autoptr (MsSquare) square = make_square (random, 2);

          ms_collection_add (squares, square, CAPTION);
        }
      g_assert_true (ms_series_add (&series, squares, NULL) && ms_series_finish (&series, NULL) &&
                     g_output_stream_close (stream, NULL, NULL));
      bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
      again = ms_read_bytes (bytes, 0, NULL, NULL, &error);

      written = ms_test_collection_to_string (squares);
      read = again != NULL ? ms_test_collection_to_string (again) : g_strdup (error->message);
      g_assert_cmpstr (read, ==, written);
      g_assert_cmpstr (ms_collection_get_caption (again, 1), ==, get_second_caption (format));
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
    if (!ms_formats[i]->is_image)
      {
        ms_test_add_case ("/round-trip", ms_formats[i]->id, ms_formats[i], test_random_squares);
        ms_test_add_case ("/round-trip/series", ms_formats[i]->id, ms_formats[i],
                          test_random_series);
      }
  g_test_add_func ("/round-trip/long-rows", test_long_rows);
  return g_test_run ();
}
