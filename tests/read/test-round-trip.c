/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Export, then read: the same square, in every text format, with and without sums. */

#include "core/ms-method.h"
#include "core/ms-stored-square.h"
#include "export/ms-export.h"
#include "export/ms-lookalike.h"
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
  g_autoptr (MsCollection) squares = ms_read_bytes (bytes, MS_READ_NO_HINTS, NULL, NULL, &error);
  g_autofree char *written = export->squares != NULL
                                 ? ms_test_collection_to_string (export->squares)
                                 : ms_test_square_to_string (export->square);
  g_autofree char *read =
      squares != NULL ? ms_test_collection_to_string (squares) : g_strdup (error->message);

  if (!g_str_equal (read, written) && !export->format->is_binary)
    g_test_message ("%.*s", (int) g_bytes_get_size (bytes),
                    (const char *) g_bytes_get_data (bytes, NULL));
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

typedef enum
{
  EDGE_SUMS,
  EDGE_STALE_SUMS,
  EDGE_TARGET,
  EDGE_NUMBERS,
  EDGE_LETTERS,
  EDGE_ONE_LETTER,
  EDGE_BLANK,
  EDGE_CELLS,
  N_EDGES,
} Edge;

/* What stands beside the line at @index, whose cells add up to @sum. */
static char *
write_edge (Edge edge, int index, int sum)
{
  if (edge == EDGE_LETTERS || edge == EDGE_ONE_LETTER)
    return g_strdup_printf ("%c", edge == EDGE_LETTERS ? 'a' + index : 'x');
  if (edge == EDGE_BLANK)
    return g_strdup ("");
  if (edge == EDGE_NUMBERS || edge == EDGE_TARGET)
    return g_strdup_printf ("%d", edge == EDGE_NUMBERS ? index + 1 : 15);
  return g_strdup_printf ("%d", edge == EDGE_CELLS ? sum * 7 % 23
                                                   : sum + (edge == EDGE_STALE_SUMS && index == 1));
}

/* A square of order 3, magic or not, with edges that look like its headers or sums. */
static MsSquare *
make_framed (GRand *random)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  int inner[] = { 8, 1, 6, 3, 5, 7, 4, 9, 2 };
  gboolean is_magic = g_rand_boolean (random);
  gboolean is_puzzle = g_rand_int_range (random, 0, 4) == 0;
  gboolean has_only_sums = g_rand_int_range (random, 0, 4) == 0;
  int order = g_rand_int_range (random, 4, 6);
  int top = order == 5 ? 1 : g_rand_boolean (random);
  int left = g_rand_boolean (random);
  Edge rows[5], columns[5];
  int sums[2][3] = { 0 };

  for (int i = 0; i < 9; i++)
    {
      inner[i] = is_magic ? inner[i] : g_rand_int_range (random, 1, 30);
      inner[i] *= !is_puzzle || g_rand_boolean (random);
      sums[0][i / 3] += inner[i];
      sums[1][i % 3] += inner[i];
    }
  for (int i = 0; i < order; i++)
    {
      rows[i] = has_only_sums ? EDGE_SUMS : g_rand_int_range (random, 0, N_EDGES);
      columns[i] = has_only_sums ? EDGE_SUMS : g_rand_int_range (random, 0, N_EDGES);
    }

  for (int i = 0; i < order * order; i++)
    {
      int row = i / order - top;
      int column = i % order - left;
      gboolean is_level = row >= 0 && row < 3;
      gboolean is_plumb = column >= 0 && column < 3;

      if (is_level && is_plumb)
        g_ptr_array_add (texts, write_edge (inner[3 * row + column] > 0 ? EDGE_SUMS : EDGE_BLANK, 0,
                                            inner[3 * row + column]));
      else if (is_level)
        g_ptr_array_add (texts, write_edge (columns[i % order], row, sums[0][row]));
      else if (is_plumb)
        g_ptr_array_add (texts, write_edge (rows[i / order], column, sums[1][column]));
      else
        g_ptr_array_add (texts, g_strdup (g_rand_boolean (random) ? "" : "15"));
    }
  return ms_stored_square_new_from_strv (order, (const char *const *) texts->pdata);
}

/* Of a few cells that may pass for thousands, an order, or digits that ran together. */
static MsSquare *
make_spelled (GRand *random)
{
  static const char *const cells[] = { "1.001", "1.002", "1.625",     "-2.125", "",   "1",
                                       "3",     "4",     "816357492", "200",    "600" };
  const char *texts[3 * 3 + 1] = { NULL };
  int order = g_rand_int_range (random, 1, 4);
  int choices = g_rand_int_range (random, 2, G_N_ELEMENTS (cells) + 1);

  for (int i = 0; i < order * order; i++)
    texts[i] = cells[g_rand_int_range (random, 0, choices)];
  if (order == 1 && *texts[0] == '\0')
    texts[0] = "1632135101189";
  return ms_stored_square_new_from_strv (order, texts);
}

static void
test_lookalikes (gconstpointer format)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < ROUNDS; i++)
    {
      g_autoptr (MsCollection) squares = ms_collection_new (NULL);

      for (int left = g_rand_boolean (random) ? 1 : 3; left > 0; left--)
        {
          g_autoptr (MsSquare) square = i % 3 > 0 ? make_framed (random) : make_spelled (random);

          ms_collection_add (squares, square, NULL);
        }
      assert_round_trip (&(MsExport){ ms_collection_get_square (squares, 0), format, i % 5 == 0,
                                      .squares = squares });
    }
}

/* So the contest's output is its rows and nothing else. */
static void
test_built_squares_need_no_comment (void)
{
  for (int i = 0; ms_methods[i] != NULL; i++)
    for (int order = 1; order <= 99; order++)
      if (ms_methods[i]->takes (order))
        {
          g_autoptr (MsSquare) square = ms_method_build (ms_methods[i], order, NULL);

          g_assert_false (ms_export_is_lookalike (&(MsExport){ square, &ms_format_csv }, TRUE));
        }
}

static const char *
get_second_caption (const MsFormat *format)
{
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
      again = ms_read_bytes (bytes, MS_READ_NO_HINTS, NULL, NULL, &error);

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
        ms_test_add_case ("/round-trip/lookalikes", ms_formats[i]->id, ms_formats[i],
                          test_lookalikes);
        ms_test_add_case ("/round-trip/series", ms_formats[i]->id, ms_formats[i],
                          test_random_series);
      }
  g_test_add_func ("/round-trip/built", test_built_squares_need_no_comment);
  g_test_add_func ("/round-trip/long-rows", test_long_rows);
  return g_test_run ();
}
