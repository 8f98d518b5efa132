/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/xlsx/ms-xlsx-styles.h"

/* Lower numbers are the formats that are built in. */
#define FIRST_OWN_FORMAT 164
/* Excel takes about 200 formats, and the other kinds need up to 60. */
#define MOST_FIXED_DENOMINATORS 120
/* The general format would show a longer number as 1.23457E+11. */
#define LONGEST_GENERAL G_GINT64_CONSTANT (9999999999)

#define CENTRED " applyAlignment=\"1\"><alignment horizontal=\"center\" vertical=\"center\"/></xf>"

struct _MsXlsxStyles
{
  GPtrArray *codes;       /* style MS_XLSX_N_FIXED_STYLES + 2i is code i, and the next is boxed */
  GHashTable *positions;  /* of those, from 1 */
  int fixed_denominators; /* how many of them name one */
};

MsXlsxStyles *
ms_xlsx_styles_new (void)
{
  MsXlsxStyles *self = g_new0 (MsXlsxStyles, 1);

  self->codes = g_ptr_array_new_with_free_func (g_free);
  self->positions = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
ms_xlsx_styles_free (MsXlsxStyles *self)
{
  g_hash_table_unref (self->positions);
  g_ptr_array_unref (self->codes);
  g_free (self);
}

static int
find_or_add (MsXlsxStyles *self, const char *code, gboolean is_boxed)
{
  int position = GPOINTER_TO_INT (g_hash_table_lookup (self->positions, code));

  if (position == 0)
    {
      char *copy = g_strdup (code);

      g_ptr_array_add (self->codes, copy);
      position = (int) self->codes->len;
      g_hash_table_insert (self->positions, copy, GINT_TO_POINTER (position));
    }
  return MS_XLSX_N_FIXED_STYLES + 2 * (position - 1) + is_boxed;
}

/* "0.00" */
static int
for_decimal (MsXlsxStyles *self, MsNumeral numeral, gboolean is_boxed)
{
  MsNumberText code;

  return find_or_add (self, ms_numeral_format ((MsNumeral){ 0, numeral.denominator }, &code),
                      is_boxed);
}

/* "?/??" */
static int
for_fraction (MsXlsxStyles *self, const char *start, gint64 denominator, gboolean is_boxed)
{
  char code[16];

  g_snprintf (code, sizeof code, "%s/%.*s", start, ms_number_get_width (denominator, 1), "?????");
  return find_or_add (self, code, is_boxed);
}

int
ms_xlsx_styles_for_cell (MsXlsxStyles *self, MsNumeral numeral)
{
  char code[32];

  if (!numeral.is_fraction)
    return numeral.denominator == 1 && ABS (numeral.numerator) <= LONGEST_GENERAL
               ? MS_XLSX_STYLE_CELL
               : for_decimal (self, numeral, TRUE);
  if (numeral.denominator > 1 && ms_number_gcd (numeral.numerator, numeral.denominator) == 1)
    return for_fraction (self, "?", numeral.denominator, TRUE);

  /* Only a format that names the denominator keeps 2/10 from becoming 1/5. */
  g_snprintf (code, sizeof code, "?/%" G_GINT64_FORMAT, numeral.denominator);
  if (!g_hash_table_contains (self->positions, code))
    {
      if (self->fixed_denominators == MOST_FIXED_DENOMINATORS)
        return for_fraction (self, "?", numeral.denominator, TRUE);
      self->fixed_denominators++;
    }
  return find_or_add (self, code, TRUE);
}

int
ms_xlsx_styles_for_sum (MsXlsxStyles *self, MsNumeral numeral)
{
  return MAX (ABS (numeral.numerator), numeral.denominator) <= LONGEST_GENERAL
             ? MS_XLSX_STYLE_SUM
             : for_decimal (self, numeral, FALSE);
}

int
ms_xlsx_styles_for_any_fraction (MsXlsxStyles *self, gint64 denominator, gboolean is_boxed)
{
  return for_fraction (self, "# ?", denominator, is_boxed);
}

static void
write_pair (MsZipWriter *zip, guint format, gboolean boxed_first)
{
  for (int i = 0; i < 2; i++)
    ms_zip_writer_printf (zip,
                          "<xf numFmtId=\"%u\" fontId=\"0\" fillId=\"0\" borderId=\"%d\" "
                          "xfId=\"0\" applyNumberFormat=\"1\" applyBorder=\"1\"" CENTRED,
                          format, i != boxed_first);
}

void
ms_xlsx_styles_write (const MsXlsxStyles *self, MsZipWriter *zip)
{
  static const char *const sides[] = { "left", "right", "top", "bottom" };
  guint count = self->codes->len;

  ms_zip_writer_append (zip, MS_XLSX_DECLARATION "<styleSheet xmlns=\"" MS_XLSX_NAMESPACE "\">");
  if (count > 0)
    ms_zip_writer_printf (zip, "<numFmts count=\"%u\">", count);
  for (guint i = 0; i < count; i++)
    ms_zip_writer_printf (zip, "<numFmt numFmtId=\"%u\" formatCode=\"%s\"/>%s",
                          FIRST_OWN_FORMAT + i, (const char *) self->codes->pdata[i],
                          i == count - 1 ? "</numFmts>" : "");

  ms_zip_writer_append (
      zip, "<fonts count=\"2\"><font><sz val=\"11\"/><name val=\"Calibri\"/></font>"
           "<font><b/><sz val=\"11\"/><name val=\"Calibri\"/></font></fonts>"
           "<fills count=\"2\"><fill><patternFill patternType=\"none\"/></fill>"
           "<fill><patternFill patternType=\"gray125\"/></fill></fills>"
           "<borders count=\"2\"><border><left/><right/><top/><bottom/><diagonal/></border>"
           "<border>");
  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    ms_zip_writer_printf (zip, "<%s style=\"thin\"><color auto=\"1\"/></%s>", sides[i], sides[i]);

  /* The quote prefix keeps "=1+1" text even after it is edited. */
  ms_zip_writer_printf (
      zip,
      "<diagonal/></border></borders><cellStyleXfs count=\"1\">"
      "<xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\"/></cellStyleXfs>"
      "<cellXfs count=\"%u\">"
      "<xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\" xfId=\"0\"/>"
      "<xf numFmtId=\"0\" fontId=\"1\" fillId=\"0\" borderId=\"0\" xfId=\"0\" quotePrefix=\"1\" "
      "applyFont=\"1\"/>"
      "<xf numFmtId=\"0\" fontId=\"0\" fillId=\"0\" borderId=\"0\" xfId=\"0\" quotePrefix=\"1\"/>",
      MS_XLSX_N_FIXED_STYLES + 2 * count);
  write_pair (zip, 0, TRUE);
  for (guint i = 0; i < count; i++)
    write_pair (zip, FIRST_OWN_FORMAT + i, FALSE);
  ms_zip_writer_append (zip, "</cellXfs><cellStyles count=\"1\">"
                             "<cellStyle name=\"Normal\" xfId=\"0\" builtinId=\"0\"/>"
                             "</cellStyles></styleSheet>");
}
