/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-xlsx-cells.h"

#include "read/workbook/ms-xlsx-forms.h"
#include "read/workbook/ms-xml.h"

#define SECONDS_PER_DAY 86400
/* Where 1 January 1970 falls in the two ways of counting days, and the last day of either. */
#define UNIX_DAY 25569
#define UNIX_DAY_FROM_1904 24107
#define LAST_DAY 2958465

struct _MsXlsxCells
{
  MsPackage *package;
  MsSheet *sheet;
  gboolean counts_from_1904;
  GPtrArray *strings;
  GArray *forms;

  /* The cell or the shared string that is being read. */
  int row;
  int column;
  int style;
  char type[sizeof "inlineStr"];
  gboolean has_formula;
  gboolean has_value;
  GString *text;
};

MsXlsxCells *
ms_xlsx_cells_new (MsPackage *package, MsSheet *sheet, gboolean counts_from_1904)
{
  MsXlsxCells *self = g_new (MsXlsxCells, 1);

  g_return_val_if_fail (package != NULL, NULL);

  *self = (MsXlsxCells){ package,
                         sheet,
                         counts_from_1904,
                         g_ptr_array_new_with_free_func (g_free),
                         g_array_new (FALSE, FALSE, sizeof (MsSheetCellForm)),
                         .text = g_string_new (NULL) };
  return self;
}

void
ms_xlsx_cells_free (MsXlsxCells *self)
{
  g_ptr_array_unref (self->strings);
  g_array_unref (self->forms);
  g_string_free (self->text, TRUE);
  g_free (self);
}

gboolean
ms_xlsx_cells_read_styles (MsXlsxCells *self, const char *path, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return ms_xlsx_forms_read (self->package, path, self->forms, error);
}

/* A raised 2 after a 7 must not read as 72. A reading aid above the text is no part of it. */
static gboolean
start_in_text (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  MsXlsxCells *self = parser;

  if (g_str_equal (name, "t") || g_str_equal (name, "v"))
    {
      self->has_value = TRUE;
      ms_xml_collect (xml, self->text);
    }
  else if (g_str_equal (name, "rPh"))
    ms_xml_skip (xml);
  else if (g_str_equal (name, "vertAlign") && !ms_xml_has (xml, "val", "baseline"))
    ms_xml_append (self->text, ms_xml_has (xml, "val", "superscript") ? "^" : "_", 1);
  return TRUE;
}

/* "_x000D_" stands for a character. */
static char *
unescape (const char *text)
{
  GString *plain = g_string_new (NULL);

  while (*text != '\0')
    if (g_str_has_prefix (text, "_x") && strspn (text + 2, "0123456789ABCDEFabcdef") == 4 &&
        text[6] == '_')
      {
        g_string_append_unichar (plain,
                                 MAX ((gunichar) g_ascii_strtoull (text + 2, NULL, 16), ' '));
        text += sizeof "_x000D_" - 1;
      }
    else
      g_string_append_c (plain, *text++);
  return g_string_free (plain, FALSE);
}

static gboolean
end_in_strings (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  MsXlsxCells *self = parser;
  gsize size = self->text->len;

  ms_xml_collect (xml, NULL);
  if (!g_str_equal (name, "si"))
    return TRUE;

  g_ptr_array_add (self->strings, unescape (self->text->str));
  g_string_truncate (self->text, 0);
  return ms_package_count_kept (self->package, size, error);
}

gboolean
ms_xlsx_cells_read_strings (MsXlsxCells *self, const char *path, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return ms_xml_parse_optional (self->package, path,
                                &(MsXmlHandlers){ start_in_text, end_in_strings }, self, error);
}

/* Goes to "C4". A cell with no name follows the one before it. */
static gboolean
move_to_cell (MsXlsxCells *self, const char *name)
{
  guint64 row;
  int column = 0;

  if (*name == '\0')
    {
      self->column = MIN (self->column + 1, MS_SHEET_COLUMNS);
      return self->row >= 0;
    }

  for (; g_ascii_isalpha (*name); name++)
    column = MIN (column * 26 + g_ascii_toupper (*name) - 'A' + 1, MS_SHEET_COLUMNS + 1);
  if (column == 0 || !g_ascii_string_to_unsigned (name, 10, 1, G_MAXINT, &row, NULL))
    return FALSE;
  self->row = (int) row - 1;
  self->column = column - 1;
  return TRUE;
}

/* @range is as "A1:B2". */
static void
merge (MsXlsxCells *self, const char *range)
{
  g_auto (GStrv) corners = g_strsplit (range, ":", 2);
  int row, column;

  if (g_strv_length (corners) < 2 || !move_to_cell (self, corners[0]))
    return;
  row = self->row;
  column = self->column;
  if (move_to_cell (self, corners[1]))
    ms_sheet_merge (self->sheet, row, column, self->row - row + 1, self->column - column + 1);
}

