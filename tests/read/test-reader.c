/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-reader.h"
#include "support/ms-test.h"

#define THREE "8 1 6 / 3 5 7 / 4 9 2"
#define THOUSANDS "8000 1000 6000 / 3000 5000 7000 / 4000 9000 2000"

typedef struct
{
  const char *name;
  const char *text;
  const char *result; /* the square, or a part of the refusal */
  const char *note;   /* a part of one; "" for any; NULL if there must be none */
  int order;
} Case;

/* clang-format off */
static const Case readings[] = {
  { "cr", "8 1 6\r3 5 7\r4 9 2", THREE },
  { "blank-lines", "\n8 1 6\n\n3 5 7\n\n4 9 2\n\n", THREE },
  { "trailing-commas", "8,1,6,\n3,5,7,\n4,9,2,\n", THREE },
  { "trailing-tabs", "8\t1\t6\t\n3\t5\t7\t\n4\t9\t2\t\n", THREE },
  { "doubled-tabs", "8\t\t1\t\t6\n3\t\t5\t\t7\n4\t\t9\t\t2\n", THREE, "empty" },
  { "quoted", "\"8\";\"1\";\"6\"\n\"3\";\"5\";\"7\"\n\"4\";\"9\";\"2\"", THREE },
  { "comma-and-space", "8, 1, 6\n3, 5 7\n4 ,9 ,2", THREE },
  { "bars", "8|1|6\n3 | 5 | 7\n|4|9|2|", THREE },
  { "no-break-spaces", "8\u00A01\u00A06\n3\u00A05\u00A07\n4\u00A09\u00A02", THREE },
  { "latin-1", "Carr\xE9 magique\n8\xA0" "1 6\n3 5 7\n4 9 2", THREE, "line 1" },
  { "chinese", "三阶幻方：\n８、１、６\n3，5，7\n4　9　2", THREE, "line 1" },
  { "unicode-minus", "−1 –2\n+3 4", "-1 -2 / 3 4" },
  { "titles", "Order 3\nN = 3\n8 1 6\n3 5 7\n4 9 2\nMagic constant: 15", THREE, "3 lines" },
  { "title-with-numbers", "Lo Shu (3 x 3), 650 BC...\n8,1,6\n3,5,7\n4,9,2", THREE, "line 1" },
  { "title-as-wide", "My square 1\n8 1 6\n3 5 7\n4 9 2", THREE, "line 1" },
  { "comments", "% a\n8 1 6 # top\n3 5 7 // middle\n4 9 2", THREE, "3 lines" },
  { "order-then-title", "3\nThe square is\n8 1 6\n3 5 7\n4 9 2", THREE, "as the order" },
  { "order-in-a-sheet", "3,,\n8,1,6\n3,5,7\n4,9,2", THREE, "as the order" },
  { "order-one", "1\n1\n", "1", "as the order" },
  { "lone-number", "7", "7" },
  { "constant-below", "8 1 6\n3 5 7\n4 9 2\n15", THREE, "sums" },
  { "pandas", "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2", THREE, "headers" },
  { "pandas-csv", ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2", THREE, "headers" },
  { "lettered", ",A,B,C\nx,8,1,6\ny,3,5,7\nz,4,9,2", THREE, "headers" },
  { "named-rows", "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2", THREE, "headers" },
  { "numbered-rows", "1: 8 1 6\n2: 3 5 7\n3: 4 9 2", THREE, "headers" },
  { "sums-after-equals", "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15\n-----\n15 15 15", THREE, "sums" },
  { "sums-after-bar", "108 101 106 | 315\n103 105 107 | 315\n104 109 102 | 315", "108 101 106 / 103 105 107 / 104 109 102", "sums" },
  { "sums-all-round", ",,,15\n8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,15", THREE, "sums" },
  { "sums-make-a-square", "8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 45", THREE, "sums" },
  { "zeros-are-no-sums", "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0" },
  { "counting-is-no-header", "1 2 3\n4 5 6\n7 8 9", "1 2 3 / 4 5 6 / 7 8 9" },
  { "offset-in-a-sheet", ",,,\n,8,1,6\n,3,5,7\n,4,9,2", THREE, "empty" },
  { "offset-kept", ",,,\n,8,1,6\n,3,5,7\n,4,9,2", "_ _ _ _ / _ 8 1 6 / _ 3 5 7 / _ 4 9 2", NULL, 4 },
  { "whole-decimals", "8.0 1.00 6.\n3,00 5,0 7e0\n4 9 0.2E+01", THREE },
  { "decimal-commas", "0,8;0,1\n0,30;1,125", "0.8 0.1 / 0.30 1.125" },
  { "as-written", "0.80 2/4\n-7/3 5", "0.80 2/4 / -7/3 5" },
  { "noisy-doubles", "8.000000000000000444e-01 1.000000000000000056e-01\n1e+05 2.5e-1", "0.8 0.1 / 100000 0.25", "15 digits" },
  { "quoted-thousands", "\"8,000\",\"1,000\",\"6,000\"\n\"3,000\",\"5,000\",\"7,000\"\n\"4,000\",\"9,000\",\"2,000\"", THOUSANDS, "ambiguous" },
  { "spaced-thousands", "8 000;1\u202F000;6'000\n3 000;5 000;7 000\n4 000;9 000;2 000", THOUSANDS },
  { "points-group", "1.234.567;1.234\n5;6,5", "1234567 1234 / 5 6.5" },
  { "commas-group", "1,234,567\t1,234\n5\t6.125", "1234567 1234 / 5 6.125" },
  { "doubtful-point", "1.234;987\n5;6", "1.234 987 / 5 6", "ambiguous" },
  { "all-doubtful", "4.750;1.250\n1.500;4.000", "4.750 1.250 / 1.500 4", "ambiguous" },
  { "semicolons-end-rows", "108 101;\n103 105;", "108 101 / 103 105" },
  { "one-line", "8,1,6;3,5,7;4,9,2", THREE },
  { "slashes", THREE, THREE },
  { "matlab", "A = [8, 1, 6;  % top\n 3 5 7\n 4 9 2];", THREE, "" },
  { "python-rows", "[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]", THREE },
  { "tuples", "((8, 1, 6), (3, 5, 7), (4, 9, 2))", THREE },
  { "numpy-wrapped", "Out[3]: array([[8., 1.,\n  6.],\n [3., 5.,\n 7.],\n [4., 9.,\n 2.]], dtype=float32)", THREE, "" },
  { "c", "int a[3][3] = {{8,1,6},\n{3,5,7},{4,9,2}};", THREE, "" },
  { "json-object", "{\"n\": 3, \"name\": \"a [1]\", \"sums\": [[1], [2]], \"cells\": [[8,1,6],[3,5,7],[4,9,2]]}", THREE, "sums" },
  { "json-blanks", "[[null, \"7/3\"], [None, 1.125]]", "_ 7/3 / _ 1.125" },
  { "ascii-table", "+---+---+\n| 1 |   |\n+===+===+\n| 3 | 4 |\n+---+---+", "1 _ / 3 4", "" },
  { "box-table", "┌─┬─┐\n│1│2│\n├─┼─┤\n│3│4│\n└─┴─┘", "1 2 / 3 4" },
  { "markdown-without-header", "| 8 | 1 | 6 |\n|---|---|---|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |", THREE },
  { "latex-on-one-line", "$A = \\left(\\begin{array}{cc}-\\frac{1}{2}&2\\\\[2pt]3&\\square\\end{array}\\right)$", "-1/2 2 / 3 _", "" },
  { "html", "<TABLE border=1><tr><th>a<th>b<tr><td\nalign=right><b>1</b><td>&minus;2<tr><td>3<td>4</table>", "1 -2 / 3 4", "" },
  { "r-frame", "  V1 V2\n1  8  1\n2  3  5\n3  4  9\n  V3\n1  6\n2  7\n3  2", THREE, "blocks" },
  { "octave-last-column", "Columns 1 and 2:\n8 1\n3 5\n4 9\nColumn 3:\n6\n7\n2", THREE, "blocks" },
  { "r-vector", "[1] 8 1 6 3 5\n[6] 7 4 9 2", THREE, "flat" },
  { "flat-row", "8 1 6 3 5 7 4 9 2", THREE, "flat" },
  { "flat-column", "3\n8\n1\n6\n3\n5\n7\n4\n9\n2", THREE, "flat" },
  { "flat-wrapped", "8 1 6 3 5\n7 4 9 2", THREE, "flat", 3 },
  { "blanks", "_ . ?\n0 __ NA\n1 2 3", "_ _ _ / 0 _ _ / 1 2 3" },
  { "empty-cells", "8,,\n,,\n,,", "8 _ _ / _ _ _ / _ _ _" },
  { "dropped-edges", "8,1\n,5", "8 1 / _ 5", "--order" },
  { "dropped-edges-settled", "8,1\n,5", "8 1 _ / _ 5 _ / _ _ _", "Added blanks", 3 },
  { "past-32-bits", "1 2\n9223372036854775807 -2147483648", "1 2 / 9223372036854775807 -2147483648" },
};

static const Case refusals[] = {
  { "spaces", " \n\n", "empty" },
  { "prose", "Order 3 is small", "no row of numbers" },
  { "binary", "8 1\n\x01\x02", "Line 2 has bytes" },
  { "workbook", "PK\x03\x04", "CSV" },
  { "slip-first", "B 1 6\n3 5 7\n4 9 2", "Line 1, column 1: “B”" },
  { "slip-last", "8,1,6\n3,5,7\n4,9,2x", "Line 3, column 3: “2x”" },
  { "slip-with-order", "8,1,6\n3,5,7\n4,9,2x", "“2x”", NULL, 3 },
  { "spreadsheet-error", "#DIV/0!,1,6\n3,5,7\n4,9,2", "“#DIV/0!”" },
  { "accounting", "(8),(1)\n(3),(5)", "no row of numbers" },
  { "long-row", "8 1 6\n3 5 7 1\n4 9 2", "Line 2, column 4" },
  { "long-and-short", "3\n8 1 6 3\n5 7\n4 9 2", "Line" },
  { "cut-row", "8 1 6\n3 5 7\n4 9", "cut off" },
  { "cut-list", "[[8, 1, 6],\n[3, 5, 7], [4, 9, 2", "line 1 never closes" },
  { "two-by-eight", "1 2 3 4 5 6 7 8\n1 2 3 4 5 6 7 8", "2 × 8" },
  { "two-lists", "[[1,2],[3,4]]\n[[1,2],[3,4]]", "Line 2, column 1: a second square" },
  { "wrong-order", THREE, "given as 2", NULL, 2 },
  { "dropped-row", "8,1,6\n,5,", "--order" },
  { "ellipsis", "1 2 … 9\n1 2 … 9", "abbreviated" },
  { "latex-dots", "1 & \\cdots \\\\ 2 & 3", "abbreviated" },
  { "r-omitted", "[1,] 1\n [ reached getOption(\"max.print\") -- omitted 5 rows ]", "abbreviated" },
  { "spreadsheet-rounded", "1.23457E+11,2\n3,4", "rounded" },
  { "scale-factor", "1.0e+03 *\n1.0 2.0\n3.0 4.0", "rounded" },
  { "zero-denominator", "1 2 3\n1 1/0 3\n1 2 3", "“1/0”" },
  { "smallest-integer", "-9223372036854775808", "too big" },
  { "no-common-denominator", "9223372036854775807 1/2\n1 1", "64 bits" },
};
/* clang-format on */

static MsCollection *
read_text (const char *text, gsize length, int order, GStrv *notes, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);

  return ms_read_bytes (bytes, order, notes, NULL, error);
}

