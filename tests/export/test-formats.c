/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-error.h"
#include "core/ms-order.h"
#include "export/ms-export.h"
#include "support/ms-test.h"

#define LO_SHU "8 1 6 / 3 5 7 / 4 9 2"
/* Every line has its own sum, so none can be copied from another or from a formula. */
#define NOT_MAGIC "1 2 / 4 8"

typedef struct
{
  const char *name;
  const MsFormat *format;
  const char *square;
  gint64 denominator;
  gboolean with_sums;
  const char *expected;
} OutputCase;

static const OutputCase output_cases[] = {
  { "text", &ms_format_text, LO_SHU, 1, FALSE, "8 1 6\n3 5 7\n4 9 2\n" },
  { "csv", &ms_format_csv, LO_SHU, 1, FALSE, "8,1,6\r\n3,5,7\r\n4,9,2\r\n" },
  { "tsv", &ms_format_tsv, LO_SHU, 1, FALSE, "8\t1\t6\n3\t5\t7\n4\t9\t2\n" },
  { "one-cell", &ms_format_text, "1", 1, FALSE, "1\n" },
  { "text-blanks", &ms_format_text, "_ -1 / 2 _", 1, FALSE, "_ -1\n2 _\n" },
  { "csv-blanks", &ms_format_csv, "_ -1 5 / 2 _ 7 / 9 4 _", 1, FALSE, ",-1,5\r\n2,,7\r\n9,4,\r\n" },
  { "csv-too-few-for-a-puzzle", &ms_format_csv, "_ -1 / 2 _", 1, FALSE,
    ",-1\r\n2,\r\n# every number is a cell as written\r\n" },
  { "fractions", &ms_format_text, "2 3 / 6 -9", 6, FALSE, "1/3 0.5\n1 -1.5\n" },
  { "text-sums", &ms_format_text, NOT_MAGIC, 1, TRUE,
    "1 2 | row sum: 3\n"
    "4 8 | row sum: 12\n"
    "5 10 | column sums\n"
    "diagonal sum: 9\n"
    "anti-diagonal sum: 6\n" },
  { "csv-sums", &ms_format_csv, NOT_MAGIC, 1, TRUE,
    "1,2,row sum,3\r\n"
    "4,8,row sum,12\r\n"
    "5,10,column sums,\r\n"
    ",,diagonal sum,9\r\n"
    ",,anti-diagonal sum,6\r\n" },
};

static GBytes *
export_to_bytes (const MsExport *export)
{
  g_autoptr (GError) error = NULL;
  GBytes *bytes = ms_export_to_bytes (export, NULL, &error);

  g_assert_no_error (error);
  return bytes;
}

static void
test_output (gconstpointer data)
{
  const OutputCase *test = data;
  g_autoptr (MsSquare) square = ms_test_square_new_over (test->square, test->denominator);
  g_autoptr (GBytes) bytes = export_to_bytes (&(MsExport){ square, test->format, test->with_sums });
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==, test->expected);
}

static void
test_measure (gconstpointer format)
{
  /* On both sides of a new digit, of a run's length and of the buffer's size. */
  static const int orders[] = { 1, 3, 5, 9, 11, 31, 33, 99, 101, 315, 317, 511, 513, 1025 };

  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    for (int with_sums = FALSE; with_sums <= TRUE; with_sums++)
      {
        g_autoptr (MsSquare) square = ms_test_siamese_new (orders[i]);
        MsExport export = { square, format, with_sums };
        g_autoptr (GBytes) bytes = export_to_bytes (&export);

        g_assert_cmpuint (export.format->measure (&export), ==, g_bytes_get_size (bytes));
      }
}

static void
test_measure_largest (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (MS_ORDER_MAX);
  /* Each cell as 12 digits and a separator, less one for each of 10, 100, … that it is below. */
  guint64 expected = G_GUINT64_CONSTANT (999998000001) * 13 - (111111111110 - 11);

  g_assert_cmpuint (ms_format_text.measure (&(MsExport){ square, &ms_format_text }), ==, expected);
}

typedef struct
{
  const char *name;
  const MsFormat *preferred;
  const MsFormat *expected;
} NameCase;

static const NameCase name_cases[] = {
  { "square.csv", &ms_format_text, &ms_format_csv },
  { "SQUARE.TXT", &ms_format_csv, &ms_format_text },
  { "square.csv.tsv", &ms_format_text, &ms_format_tsv },
  { "square.dat", &ms_format_csv, &ms_format_csv },
  { "csv", &ms_format_text, &ms_format_text },
};

