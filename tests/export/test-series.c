/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-method.h"
#include "export/ms-preview.h"
#include "export/ms-series.h"
#include "support/ms-test.h"

typedef struct
{
  const char *name;
  const MsFormat *format;
  const char *expected;
} Case;

static const Case cases[] = {
  { "text", &ms_format_text, "7\n\n8\n\n9\n" },
  { "json", &ms_format_json, "[\n[\n  [7]\n]\n,\n[\n  [8]\n]\n,\n[\n  [9]\n]\n]\n" },
  { "markdown", &ms_format_markdown,
    "Title\n\nSeven\n\n| 1 |\n|--:|\n| 7 |\n\n| 1 |\n|--:|\n| 8 |\n\n"
    "Nine\n\n| 1 |\n|--:|\n| 9 |\n" },
};

static void
add (MsCollection *collection, const char *rows, const char *caption)
{
  g_autoptr (MsSquare) square = ms_test_square_new (rows);

  ms_collection_add (collection, square, caption);
}

/* Parts join as if they were one collection, and words appear where the format has them. */
static void
test_parts (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  g_autoptr (MsCollection) first = ms_collection_new ("Title");
  g_autoptr (MsCollection) empty = ms_collection_new (NULL);
  g_autoptr (MsCollection) last = ms_collection_new (NULL);
  MsSeries series = { { .format = row->format }, stream };

  add (first, "7", "Seven");
  add (first, "8", NULL);
  add (last, "9", "Nine");
  g_assert_true (ms_series_add (&series, first, NULL));
  g_assert_true (ms_series_add (&series, empty, NULL));
  g_assert_true (ms_series_add (&series, last, NULL));
  g_assert_true (ms_series_finish (&series, NULL));

  g_assert_true (g_output_stream_write_all (stream, "", 1, NULL, NULL, NULL));
  g_assert_cmpstr (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (stream)), ==,
                   row->expected);
}

static void
test_preview_measures_every_square (void)
{
  g_autoptr (MsSquare) square = ms_method_build (&ms_method_siamese, 501, NULL);
  g_autoptr (MsCollection) squares = ms_collection_new (NULL);
  MsExport one = { square, &ms_format_text };
  MsExport all = { square, &ms_format_text, .squares = squares };
  g_autoptr (MsPreview) preview = NULL;

  for (int i = 0; i < 3; i++)
    ms_collection_add (squares, square, NULL);
  preview = ms_preview_new (&all, NULL, NULL);
  g_assert_false (preview->size_is_exact);
  g_assert_cmpuint (preview->size, ==, 3 * ms_format_text.measure (&one));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/series/parts", cases, test_parts);
  g_test_add_func ("/series/preview", test_preview_measures_every_square);
  return g_test_run ();
}
