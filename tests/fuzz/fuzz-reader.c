/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any bytes must give a message, or a square that gets a verdict and survives export and reading.
 */

#include "fuzz-reader.h"

#include "check/ms-report-json.h"
#include "check/ms-report.h"
#include "export/ms-export.h"
#include "read/ms-reader.h"
#include "support/ms-test-zip.h"

#define GIVEN_ORDER 3

static void
assert_round_trip (MsSquare *square)
{
  g_autoptr (GBytes) bytes =
      ms_export_to_bytes (&(MsExport){ square, &ms_format_json, TRUE }, NULL, NULL);
  g_autoptr (MsCollection) squares = ms_read_bytes (bytes, MS_READ_NO_HINTS, NULL, NULL, NULL);
  const MsSquare *again;

  g_assert_nonnull (squares);
  again = ms_collection_get_square (squares, 0);
  g_assert_cmpint (ms_square_get_denominator (again), ==, ms_square_get_denominator (square));
  for (int row = 0; row < ms_square_get_order (square); row++)
    for (int column = 0; column < ms_square_get_order (square); column++)
      g_assert_cmpint (ms_square_get (again, row, column), ==, ms_square_get (square, row, column));
}

static void
read_and_check (GBytes *bytes, int order)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) notes = NULL;
  g_autoptr (MsCollection) squares =
      ms_read_bytes (bytes, (MsReadHints){ order }, &notes, NULL, &error);
  MsSquare *square = squares != NULL ? ms_collection_get_square (squares, 0) : NULL;
  g_autoptr (MsVerdict) verdict = NULL;
  g_autofree char *text = NULL;
  g_autofree char *json = NULL;

  g_assert_true ((square == NULL) != (error == NULL));
  if (square == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return;
    }

  verdict = ms_verdict_new (
      square, ms_square_get_order (square) % 2 != 0 ? &ms_method_siamese : NULL, NULL, NULL);
  text = ms_report_to_text (verdict, (const char *const *) notes);
  json = ms_report_to_json (verdict, (const char *const *) notes);
  g_assert_true (g_utf8_validate (text, -1, NULL) && g_utf8_validate (json, -1, NULL));
  assert_round_trip (square);
}

/* A changed byte in a zip file only fails its checksum. So an input that starts with a form feed is
 * the parts of one, and the fuzzer changes their XML. */
static GBytes *
make_file (const guint8 *data, gsize size)
{
  g_autofree char *parts = NULL;

  if (size == 0 || *data != '\f')
    return g_bytes_new (data, size);
  parts = g_strndup ((const char *) data, size);
  return ms_test_zip_new (parts);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = make_file (data, size);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  read_and_check (bytes, 0);
  read_and_check (bytes, GIVEN_ORDER);
  return 0;
}