static void
test_format_for_name (gconstpointer data)
{
  const NameCase *test = data;

  g_assert_cmpstr (ms_format_for_name (test->name, test->preferred)->id, ==, test->expected->id);
}

static void
test_suggested_name (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (5);
  g_autofree char *name = ms_export_suggest_name (&(MsExport){ square, &ms_format_csv });

  g_assert_cmpstr (name, ==, "magic-square-5.csv");
}

typedef struct
{
  const char *name;
  const MsFormat *format;
  int order;
  gboolean with_sums;
  gboolean has_note;
} NoteCase;

static const NoteCase note_cases[] = {
  { "fits", &ms_format_csv, 16383, FALSE, FALSE },
  { "too-wide", &ms_format_csv, 16385, FALSE, TRUE },
  { "too-wide-with-sums", &ms_format_csv, 16383, TRUE, TRUE },
  { "text", &ms_format_text, 16385, FALSE, FALSE },
};

static void
test_note (gconstpointer data)
{
  const NoteCase *test = data;
  g_autoptr (MsSquare) square = ms_test_siamese_new (test->order);
  g_autofree char *note = ms_export_get_note (&(MsExport){ square, test->format, test->with_sums });

  g_assert_cmpint (note != NULL, ==, test->has_note);
}

typedef struct
{
  const char *name;
  const MsFormat *format;
  const char *square;
  gint64 denominator;
  gboolean with_sums;
  const char *words; /* in the note, or NULL for none */
} AdviceCase;

#define FIFTEEN_NINES "999999999999999"
#define PAST_DOUBLES "9007199254740993"

static const AdviceCase advice_cases[] = {
  { "csv-fraction", &ms_format_csv, "3 1 / 2 4", 3, FALSE, NULL },
  { "tsv-fraction", &ms_format_tsv, "3 _ / 2 4", 3, FALSE, NULL },
  { "json-fraction", &ms_format_json, "1", 3, FALSE, NULL },
  { "text-fraction", &ms_format_text, "1", 3, FALSE, NULL },
  { "decimals", &ms_format_csv, "1 2 / 3 4", 8, TRUE, NULL },
  { "fifteen-digits", &ms_format_csv, FIFTEEN_NINES " 1 / 2 3", 1, FALSE, NULL },
  { "long-sum", &ms_format_csv, "1 2 / 3 " FIFTEEN_NINES, 1, TRUE, "would round" },
  { "long-negative", &ms_format_json, "1 2 / 3 -" PAST_DOUBLES, 1, FALSE, "would round" },
  { "long-decimal", &ms_format_tsv, PAST_DOUBLES, 100, FALSE, "would round" },
  { "workbook-fraction", &ms_format_xlsx, "3 1 / 2 4", 3, TRUE, NULL },
  { "workbook-long", &ms_format_xlsx, PAST_DOUBLES, 1, FALSE, "written as text" },
  { "workbook-long-sum", &ms_format_xlsx, "1 2 / 3 " FIFTEEN_NINES, 1, TRUE, "not formulas" },
};

static void
test_advice (gconstpointer data)
{
  const AdviceCase *test = data;
  g_autoptr (MsSquare) square = ms_test_square_new_over (test->square, test->denominator);
  g_autofree char *note = ms_export_get_note (&(MsExport){ square, test->format, test->with_sums });

  if (test->words == NULL)
    g_assert_cmpstr (note, ==, NULL);
  else
    g_assert_nonnull (strstr (note, test->words));
}

static void
test_largest_order (void)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (101);
  g_autoptr (GError) error = NULL;

  g_assert_null (ms_export_to_bytes (&(MsExport){ square, &ms_format_pdf }, NULL, &error));
  g_assert_error (error, MS_ERROR, MS_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/formats/output", output_cases, test_output);
  MS_TEST_ADD_TABLE ("/formats/for-name", name_cases, test_format_for_name);
  MS_TEST_ADD_TABLE ("/formats/note", note_cases, test_note);
  MS_TEST_ADD_TABLE ("/formats/advice", advice_cases, test_advice);
  g_test_add_data_func ("/formats/measure/text", &ms_format_text, test_measure);
  g_test_add_data_func ("/formats/measure/csv", &ms_format_csv, test_measure);
  g_test_add_data_func ("/formats/measure/tsv", &ms_format_tsv, test_measure);
  g_test_add_func ("/formats/measure/largest", test_measure_largest);
  g_test_add_func ("/formats/suggested-name", test_suggested_name);
  g_test_add_func ("/formats/largest-order", test_largest_order);
  return g_test_run ();
}
