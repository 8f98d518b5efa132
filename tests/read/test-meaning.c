/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Squares that invite a mistake, in every dress: each reads as itself or is refused, and most read.
 */

#include "core/ms-stored-square.h"
#include "export/ms-export.h"
#include "export/ms-series.h"
#include "read/ms-reader.h"
#include "support/ms-test.h"

#define SEED 816357492
#define ROUNDS 400
#define LARGEST 6

typedef enum
{
  COUNTING_UP,
  COUNTING_FROM_ZERO,
  COUNTING_DOWN,
  COUNTING_DOWNWARDS,
  FLAT_ROWS,
  FLAT_EDGES,
  SIGNED,
  LAST_ROW_ADDS_UP,
  LAST_COLUMN_ADDS_UP,
  BLANK_EDGES,
  N_KINDS,
} Kind;

typedef struct
{
  int order;
  gint64 cells[LARGEST][LARGEST];
} Grid;

typedef enum
{
  TITLE = 1 << 0,
  HEADERS = 1 << 1, /* numbers above and to the left, with an empty corner */
  LABELS = 1 << 2,
  ROW_SUMS = 1 << 3,
  COLUMN_SUMS = 1 << 4,
  NAMED_SUMS = 1 << 5,
  TWO = 1 << 6,
  LAST_NUMBERS = 1 << 7, /* of the rows, after them */
} Parts;

typedef struct
{
  const char *name;
  Parts parts;
  gboolean may_be_refused; /* for nothing marks what is around the square */
} Dress;

static const Dress dresses[] = {
  { "bare" },
  { "title", TITLE },
  { "headers", HEADERS },
  { "labels", TITLE | LABELS },
  { "row-sums", ROW_SUMS, TRUE },
  { "column-sums", COLUMN_SUMS, TRUE },
  { "sums", TITLE | ROW_SUMS | COLUMN_SUMS, TRUE },
  { "named-sums", ROW_SUMS | COLUMN_SUMS | NAMED_SUMS },
  { "numbers-last", LAST_NUMBERS, TRUE },
  { "two", TWO },
  { "two-with-titles", TWO | TITLE },
  { "two-with-labels", TWO | LABELS },
  { "two-with-headers", TWO | HEADERS },
  { "two-with-sums", TWO | ROW_SUMS, TRUE },
  { "two-with-named-sums", TWO | ROW_SUMS | COLUMN_SUMS | NAMED_SUMS },
};

static gint64
add_up (const Grid *grid, int line, gboolean is_column, int count)
{
  gint64 sum = 0;

  for (int i = 0; i < count; i++)
    {
      gint64 cell = is_column ? grid->cells[i][line] : grid->cells[line][i];

      sum += cell != MS_BLANK ? cell : 0;
    }
  return sum;
}

static gint64
pick_cell (GRand *random, Kind kind, const Grid *grid, int row, int column)
{
  int order = grid->order;
  int last = order - 1;

  if (kind == COUNTING_UP || kind == COUNTING_FROM_ZERO)
    return row * order + column + (kind == COUNTING_UP);
  if (kind == COUNTING_DOWN)
    return order * order - row * order - column;
  if (kind == COUNTING_DOWNWARDS)
    return column * order + row + 1;
  if (kind == FLAT_ROWS)
    return row + 1;
  if (kind == FLAT_EDGES && MAX (row, column) == last)
    return 1000;
  if (kind == SIGNED)
    return g_rand_int_range (random, -20, 21);
  if (kind == LAST_ROW_ADDS_UP && row == last)
    return add_up (grid, column, TRUE, last);
  if (kind == LAST_COLUMN_ADDS_UP && column == last)
    return add_up (grid, row, FALSE, last);
  if (kind == BLANK_EDGES && (row % last == 0 || column % last == 0) && g_rand_boolean (random))
    return MS_BLANK;
  return g_rand_int_range (random, 1, 100);
}

/* Adds it to @squares too. */
static Grid
make_grid (GRand *random, int order, MsCollection *squares)
{
  Kind kind = g_rand_int_range (random, 0, N_KINDS);
  MsCellStore *cells = ms_cell_store_new ();
  g_autoptr (MsSquare) square = NULL;
  Grid grid = { order };

  for (int row = 0; row < order; row++)
    for (int column = 0; column < order; column++)
      {
        grid.cells[row][column] = pick_cell (random, kind, &grid, row, column);
        ms_cell_store_append (cells, MS_NUMERAL_WHOLE (grid.cells[row][column]));
      }
  square = ms_stored_square_new_take (order, cells, NULL);
  ms_collection_add (squares, square, NULL);
  return grid;
}

