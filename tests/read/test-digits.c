/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every digit of the input ends in a cell, in a caption, in something that a note names, or in a
 * refusal. */

#include "core/ms-stored-square.h"
#include "export/ms-export.h"
#include "read/ms-reader.h"
#include "support/ms-test.h"

#define SEED 1514
#define ROUNDS 1500
#define MOST_EDITS 3
#define NONZERO_DIGITS "123456789"

/* None of these does arithmetic, as "^" does, so the cells must show the input's own digits. */
static const char *const insertions[] = {
  "7",     "31 ",  " 58",   "\n4\n", "\n6 2\n",    "\n9 3 5\n", ",8",   ";2",  "\t7",
  " | 4",  " = 9", "No5 ",  " x3",   "\nDay 12\n", "4: ",       "(6)",  "[3]", " # 7",
  "\"5\"", "{2}",  ", [8]", "\n",    "\n\n",       "\n---\n",   " & 3", "x",   "-",
};

/* Zeros come and go, as in "08" and "1.0". */
static void
count_digits (const char *text, int sign, int *counts)
{
  for (const char *digit = text; (digit = strpbrk (digit, NONZERO_DIGITS)) != NULL; digit++)
    counts[*digit - '0'] += sign;
}

/* Only the rows: the digits of markup, such as a column's width, are not the writer's numbers. */
static gsize
find_rows (const char *text)
{
  static const char *const openings[] = { "<tr>", "\\hline\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (openings); i++)
    if (strstr (text, openings[i]) != NULL)
      return strstr (text, openings[i]) - text + strlen (openings[i]);
  return 0;
}

static gboolean
is_in_markup (const GString *text, gsize place)
{
  const char *tag = g_strrstr_len (text->str, (gssize) place, "<");
  const char *end = strstr (text->str, "\\end");

  return (tag != NULL && strchr (tag, '>') >= text->str + place) ||
         (end != NULL && end < text->str + place);
}

static GString *
write_square (GRand *random, const MsFormat *format)
{
  int order = g_rand_int_range (random, 2, 6);
  MsCellStore *cells = ms_cell_store_new ();
  g_autoptr (MsSquare) square = NULL;
  g_autoptr (GBytes) bytes = NULL;

  for (int i = 0; i < order * order; i++)
    ms_cell_store_append (cells, MS_NUMERAL_WHOLE (g_rand_int_range (random, 2, 100)));
  square = ms_stored_square_new_take (order, cells, NULL);
  bytes = ms_export_to_bytes (&(MsExport){ square, format }, NULL, NULL);
  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

/* Returns TRUE if it was read with nothing set aside. */
static gboolean
assert_accounted_for (const GString *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_auto (GStrv) notes = NULL;
  g_autoptr (MsCollection) squares = ms_read_bytes (bytes, MS_READ_NO_HINTS, &notes, NULL, NULL);
  g_autofree char *cells = squares != NULL ? ms_test_collection_to_string (squares) : NULL;
  g_autofree char *said = squares != NULL ? g_strjoinv (" ", notes) : NULL;
  gboolean sets_aside =
      said != NULL && (strstr (said, "set aside") != NULL || strstr (said, "as the order") != NULL);
  int missing[10] = { 0 };

  if (squares == NULL)
    return FALSE;

  count_digits (text->str + find_rows (text->str), 1, missing);
  count_digits (cells, -1, missing);
  for (int i = -1; i < ms_collection_get_length (squares); i++)
    {
      const char *words =
          i < 0 ? ms_collection_get_title (squares) : ms_collection_get_caption (squares, i);

      count_digits (words != NULL && !sets_aside ? words : "", -1, missing);
    }
  for (int digit = 1; digit <= 9; digit++)
    if (missing[digit] < 0 || (missing[digit] > 0 && !sets_aside))
      g_error ("The digit %d is not accounted for in\n%s\nwhich was read as %s", digit, text->str,
               cells);
  return !sets_aside;
}

static void
test_digits (gconstpointer format)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  int n_whole = 0;

  for (int i = 0; i < ROUNDS; i++)
    {
      g_autoptr (GString) text = write_square (random, format);
      int first = (int) find_rows (text->str);

      /* Markdown's header would be set aside every time. */
      if (format == &ms_format_markdown)
        g_string_erase (text, 0, strchr (text->str, '\n') - text->str);
      for (int edits = g_rand_int_range (random, 1, MOST_EDITS + 1); edits > 0; edits--)
        {
          int place = g_rand_int_range (random, first, (int) text->len + 1);

          if (!is_in_markup (text, place))
            g_string_insert (text, place,
                             insertions[g_rand_int_range (random, 0, G_N_ELEMENTS (insertions))]);
        }
      n_whole += assert_accounted_for (text);
    }
  g_assert_cmpint (n_whole, >, ROUNDS / 100);
}

int
main (int argc, char **argv)
{
  static const MsFormat *const formats[] = { &ms_format_text, &ms_format_csv,  &ms_format_tsv,
                                             &ms_format_json, &ms_format_html, &ms_format_markdown,
                                             &ms_format_latex };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    ms_test_add_case ("/digits", formats[i]->id, formats[i], test_digits);
  return g_test_run ();
}
