/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Workbooks in the forms that programs write, cut down to the XML that matters. */

#include "core/ms-error.h"
#include "read/ms-reader.h"
#include "support/ms-test-zip.h"
#include "support/ms-test.h"

#define LINK(id, type, target) "<Relationship Id='" id "' Type='x/" type "' Target='" target "'/>"
#define LINKS(path, links) "\f" path "\n<Relationships>" links "</Relationships>"
#define PACKAGE(book) LINKS ("_rels/.rels", LINK ("1", "officeDocument", book))

/* Styles 1 to 3 are built in: a fraction, a date and a percentage. Style 4 has @code. */
#define XLSX_WITH(settings, code, strings, rows)                                                   \
  PACKAGE ("xl/book.xml")                                                                          \
  "\fxl/one.xml\n<worksheet><sheetData>" rows "</sheetData></worksheet>"                           \
  "\fxl/book.xml\n<workbook>" settings "<sheet name='Q&amp;A' id='a'/><sheet name='Chart' "        \
  "id='d'/></workbook>"                                                                            \
  "\fxl/texts.xml\n<sst>" strings "</sst>"                                                         \
  "\fxl/looks.xml\n<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" code "'/></numFmts>"  \
  "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='12'/>"              \
  "<xf numFmtId='14'/><xf numFmtId='9'/><xf "                                                      \
  "numFmtId='164'/></cellXfs></styleSheet>" LINKS (                                                \
      "xl/_rels/book.xml.rels",                                                                    \
      LINK ("a", "worksheet", "/xl/one.xml") LINK ("b", "sharedStrings", "texts.xml")              \
          LINK ("c", "styles", "../xl/looks.xml") LINK ("d", "chartsheet", "chart.xml"))

#define CELL(value) "<c><v>" value "</v></c>"
/* The square 1 2 / 4 x, of which a case gives the last cell. */
#define XLSX_ROWS(last) "<row>" CELL ("1") CELL ("2") "</row><row>" CELL ("4") last "</row>"
#define XLSX(last) XLSX_WITH ("", "0", "", XLSX_ROWS (last))
#define XLSX_AS(code, value) XLSX_WITH ("", code, "", XLSX_ROWS ("<c s='4'><v>" value "</v></c>"))
#define XLSX_SHARED(string)                                                                        \
  XLSX_WITH ("", "0", "<si/><si>" string "</si>", XLSX_ROWS ("<c t='s'><v>1</v></c>"))

#define MANIFEST "\fMETA-INF/manifest.xml\n<manifest/>"
#define ODS_SHEET(rows)                                                                            \
  MANIFEST "\fstyles.xml\n<styles><number-style name='N'><fraction min-integer-digits='0'/>"       \
           "</number-style><style name='Base' family='table-cell' data-style-name='N'/></styles>"  \
           "\fcontent.xml\n<content><style name='Own' family='table-cell' "                        \
           "parent-style-name='Base'/><style name='Loop' family='table-cell' "                     \
           "parent-style-name='Loop'/><style name='Up' family='text'><text-properties "            \
           "text-position='33% 58%'/></style><body><spreadsheet><table name='One'>" rows           \
           "</table></spreadsheet></body></content>"
#define NUMBER(value) "<table-cell value-type='float' value='" value "'><p>9</p></table-cell>"
#define ODS_ROWS(last)                                                                             \
  "<table-row>" NUMBER ("1") NUMBER ("2") "</table-row><table-row>" NUMBER ("4") last "</"         \
                                                                                      "table-row>"
#define ODS(last) ODS_SHEET (ODS_ROWS (last))

#define EMPTY "<table-cell/>"
#define BOX(value)                                                                                 \
  "<table-cell number-columns-spanned='2' number-rows-spanned='2' value='" value                   \
  "'/><covered-table-cell/>"
#define ODS_TWO(first, second)                                                                     \
  MANIFEST "\fcontent.xml\n<content><style name='H' family='table'><table-properties "             \
           "display='false'/></style><body><spreadsheet><table style-name='H'>" first              \
           "</table><table>" second "</table></spreadsheet></body></content>"