static gboolean
is_hidden (MsXml *xml)
{
  return ms_xml_has (xml, "hidden", "1") || ms_xml_has (xml, "hidden", "true");
}

static gboolean
start_in_sheet (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  MsXlsxCells *self = parser;

  if (g_str_equal (name, "c"))
    {
      g_strlcpy (self->type, ms_xml_get (xml, "t"), sizeof self->type);
      g_string_truncate (self->text, 0);
      self->style = ms_xml_get_whole (xml, "s", 0);
      self->has_formula = self->has_value = FALSE;
      return move_to_cell (self, ms_xml_get (xml, "r")) || ms_package_fail_damaged (error);
    }
  if (g_str_equal (name, "row"))
    {
      self->row = ms_xml_get_whole (xml, "r", MIN (self->row, MS_SHEET_ROWS) + 2) - 1;
      self->column = -1;
      if (is_hidden (xml))
        ms_sheet_hide_rows (self->sheet, self->row, 1);
      return self->row >= 0 || ms_package_fail_damaged (error);
    }

  if (g_str_equal (name, "f"))
    self->has_formula = TRUE;
  else if (g_str_equal (name, "mergeCell"))
    merge (self, ms_xml_get (xml, "ref"));
  else if (g_str_equal (name, "col") && is_hidden (xml))
    {
      int before = MAX (ms_xml_get_whole (xml, "min", 0), 1) - 1;

      ms_sheet_hide_columns (self->sheet, before, ms_xml_get_whole (xml, "max", 0) - before);
    }
  else if (g_str_equal (name, "extLst"))
    ms_xml_skip (xml);
  return start_in_text (self, xml, name, error);
}

/* A date is stored as a count of days. */
static char *
show_date (const MsXlsxCells *self, const char *stored)
{
  double days = g_ascii_strtod (stored, NULL);
  int origin = self->counts_from_1904 ? UNIX_DAY_FROM_1904 : UNIX_DAY;
  g_autoptr (GDateTime) date =
      days >= 0 && days <= LAST_DAY
          ? g_date_time_new_from_unix_utc ((gint64) (days * SECONDS_PER_DAY + 0.5) -
                                           (gint64) origin * SECONDS_PER_DAY)
          : NULL;

  return date != NULL ? g_date_time_format (date, days < 1 ? "%H:%M" : "%Y-%m-%d")
                      : g_strdup (stored);
}

static gboolean
put (const MsXlsxCells *self, MsSheetCellKind kind, const char *text, GError **error)
{
  return ms_sheet_put (self->sheet, self->row, self->column, (MsSheetCellForm){ kind }, text,
                       error);
}

static gboolean
put_number (const MsXlsxCells *self, const char *stored, GError **error)
{
  MsSheetCellForm form = { MS_SHEET_CELL_NUMBER };
  g_autofree char *date = NULL;

  if (self->style >= 0 && self->style < (int) self->forms->len)
    form = g_array_index (self->forms, MsSheetCellForm, self->style);
  form.is_formula = self->has_formula;
  if (form.kind == MS_SHEET_CELL_DATE)
    date = show_date (self, stored);
  return ms_sheet_put (self->sheet, self->row, self->column, form, date != NULL ? date : stored,
                       error);
}

static gboolean
put_cell (MsXlsxCells *self, GError **error)
{
  const char *value = g_strstrip (self->text->str);
  gboolean is_number = *self->type == '\0' || g_str_equal (self->type, "n");
  g_autofree char *text = NULL;
  guint64 index;

  if (self->has_formula && (!self->has_value || (is_number && *value == '\0')))
    return put (self, MS_SHEET_CELL_UNCOMPUTED, "", error);
  if (*value == '\0')
    return TRUE;
  if (is_number)
    return put_number (self, value, error);
  if (g_str_equal (self->type, "d"))
    return put (self, MS_SHEET_CELL_DATE, value, error);
  if (g_str_equal (self->type, "b"))
    return put (self, MS_SHEET_CELL_TEXT, *value == '0' ? "FALSE" : "TRUE", error);

  if (!g_str_equal (self->type, "s"))
    text = unescape (value);
  else if (g_ascii_string_to_unsigned (value, 10, 0, G_MAXINT, &index, NULL) &&
           index < self->strings->len)
    text = g_strdup (self->strings->pdata[index]);
  return text != NULL ? put (self, MS_SHEET_CELL_TEXT, text, error)
                      : ms_package_fail_damaged (error);
}

static gboolean
end_in_sheet (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  ms_xml_collect (xml, NULL);
  return !g_str_equal (name, "c") || put_cell (parser, error);
}

gboolean
ms_xlsx_cells_read_sheet (MsXlsxCells *self, const char *path, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  self->row = self->column = -1;
  return ms_xml_parse (self->package, path, &(MsXmlHandlers){ start_in_sheet, end_in_sheet }, self,
                       error);
}
