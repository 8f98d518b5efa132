/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-ods-book.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/workbook/ms-ods-styles.h"
#include "read/workbook/ms-sheet.h"

/* Cells with content that are only repeats of another. Empty ones cost nothing. */
#define MOST_REPEATS 1000000

typedef enum
{
  IN_HEAD,
  IN_BODY,
  IN_BOOK,
  IN_SHEET,
  IN_CELL,
  IN_PARAGRAPH,
} Place;

/* A cell and its repeats to the right. A row may repeat too, so its runs wait for its end. */
typedef struct
{
  int column;
  int count;
  MsSheetCellForm form;
  char *text;
} Run;

/* Neighbours with one default style. */
typedef struct
{
  int end;
  MsSheetCellForm form;
} Columns;

typedef struct
{
  MsPackage *package;
  MsSheet *sheet;
  MsOdsStyles *styles;
  Place place;
  int n_sheets;
  gboolean reads_hidden; /* and no other sheets */
  gboolean has_hidden;
  gint64 repeats;

  GArray *columns;
  int row;
  int n_rows;
  gboolean row_has_form;
  MsSheetCellForm row_form;
  guint columns_passed;
  GArray *runs;

  Run run;
  gboolean is_typed; /* its value is its text, and not an attribute */
  GString *text;
} Parser;

static void
run_clear (gpointer data)
{
  g_free (((Run *) data)->text);
}