/* The second tab is stored first. */
#define XLSX_TWO(state, first, second)                                                             \
  PACKAGE ("book.xml")                                                                             \
  "\fb.xml\n<worksheet>" second "</worksheet>\fa.xml\n<worksheet>" first                           \
  "</worksheet>\fbook.xml\n<workbook><sheet id='a' state='" state                                  \
  "'/><sheet id='b'/></workbook>" LINKS (                                                          \
      "_rels/book.xml.rels", LINK ("a", "worksheet", "a.xml") LINK ("b", "worksheet", "b.xml"))

typedef struct
{
  const char *name;
  const char *parts;
  const char *expected; /* the square, or words of the refusal */
  int order;
} Case;

static const Case readings[] = {
  { "xlsx/formula", XLSX ("<c><f>A2*2</f><v>8</v></c>"), "1 2 / 4 8" },
  { "xlsx/double", XLSX ("<c><v>0.30000000000000004</v></c>"), "1 2 / 4 0.3" },
  { "xlsx/exponent", XLSX ("<c t='n'><v>1.25E+3</v></c>"), "1 2 / 4 1250" },
  { "xlsx/percentage", XLSX ("<c s='3'><v>0.5</v></c>"), "1 2 / 4 0.5" },
  { "xlsx/empty", XLSX ("<c s='2'/>"), "1 2 / 4 _", 2 },
  { "xlsx/empty-result", XLSX ("<c t='str'><f>\"\"</f><v/></c>"), "1 2 / 4 _", 2 },
  { "xlsx/fraction", XLSX ("<c s='1'><v>-2.3333333333333335</v></c>"), "1 2 / 4 -7/3" },
  { "xlsx/fraction-of-15-digits", XLSX_AS ("?/?", "0.0833333333333333"), "1 2 / 4 1/12" },
  { "xlsx/only-shown-as-a-third", XLSX_AS ("?/?", "0.3333"), "1 2 / 4 3333/10000" },
  { "xlsx/no-fraction", XLSX_AS ("?/?", "3.14159265358979"), "1 2 / 4 3.14159265358979" },
  { "xlsx/tenths", XLSX_AS ("#\\ ?/10", "0.2"), "1 2 / 4 2/10" },
  { "xlsx/whole-in-tenths", XLSX_AS ("#\\ ?/10", "3"), "1 2 / 4 3" },
  { "xlsx/words-in-format", XLSX_AS ("[Red]0\" days\"\\m;General", "8"), "1 2 / 4 8" },
  { "xlsx/inline", XLSX ("<c t='inlineStr'><is><t> 1 1/2 </t></is></c>"), "1 2 / 4 3/2" },
  { "xlsx/shared", XLSX_SHARED ("<r><t>1</t></r><r><t>_x0032_</t></r><rPh><t>3</t></rPh>"),
    "1 2 / 4 12" },
  { "xlsx/raised", XLSX_SHARED ("<r><t>7</t></r><r><vertAlign val='superscript'/><t>2</t></r>"),
    "1 2 / 4 49" },
  { "xlsx/computed-third", XLSX ("<c><f>1/3</f><v>0.333333333333333</v></c>"), "1 2 / 4 1/3" },
  { "xlsx/pasted-third", XLSX (CELL ("0.33333333333333331")), "1 2 / 4 1/3" },
  { "xlsx/typed-digits", XLSX (CELL ("0.333333333333333")), "1 2 / 4 0.333333333333333" },
  { "xlsx/computed-root", XLSX ("<c><f/><v>1.4142135623730951</v></c>"),
    "1 2 / 4 1.4142135623731" },
  { "xlsx/computed-zero", XLSX ("<c><f/><v>5.55111512312578E-17</v></c>"), "1 2 / 4 0" },
  { "xlsx/difference", XLSX ("<c><f/><v>0.0999999999999996</v></c>"), "1 2 / 4 0.1" },
  { "xlsx/order-of-tabs", XLSX_TWO ("visible", XLSX_ROWS (CELL ("7")), XLSX_ROWS (CELL ("8"))),
    "1 2 / 4 7 ; 1 2 / 4 8" },
  { "xlsx/hidden-sheet", XLSX_TWO ("hidden", XLSX_ROWS (CELL ("7")), XLSX_ROWS (CELL ("8"))),
    "1 2 / 4 8" },
  { "xlsx/only-a-hidden-sheet", XLSX_TWO ("veryHidden", XLSX_ROWS (CELL ("7")), ""), "1 2 / 4 7" },
  { "xlsx/merged-title-over-blanks",
    XLSX_WITH (
        "",
        "0",
        "",
        "<row><c t='str'><v>Puzzle</v></c></row><row>" CELL ("8") "<c/>" CELL (
            "6") "</row><row/><row>" CELL ("4") "<c/>" CELL ("2") "</row><mergeCell ref='A1:C1'/>"),
    "8 _ 6 / _ _ _ / 4 _ 2" },
  { "ods/hidden-sheet", ODS_TWO (ODS_ROWS (NUMBER ("7")), ODS_ROWS (NUMBER ("8"))), "1 2 / 4 8" },
  { "ods/only-a-hidden-sheet", ODS_TWO (ODS_ROWS (NUMBER ("7")), ""), "1 2 / 4 7" },
  { "ods/boxes-with-blanks",
    ODS_SHEET ("<table-row>" BOX ("8") BOX ("")
                   BOX ("6") "</table-row><table-row/><table-row>" BOX ("") BOX ("")
                       BOX ("") "</table-row><table-row/><table-row>" BOX ("4") BOX ("")
                           BOX ("2") "</table-row>"),
    "8 _ 6 / _ _ _ / 4 _ 2" },
  { "xlsx/far-corner",
    XLSX_WITH ("",
               "0",
               "",
               "<row r='1048575'><c r='XFC1048575'><v>1</v></c><c><v>2</v></c></row>"
               "<row><c r='XFC1048576'><v>4</v></c><c><v>8</v></c></row>"),
    "1 2 / 4 8" },

  { "ods/formula", ODS ("<table-cell formula='of:=2*4' value-type='float' value='8'/>"),
    "1 2 / 4 8" },
  { "ods/inherited-fraction", ODS ("<table-cell style-name='Own' value='0.333333333333333'/>"),
    "1 2 / 4 1/3" },
  { "ods/style-in-a-loop", ODS ("<table-cell style-name='Loop' value='0.5'/>"), "1 2 / 4 0.5" },
  { "ods/column-fraction",
    ODS_SHEET (
        "<table-column/><table-column default-cell-style-name='Own'/>" ODS_ROWS (NUMBER ("0.5"))),
    "1 2 / 4 1/2" },
  { "ods/comment", ODS ("<table-cell><annotation><p>5</p></annotation><p>8</p></table-cell>"),
    "1 2 / 4 8" },
  { "ods/spaces", ODS ("<table-cell><p>1<s/>1/2</p></table-cell>"), "1 2 / 4 3/2" },
  { "ods/raised", ODS ("<table-cell><p>7<span style-name='Up'>2</span></p></table-cell>"),
    "1 2 / 4 49" },
  { "ods/covered", ODS ("<covered-table-cell value='5'><p>5</p></covered-table-cell>"), "1 2 / 4 _",
    2 },
  { "ods/repeats",
    ODS_SHEET ("<table-row-group><table-row number-rows-repeated='2'><table-cell "
               "number-columns-repeated='900'/><table-cell number-columns-repeated='2' value='5'/>"
               "</table-row></table-row-group><table-row number-rows-repeated='2000000000'>"
               "<table-cell number-columns-repeated='2000000000'/></table-row>"),
    "5 5 / 5 5" },
};

