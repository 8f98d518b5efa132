/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The frame, on the cells that a workbook's parser hands over. */

#include "read/frame/ms-layout.h"
#include "support/ms-test.h"

#define THREE "8 1 6 / 3 5 7 / 4 9 2"
#define OTHER "2 7 6 / 9 5 1 / 4 3 8"
#define PAIR "8,1,6,,2,7,6\n3,5,7,,9,5,1\n4,9,2,,4,3,8\n"
#define UNRELATED "1,2,3,,4,5,6\n7,8,9,,10,11,12\n13,14,15,,16,17,18\n"
#define FAR_ROW 70000
#define FAR_COLUMN 700

typedef struct
{
  const char *name;
  const char *rows;   /* commas part the cells, and "@" marks a date */
  const char *result; /* the squares, or a part of the refusal */
  int order;
  const char *captions; /* with " ; " between them, unless the first is the tab's name */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "bare", "8,1,6\n3,5,7\n4,9,2", THREE },
  { "framed", "Lo Shu,,@2025-01-01\n\n,A,B,C,Sum\n1,8,1,6,15\n2,3,5,7,15\n3,4,9,2,15\nSum,15,15,15", THREE },
  { "sums-set-off", "8,1,6,,15\n3,5,7,,15\n4,9,3,,16\n\n15,15,16", "8 1 6 / 3 5 7 / 4 9 3" },
  { "note-beside", "8,1,6,,Constant,15\n3,5,7\n4,9,2", THREE },
  { "two", "8,1,6\n3,5,7\n4,9,2\n\nNext\n2,7,6\n9,5,1\n4,3,8", THREE " ; 2 7 6 / 9 5 1 / 4 3 8" },
  { "names-above", "Class 3\n\nAnn\n8,1,6\n3,5,7\n4,9,2\n\nBen\n2,7,6\n9,5,1\n4,3,8", THREE " ; " OTHER, .captions = "Ann ; Ben" },
  { "names-beside", "Ann,8,1,6\n,3,5,7\n,4,9,2\n\nBen,2,7,6\n,9,5,1\n,4,3,8", THREE " ; " OTHER, .captions = "Ann ; Ben" },
  { "side-by-side", PAIR "\n" PAIR, THREE " ; " OTHER " ; " THREE " ; " OTHER },
  { "named-side-by-side", "Ann,,,,Ben\n" PAIR "Cy,,,,Di Lee\n" PAIR "\nEd\n8,1,6\n3,5,7\n4,9,2", THREE " ; " OTHER " ; " THREE " ; " OTHER " ; " THREE, .captions = "Ann ; Ben ; Cy ; Di Lee ; Ed" },
  { "names-above-a-gap", "Ann,,,,Ben\n\n" PAIR, THREE " ; " OTHER, .captions = "Ann ; Ben" },
  { "names-under", PAIR "Ann,,,,Ben\n" PAIR ",Cy,,,,Di", THREE " ; " OTHER " ; " THREE " ; " OTHER, .captions = "Ann ; Ben ; Cy ; Di" },
  { "names-under-with-a-title", "Class 3\n" PAIR "Ann,,,,Ben\n\n" PAIR "Cy,,,,Di", THREE " ; " OTHER " ; " THREE " ; " OTHER, .captions = "Ann ; Ben ; Cy ; Di" },
  { "names-above-or-under", "Class,,,,Monday\n" PAIR "Ann,,,,Ben\n" PAIR "Cy,,,,Di", THREE " ; " OTHER " ; " THREE " ; " OTHER, .captions = "Class ; Monday ; Sheet ; Sheet" },
  { "a-pupil-in-each-row", "Name,a,b,c,d,e,f,g,h,i\nAnn,8,1,6,3,5,7,4,9,2\nBen,,7,6,9,5,1,4,3", THREE " ; _ 7 6 / 9 5 1 / 4 3 _", .captions = "Ann ; Ben" },
  { "puzzles-side-by-side", "8,,,,,,6\n,5,,,9,5\n,,2,,,3", "8 _ _ / _ 5 _ / _ _ 2 ; _ _ 6 / 9 5 _ / _ 3 _" },
  { "sums-side-by-side", "8,1,6,15,,2,7,6,15\n3,5,7,15,,9,5,1,15\n4,9,2,15,,4,3,8,15\n15,15,15,,,15,15,15", THREE " ; " OTHER },
  { "corners-or-squares", UNRELATED "\n" UNRELATED, "They may also be one large square" },
  { "corners-settled", UNRELATED, "1 2 3 / 7 8 9 / 13 14 15 ; 4 5 6 / 10 11 12 / 16 17 18", 3 },
  { "no-break-space-in-labels", "8,,6,row\u00A0sum,14\n\n3,5,7,row\u00A0sum,15\n4,9,,row\u00A0sum,13", "8 _ 6 / 3 5 7 / 4 9 _" },
  { "labelled-row-left-over", "3,,23,17,Zeile,43\n\n25,15,,27,Zeile,67\n,19,33,7,Zeile,59\n31,9,11,,Zeile,51", "Sheet!AAC70005: “Zeile”" },
  { "puzzle", "8\n\n,,2", "8 _ _ / _ _ _ / _ _ 2" },
  { "dropped-edge", "8,1,6\n,5", "larger order" },
  { "dropped-edge-settled", "8,1,6\n,5", "8 1 6 / _ 5 _ / _ _ _", 3 },
  { "date", "8,1,6\n3,@2025-01-02,7\n4,9,2", "Sheet!ZZ70002 is the date “2025-01-02”" },
  { "date-first", "@2025-01-02,1,6\n3,5,7\n4,9,2", "Sheet!ZY70001 is the date" },
  { "error", "8,1,6\n3,5,7\n4,9,#REF!", "Sheet!AAA70003: “#REF!”" },
};
/* clang-format on */

static void
put_cells (MsTables *tables, const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);

  for (int i = 0; rows[i] != NULL; i++)
    {
      g_auto (GStrv) cells = g_strsplit (rows[i], ",", -1);

      for (int j = 0; cells[j] != NULL; j++)
        if (*cells[j] == '@')
          g_assert_true (
              ms_tables_put_date (tables, FAR_ROW + i, FAR_COLUMN + j, cells[j] + 1, NULL));
        else if (*cells[j] != '\0')
          g_assert_true (ms_tables_put_text (tables, FAR_ROW + i, FAR_COLUMN + j, cells[j], NULL));
    }
}

static void
test_sheet (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (MsTables) tables = ms_tables_new ();
  g_autoptr (MsCollection) squares = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *shown = NULL;
  g_auto (GStrv) captions = NULL;

  ms_tables_begin_sheet (tables, "Notes", 0);
  put_cells (tables, "Only words");
  ms_tables_begin_sheet (tables, "Sheet", 1);
  put_cells (tables, expected->rows);
  g_assert_true (ms_tables_finish (tables, MS_READ_AS_SHOWN, NULL));

  squares = ms_layout_find_squares (tables, (MsReadHints){ expected->order }, NULL, &error);
  if (squares == NULL && strstr (error->message, expected->result) != NULL)
    return;
  g_assert_no_error (error);
  shown = ms_test_collection_to_string (squares);
  g_assert_cmpstr (shown, ==, expected->result);
  captions = g_strsplit (expected->captions != NULL ? expected->captions : "Sheet", " ; ", -1);
  for (int i = 0; captions[i] != NULL; i++)
    g_assert_cmpstr (ms_collection_get_caption (squares, i), ==, captions[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/sheets", cases, test_sheet);
  return g_test_run ();
}