static void
parser_clear (Parser *self)
{
  ms_sheet_free (self->sheet);
  ms_ods_styles_free (self->styles);
  g_array_unref (self->columns);
  g_array_unref (self->runs);
  g_string_free (self->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parser, parser_clear)

/* A count that reaches past the sheet's edge stops just beyond it. */
static gboolean
get_count (MsXml *xml, const char *name, int *count, GError **error)
{
  *count = MIN (ms_xml_get_whole (xml, name, 1), MS_SHEET_ROWS + 1);
  return *count > 0 || ms_package_fail_damaged (error);
}

static gboolean
is_hidden (MsXml *xml)
{
  return ms_xml_has (xml, "visibility", "collapse") || ms_xml_has (xml, "visibility", "filter");
}

static gboolean
add_columns (Parser *self, MsXml *xml, GError **error)
{
  guint length = self->columns->len;
  int start = length > 0 ? g_array_index (self->columns, Columns, length - 1).end : 0;
  Columns columns = { 0, ms_ods_styles_get_form (self->styles,
                                                 ms_xml_get (xml, "default-cell-style-name")) };

  if (!get_count (xml, "number-columns-repeated", &columns.end, error))
    return FALSE;
  if (is_hidden (xml))
    ms_sheet_hide_columns (self->sheet, start, columns.end);
  columns.end += start;
  if (start < MS_SHEET_COLUMNS)
    g_array_append_val (self->columns, columns);
  return TRUE;
}

static gboolean
begin_row (Parser *self, MsXml *xml, GError **error)
{
  const char *style = ms_xml_get (xml, "default-cell-style-name");

  self->row_has_form = *style != '\0';
  self->row_form = ms_ods_styles_get_form (self->styles, style);
  self->run = (Run){ 0 };
  self->columns_passed = 0;
  if (!get_count (xml, "number-rows-repeated", &self->n_rows, error))
    return FALSE;
  if (is_hidden (xml))
    ms_sheet_hide_rows (self->sheet, self->row, self->n_rows);
  return TRUE;
}

static MsSheetCellForm
find_number_form (Parser *self, const char *style)
{
  if (*style != '\0')
    return ms_ods_styles_get_form (self->styles, style);
  if (self->row_has_form)
    return self->row_form;

  for (; self->columns_passed < self->columns->len; self->columns_passed++)
    {
      const Columns *columns = &g_array_index (self->columns, Columns, self->columns_passed);

      if (self->run.column < columns->end)
        return columns->form;
    }
  return (MsSheetCellForm){ MS_SHEET_CELL_NUMBER };
}

static gboolean
advance (Parser *self, MsXml *xml, GError **error)
{
  self->run.column = MIN (self->run.column + self->run.count, MS_SHEET_COLUMNS);
  return get_count (xml, "number-columns-repeated", &self->run.count, error);
}

static void
begin_cell (Parser *self, MsXml *xml)
{
  gboolean is_error = ms_xml_has (xml, "value-type", "error");
  gboolean is_text = ms_xml_has (xml, "value-type", "string") || is_error ||
                     ms_xml_has (xml, "value-type", "boolean");
  const char *stored = ms_xml_get (xml, is_text ? "string-value" : "value");

  self->run.form = (MsSheetCellForm){ MS_SHEET_CELL_TEXT };
  if (ms_xml_has (xml, "value-type", "date") || ms_xml_has (xml, "value-type", "time"))
    {
      self->run.form.kind = MS_SHEET_CELL_DATE;
      stored =
          ms_xml_get (xml, ms_xml_has (xml, "value-type", "date") ? "date-value" : "time-value");
    }
  else if (!is_text && *stored != '\0')
    self->run.form = find_number_form (self, ms_xml_get (xml, "style-name"));
  else if (!is_text && *ms_xml_get (xml, "formula") != '\0')
    self->run.form.kind = MS_SHEET_CELL_UNCOMPUTED;

  self->run.form.is_formula = *ms_xml_get (xml, "formula") != '\0';
  ms_sheet_merge (self->sheet, self->row, self->run.column,
                  ms_xml_get_whole (xml, "number-rows-spanned", 1),
                  ms_xml_get_whole (xml, "number-columns-spanned", 1));
  self->place = IN_CELL;
  self->is_typed = *stored == '\0';
  ms_xml_append (g_string_truncate (self->text, 0), stored, -1);
}

static gboolean
start_in_sheet (Parser *self, MsXml *xml, const char *name, GError **error)
{
  if (g_str_equal (name, "table-cell"))
    {
      if (!advance (self, xml, error))
        return FALSE;
      begin_cell (self, xml);
      return TRUE;
    }
  if (g_str_equal (name, "table-row"))
    return begin_row (self, xml, error);
  if (g_str_equal (name, "table-column"))
    return add_columns (self, xml, error);

  /* Groups of rows and columns are entered. Drawings are not, nor cells that a merged one hides. */
  if (!g_str_has_prefix (name, "table-"))
    ms_xml_skip (xml);
  return !g_str_equal (name, "covered-table-cell") || advance (self, xml, error);
}

static void
start_in_cell (Parser *self, MsXml *xml, const char *name)
{
  if (!self->is_typed || !g_str_equal (name, "p"))
    {
      ms_xml_skip (xml);
      return;
    }

  if (self->run.form.kind == MS_SHEET_CELL_UNCOMPUTED)
    self->run.form.kind = MS_SHEET_CELL_TEXT;
  if (self->text->len > 0)
    ms_xml_append (self->text, " ", 1);
  self->place = IN_PARAGRAPH;
  ms_xml_collect (xml, self->text);
}

static void
start_in_paragraph (Parser *self, MsXml *xml, const char *name)
{
  /* A raised 2 after a 7 must not read as 72. */
  if (g_str_equal (name, "span"))
    ms_xml_append (self->text,
                   ms_ods_styles_get_mark (self->styles, ms_xml_get (xml, "style-name")), -1);
  else if (g_strv_contains ((const char *const[]){ "s", "tab", "line-break", NULL }, name))
    ms_xml_append (self->text, " ", 1);
  else if (g_strv_contains ((const char *const[]){ "annotation", "frame", "note", NULL }, name))
    ms_xml_skip (xml);
}

static gboolean
begin_sheet (Parser *self, MsXml *xml, GError **error)
{
  const char *name = ms_xml_get (xml, "name");
  gboolean hidden = ms_ods_styles_is_hidden (self->styles, ms_xml_get (xml, "style-name"));

  self->n_sheets++;
  self->has_hidden |= hidden;
  if (hidden != self->reads_hidden)
    {
      ms_xml_skip (xml);
      return TRUE;
    }

  self->place = IN_SHEET;
  self->row = 0;
  g_array_set_size (self->columns, 0);
  ms_sheet_begin (self->sheet, name, self->n_sheets);
  return ms_package_count_kept (self->package, strlen (name), error);
}

static gboolean
on_start (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  Parser *self = parser;

  if (self->place == IN_SHEET)
    return start_in_sheet (self, xml, name, error);
  if (self->place == IN_BOOK && g_str_equal (name, "table"))
    return begin_sheet (self, xml, error);
  if (self->place == IN_HEAD && !g_str_equal (name, "body"))
    return ms_ods_styles_take (self->styles, xml, name, error);

  if (self->place == IN_CELL)
    start_in_cell (self, xml, name);
  else if (self->place == IN_PARAGRAPH)
    start_in_paragraph (self, xml, name);
  else if (self->place == IN_HEAD)
    self->place = IN_BODY;
  else if (self->place == IN_BODY && g_str_equal (name, "spreadsheet"))
    self->place = IN_BOOK;
  else
    ms_xml_skip (xml);
  return TRUE;
}

static gboolean
end_cell (Parser *self, GError **error)
{
  Run run = self->run;

  self->place = IN_SHEET;
  if (self->text->len == 0 && run.form.kind != MS_SHEET_CELL_UNCOMPUTED)
    return TRUE;

  if (self->runs->len == MS_SHEET_COLUMNS)
    return ms_package_fail_damaged (error);

  run.text = g_strdup (self->text->str);
  g_array_append_val (self->runs, run);
  return TRUE;
}

static gboolean
end_row (Parser *self, GError **error)
{
  for (guint i = 0; i < self->runs->len; i++)
    self->repeats += (gint64) g_array_index (self->runs, Run, i).count * MAX (self->n_rows, 1) - 1;
  if (self->repeats > MOST_REPEATS)
    return ms_error_too_large (error, _ ("This workbook repeats more than a million cells."));

  for (int row = self->row; self->runs->len > 0 && row < self->row + self->n_rows; row++)
    for (guint i = 0; i < self->runs->len; i++)
      {
        const Run *run = &g_array_index (self->runs, Run, i);

        for (int column = run->column; column < run->column + run->count; column++)
          if (!ms_sheet_put (self->sheet, row, column, run->form, run->text, error))
            return FALSE;
      }

  self->row = MIN (self->row + self->n_rows, MS_SHEET_ROWS);
  g_array_set_size (self->runs, 0);
  return TRUE;
}

static gboolean
on_end (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  Parser *self = parser;

  if (self->place == IN_CELL)
    return end_cell (self, error);
  if (self->place == IN_SHEET && g_str_equal (name, "table-row"))
    return end_row (self, error);

  if (self->place == IN_SHEET && g_str_equal (name, "table"))
    {
      self->place = IN_BOOK;
      return ms_sheet_end (self->sheet, error);
    }
  if (self->place == IN_PARAGRAPH && g_str_equal (name, "p"))
    {
      self->place = IN_CELL;
      ms_xml_collect (xml, NULL);
    }
  return TRUE;
}

static gboolean
read_content (Parser *self, gboolean reads_hidden, GError **error)
{
  self->place = IN_HEAD;
  self->reads_hidden = reads_hidden;
  return ms_xml_parse (self->package, "content.xml", &(MsXmlHandlers){ on_start, on_end }, self,
                       error);
}

gboolean
ms_ods_book_read (MsPackage *package, MsTables *tables, GError **error)
{
  g_return_val_if_fail (package != NULL, FALSE);

  g_auto (Parser) self = {
    .package = package,
    .sheet = ms_sheet_new (tables),
    .styles = ms_ods_styles_new (package),
    .columns = g_array_new (FALSE, FALSE, sizeof (Columns)),
    .runs = g_array_new (FALSE, FALSE, sizeof (Run)),
    .text = g_string_new (NULL),
  };

  g_array_set_clear_func (self.runs, run_clear);
  return ms_xml_parse_optional (package, "styles.xml", &(MsXmlHandlers){ ms_ods_styles_take },
                                self.styles, error) &&
         read_content (&self, FALSE, error) &&
         (!self.has_hidden || ms_sheet_has_seen_square (self.sheet) ||
          read_content (&self, TRUE, error)) &&
         (self.n_sheets > 0 || ms_package_fail_other_kind (error));
}