static const Case refusals[] = {
  { "xlsx/date", XLSX ("<c s='2'><v>46025</v></c>"), "Q&A!B2*date*2026-01-03" },
  { "xlsx/own-date", XLSX_AS ("[$-409]d\\-mmm", "46025"), "B2*date*2026-01-03" },
  { "xlsx/date-from-1904",
    XLSX_WITH ("<workbookPr date1904='1'/>", "0", "", XLSX_ROWS ("<c s='2'><v>44563</v></c>")),
    "B2*date*2026-01-03" },
  { "xlsx/time", XLSX_AS ("[h]:mm", "0.0625"), "B2*01:30" },
  { "xlsx/written-date", XLSX ("<c t='d'><v>2026-01-03</v></c>"), "B2*date*2026-01-03" },
  { "xlsx/truth",
    XLSX_WITH ("",
               "0",
               "",
               "<row>" CELL ("8") CELL ("1") CELL ("6") "</row><row>" CELL (
                   "3") "<c t='b'><v>1</v></c>" CELL ("7") "</row><row>" CELL ("4") CELL ("9")
                   CELL ("2") "</row>"),
    "B2*TRUE" },
  { "xlsx/error", XLSX ("<c t='e'><f>1/0</f><v>#DIV/0!</v></c>"), "B2*#DIV/0!" },
  { "xlsx/uncomputed", XLSX ("<c><f>A2*2</f><v/></c>"), "B2*no stored value" },
  { "xlsx/unknown-string", XLSX ("<c t='s'><v>0</v></c>"), "damaged" },
  { "xlsx/cell-twice", XLSX ("<c r='A2'><v>8</v></c>"), "damaged" },
  { "xlsx/past-the-edge", XLSX ("<c r='ZZZZZZZZZZ2'><v>8</v></c>"), "16,384 columns" },
  { "xlsx/open-tag", XLSX ("<c><v>8</c>"), "damaged" },
  { "xlsx/missing-part", PACKAGE ("xl/book.xml"), "damaged" },
  { "xlsb", PACKAGE ("xl/book.bin"), "no .xlsx or .ods" },
  { "docx", PACKAGE ("text.xml") "\ftext.xml\n<document/>", "no .xlsx or .ods" },
  { "zip", "\fsquare.txt\n1", "no .xlsx or .ods" },

  { "ods/date", ODS ("<table-cell value-type='date' date-value='2026-01-03'/>"),
    "One!B2*date*2026-01-03" },
  { "ods/error",
    ODS ("<table-cell xmlns:a='a:a' value-type='float' value='0' a:value-type='error'>"
         "<p>#DIV/0!</p></table-cell>"),
    "B2*#DIV/0!" },
  { "ods/uncomputed", ODS ("<table-cell formula='of:=2*4'/>"), "B2*no stored value" },
  { "ods/endless-repeats",
    ODS_SHEET ("<table-row number-rows-repeated='10000'><table-cell value='1' "
               "number-columns-repeated='10000'/></table-row>"),
    "repeats more than a million" },
  { "ods/negative-repeats", ODS ("<table-cell number-columns-repeated='-1'/>"), "damaged" },
  { "ods/entity",
    MANIFEST "\fcontent.xml\n<!DOCTYPE content [<!ENTITY e '8'>]><content><body><spreadsheet>"
             "<table>" ODS_ROWS (NUMBER ("&e;")) "</table></spreadsheet></body></content>",
    "entities" },
  { "ods/entity-from-outside",
    MANIFEST "\fcontent.xml\n<!DOCTYPE content SYSTEM 'a.dtd'><content><body><spreadsheet>"
             "<table>" ODS_ROWS (
                 "<table-cell><p>1&e;2</p></table-cell>") "</table></spreadsheet></body></content>",
    "entities" },
  { "ods/named-past-hidden-cells",
    ODS_SHEET ("<table-column visibility='collapse' number-columns-repeated='2'/>"
               "<table-row visibility='filter'/><table-row>" EMPTY EMPTY NUMBER ("1")
                   NUMBER ("2") "</table-row><table-row>" EMPTY EMPTY NUMBER (
                       "4") "<table-cell><p>8*</p></table-cell></table-row>"),
    "One!D3" },
  { "ods/password", "\fMETA-INF/manifest.xml\n<manifest><encryption-data/></manifest>",
    "password" },
  { "odt", MANIFEST "\fcontent.xml\n<content><body><text><table/></text></body></content>",
    "no .xlsx or .ods" },
};