static void
append_cell (GString *text, gint64 cell, const char *separator)
{
  if (cell == MS_BLANK)
    g_string_append_printf (text, "_%s", separator);
  else
    g_string_append_printf (text, "%" G_GINT64_FORMAT "%s", cell, separator);
}

static void
end_line (GString *text, const char *separator)
{
  g_string_append_c (g_string_truncate (text, text->len - strlen (separator)), '\n');
}

static void
append_grid (GString *text, const Grid *grid, Parts parts, const char *separator)
{
  int order = grid->order;

  if (parts & TITLE)
    g_string_append_printf (text, "My square of order %d\n", order);
  if (parts & HEADERS)
    {
      g_string_append (text, separator);
      for (int i = 1; i <= order; i++)
        append_cell (text, i, separator);
      end_line (text, separator);
    }
  for (int row = 0; row < order; row++)
    {
      if (parts & HEADERS)
        append_cell (text, row + 1, separator);
      if (parts & LABELS)
        g_string_append_printf (text, "Row %d: ", row + 1);
      for (int column = 0; column < order; column++)
        append_cell (text, grid->cells[row][column], separator);
      if (parts & LAST_NUMBERS)
        append_cell (text, row + 1, separator);
      if (parts & NAMED_SUMS)
        g_string_append_printf (text, "Total%s", separator);
      if (parts & ROW_SUMS)
        append_cell (text, add_up (grid, row, FALSE, order), separator);
      end_line (text, separator);
    }
  if (parts & COLUMN_SUMS)
    {
      for (int column = 0; column < order; column++)
        append_cell (text, add_up (grid, column, TRUE, order), separator);
      if (parts & NAMED_SUMS)
        g_string_append_printf (text, "Totals%s", separator);
      end_line (text, separator);
    }
  g_string_append_c (text, '\n');
}

/* Returns whether it was read. */
static gboolean
assert_reads_as (GBytes *bytes, const MsCollection *meant, gboolean may_be_refused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCollection) squares = ms_read_bytes (bytes, MS_READ_NO_HINTS, NULL, NULL, &error);
  g_autofree char *written = ms_test_collection_to_string (meant);
  g_autofree char *read =
      squares != NULL ? ms_test_collection_to_string (squares) : g_strdup (error->message);

  if (!g_str_equal (read, written) && (squares != NULL || !may_be_refused))
    {
      g_test_message ("%.*s", (int) g_bytes_get_size (bytes),
                      (const char *) g_bytes_get_data (bytes, NULL));
      g_assert_cmpstr (read, ==, written);
    }
  return squares != NULL;
}

static void
test_dress (gconstpointer data)
{
  static const char *const separators[] = { " ", ",", ";", "\t", " | " };
  const Dress *dress = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  int n_read = 0;

  for (int i = 0; i < ROUNDS; i++)
    {
      g_autoptr (MsCollection) meant = ms_collection_new (NULL);
      g_autoptr (GBytes) bytes = NULL;
      GString *text = g_string_new (NULL);
      int order = g_rand_int_range (random, 3, LARGEST + 1);

      for (int left = dress->parts & TWO ? 2 : 1; left > 0; left--)
        {
          Grid grid = make_grid (random, order, meant);

          append_grid (text, &grid, dress->parts, separators[i % G_N_ELEMENTS (separators)]);
        }
      bytes = g_string_free_to_bytes (text);
      n_read += assert_reads_as (bytes, meant, dress->may_be_refused);
    }
  /* Two kinds in ten count up in their first column too, and one of those may be either. */
  g_assert_cmpint (n_read, >, ROUNDS * (dress->parts & LAST_NUMBERS ? 8 : 9) / 10);
}

static void
test_own_format (gconstpointer format)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);

  for (int i = 0; i < ROUNDS; i++)
    {
      g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
      g_autoptr (MsCollection) meant = ms_collection_new (NULL);
      g_auto (MsSeries) series = { { .format = format, .with_sums = i % 2 }, stream };
      g_autoptr (GBytes) bytes = NULL;

      for (int left = g_rand_int_range (random, 1, 4); left > 0; left--)
        make_grid (random, g_rand_int_range (random, 2, LARGEST + 1), meant);
      g_assert_true (ms_series_add (&series, meant, NULL) && ms_series_finish (&series, NULL) &&
                     g_output_stream_close (stream, NULL, NULL));
      bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
      assert_reads_as (bytes, meant, FALSE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/meaning/dress", dresses, test_dress);
  for (int i = 0; ms_formats[i] != NULL; i++)
    if (!ms_formats[i]->is_image)
      ms_test_add_case ("/meaning/own", ms_formats[i]->id, ms_formats[i], test_own_format);
  return g_test_run ();
}