static void
assert_reads (const Case *reading, const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) notes = NULL;
  g_autoptr (MsCollection) squares = read_text (text, length, reading->order, &notes, &error);
  g_autofree char *shown = NULL;
  g_autofree char *all_notes = NULL;

  g_assert_no_error (error);
  g_assert_cmpint (ms_collection_get_length (squares), ==, 1);
  shown = ms_test_square_to_string (ms_collection_get_square (squares, 0));
  all_notes = g_strjoinv ("\n", notes);
  g_assert_cmpstr (shown, ==, reading->result);
  if (reading->note == NULL || strstr (all_notes, reading->note) == NULL)
    g_assert_cmpstr (all_notes, ==, reading->note != NULL ? reading->note : "");
}

/* As it stands, then as Windows saves it. */
static void
test_reading (gconstpointer data)
{
  const Case *reading = data;
  g_autoptr (GString) windows = g_string_new (reading->text);
  g_autofree char *wide = NULL;
  gsize wide_length;

  assert_reads (reading, reading->text, strlen (reading->text));
  if (!g_utf8_validate (reading->text, -1, NULL))
    return;

  g_string_replace (windows, "\n", "\r\n", 0);
  g_string_prepend (windows, "\uFEFF");
  assert_reads (reading, windows->str, windows->len);

  wide = g_convert (windows->str, -1, "UTF-16BE", "UTF-8", NULL, &wide_length, NULL);
  assert_reads (reading, wide, wide_length);
}

static void
test_refusal (gconstpointer data)
{
  const Case *refusal = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCollection) squares =
      read_text (refusal->text, strlen (refusal->text), refusal->order, NULL, &error);

  g_assert_null (squares);
  if (strstr (error->message, refusal->result) == NULL)
    g_assert_cmpstr (error->message, ==, refusal->result);
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (THREE, strlen (THREE));
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (ms_read_bytes (bytes, 0, NULL, &(MsMonitor){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/reader/reads", readings, test_reading);
  MS_TEST_ADD_TABLE ("/reader/refuses", refusals, test_refusal);
  g_test_add_func ("/reader/cancelled", test_cancelled);
  return g_test_run ();
}