static char *
read_bytes (GBytes *bytes, int order)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCollection) squares =
      ms_read_bytes (bytes, (MsReadHints){ order }, NULL, NULL, &error);

  g_assert_true (squares != NULL || error->domain == MS_ERROR || error->domain == MS_READ_ERROR);
  return squares != NULL ? ms_test_collection_to_string (squares) : g_strdup (error->message);
}

/* In @words, a star stands for anything. */
static void
assert_refused (GBytes *bytes, const char *words)
{
  g_autofree char *result = read_bytes (bytes, 0);
  g_autofree char *pattern = g_strconcat ("*", words, "*", NULL);

  if (!g_pattern_match_simple (pattern, result))
    g_assert_cmpstr (result, ==, pattern);
}

static void
test_reading (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (GBytes) bytes = ms_test_zip_new (row->parts);
  g_autofree char *result = read_bytes (bytes, row->order);

  g_assert_cmpstr (result, ==, row->expected);
}

static void
test_refusal (gconstpointer data)
{
  const Case *row = data;
  g_autoptr (GBytes) bytes = ms_test_zip_new (row->parts);

  assert_refused (bytes, row->expected);
}

static void
test_every_byte_spoiled (void)
{
  g_autoptr (GBytes) whole = ms_test_zip_new (XLSX ("<c><v>8</v></c>"));
  gsize size = g_bytes_get_size (whole);

  for (gsize i = sizeof "PK\3\4"; i < size; i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (whole, NULL), size);
      g_autoptr (GBytes) spoiled = g_bytes_new_take (data, size);
      g_autoptr (GBytes) start = g_bytes_new_from_bytes (whole, 0, i);
      g_autofree char *result = NULL;

      data[i] ^= 0x10;
      result = read_bytes (spoiled, 0);
      if (strchr (result, '/') != NULL)
        g_assert_cmpstr (result, ==, "1 2 / 4 8");
      assert_refused (start, "damaged or cut off");
    }
}

static void
test_declared_size (void)
{
  static const guint32 size = GUINT32_TO_LE (2000000000);
  g_autoptr (GBytes) bytes = ms_test_zip_new (MANIFEST);
  g_autoptr (GByteArray) zip = g_bytes_unref_to_array (g_steal_pointer (&bytes));
  guint8 *directory = memmem (zip->data, zip->len, "PK\1\2", 4);

  memcpy (directory + 24, &size, sizeof size);
  bytes = g_bytes_new (zip->data, zip->len);
  assert_refused (bytes, "more than 1 GB");
}

/* What is cut off a long text must not leave a number behind. */
static void
test_long_text (void)
{
  g_autoptr (GString) parts = g_string_new (XLSX_SHARED ("<t>8...9</t>"));
  g_autofree char *spaces = g_strnfill (5000, ' ');
  g_autoptr (GBytes) bytes = NULL;

  g_string_replace (parts, "...", spaces, 1);
  bytes = ms_test_zip_new (parts->str);
  assert_refused (bytes, "B2");
}

static void
test_compound_files (void)
{
  static const char file[] = "\xD0\xCF\x11\xE0"
                             "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
  g_autoptr (GBytes) encrypted = g_bytes_new_static (file, sizeof file);
  g_autoptr (GBytes) old = g_bytes_new_static (file, sizeof file / 2);

  assert_refused (encrypted, "password");
  assert_refused (old, ".xls workbook");
}

static void
test_cancelled (void)
{
  g_autoptr (GBytes) bytes = ms_test_zip_new (ODS (""));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      ms_read_bytes (bytes, MS_READ_NO_HINTS, NULL, &(MsMonitor){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/workbooks/read", readings, test_reading);
  MS_TEST_ADD_TABLE ("/workbooks/refuse", refusals, test_refusal);
  g_test_add_func ("/workbooks/every-byte-spoiled", test_every_byte_spoiled);
  g_test_add_func ("/workbooks/declared-size", test_declared_size);
  g_test_add_func ("/workbooks/long-text", test_long_text);
  g_test_add_func ("/workbooks/compound-files", test_compound_files);
  g_test_add_func ("/workbooks/cancelled", test_cancelled);
  return g_test_run ();
}
