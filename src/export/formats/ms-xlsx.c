/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An Excel workbook, with a sheet for each square. */

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "export/ms-export.h"
#include "export/ms-spreadsheet.h"
#include "export/xlsx/ms-xlsx-sheet.h"

/* LibreOffice opens no more. */
#define MOST_SHEETS 10000
/* In units of UTF-16. */
#define LONGEST_SHEET_NAME 31
/* Bounds on the XML around a number, and around a text. */
#define NUMBER_MARKUP 36
#define TEXT_MARKUP 64
/* Once packed, roughly. */
#define BYTES_PER_CELL 6
#define BYTES_PER_SHEET 700

#define SCHEMAS "http://schemas.openxmlformats.org/"
#define RELATIONSHIPS SCHEMAS "officeDocument/2006/relationships"
#define RELATIONSHIPS_HEAD                                                                         \
  MS_XLSX_DECLARATION "<Relationships xmlns=\"" SCHEMAS "package/2006/relationships\">"
#define CONTENT_TYPE "application/vnd.openxmlformats-officedocument.spreadsheetml."

struct _MsBook
{
  MsZipWriter *zip;
  MsXlsxStyles *styles;
  GPtrArray *words; /* for the next sheet */
  GPtrArray *names;
  GHashTable *folded_names; /* since case does not tell them apart */
  int n_sheets;
};

static gboolean
check_sheet_count (int count, GError **error)
{
  return count <= MOST_SHEETS ||
         ms_error_too_large (error, _ ("A workbook holds at most 10,000 squares, one on each "
                                       "sheet. Use CSV for more."));
}

static gboolean
check_sheet (const MsExport *export, GError **error)
{
  const MsSquare *square = export->square;
  guint64 columns = ms_spreadsheet_count_columns (export);
  gboolean is_plain = ms_square_get_denominator (square) == 1 && !ms_square_has_blanks (square) &&
                      ms_spreadsheet_fit (square, 0).holds_cells;
  int cell_size = ms_square_get_cell_width (square) + (is_plain ? NUMBER_MARKUP : TEXT_MARKUP);

  if (columns > MS_SPREADSHEET_COLUMNS)
    return ms_error_too_large (
        error, _ ("This would take %d columns, and a spreadsheet has only 16,384."), (int) columns);
  return columns * columns * cell_size <= MS_ZIP_LARGEST_PART ||
         ms_error_too_large (error, _ ("This square is too large for a workbook, whose sheet holds "
                                       "4 GB. Use CSV."));
}

static gboolean
check (const MsExport *export, GError **error)
{
  MsExport one = *export;

  if (!check_sheet_count (ms_export_count_squares (export), error))
    return FALSE;
  for (int i = 0; i < ms_export_count_squares (export); i++)
    {
      one.square = ms_export_get_square (export, i);
      if (!check_sheet (&one, error))
        return FALSE;
    }
  return TRUE;
}

static guint64
measure (const MsExport *export)
{
  guint64 columns = ms_spreadsheet_count_columns (export);

  return BYTES_PER_SHEET + columns * columns * BYTES_PER_CELL;
}

static MsBook *
book_new (GOutputStream *stream, GCancellable *cancellable)
{
  MsBook *self = g_new (MsBook, 1);

  *self =
      (MsBook){ ms_zip_writer_new (stream, cancellable), ms_xlsx_styles_new (),
                g_ptr_array_new_with_free_func (g_free), g_ptr_array_new_with_free_func (g_free),
                g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  ms_zip_writer_begin_part (self->zip, "_rels/.rels");
  ms_zip_writer_append (self->zip, RELATIONSHIPS_HEAD
                        "<Relationship Id=\"rId1\" Type=\"" RELATIONSHIPS "/officeDocument\" "
                        "Target=\"xl/workbook.xml\"/></Relationships>");
  return self;
}

static void
book_free (MsBook *self)
{
  ms_zip_writer_free (self->zip);
  ms_xlsx_styles_free (self->styles);
  g_ptr_array_unref (self->words);
  g_ptr_array_unref (self->names);
  g_hash_table_unref (self->folded_names);
  g_free (self);
}

static void
add_words (MsBook *self, const char *text)
{
  g_ptr_array_add (self->words, g_strdup (text));
}

/* As much of @caption as a sheet's name can hold before @suffix. */
static char *
fit_name (const char *caption, const char *suffix)
{
  GString *name = g_string_new (NULL);
  gsize units = strlen (suffix);

  for (const char *at = caption; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean is_barred = strchr ("[]:*?/\\", *at) != NULL || !g_unichar_isprint (character);

      units += character > G_MAXUINT16 ? 2 : 1;
      if (units > LONGEST_SHEET_NAME)
        break;
      /* An apostrophe may not start or end it. */
      g_string_append_unichar (name, is_barred ? ' ' : character == '\'' ? 0x2019 : character);
    }
  return g_strstrip (g_string_free (g_string_append (name, suffix), FALSE));
}

/* A sheet's name is what we read back as its caption. @caption may be NULL. */
static void
name_sheet (MsBook *self, const char *caption)
{
  /* Translators: the name of a sheet in a workbook. */
  g_autofree char *numbered = g_strdup_printf (_ ("Square %d"), self->n_sheets);
  char *name = fit_name (caption != NULL ? caption : numbered, "");

  for (int number = self->n_sheets;
       *name == '\0' || !g_hash_table_add (self->folded_names, g_utf8_casefold (name, -1));
       number++)
    {
      g_autofree char *suffix = g_strdup_printf (" (%d)", number);

      g_free (name);
      name = fit_name (caption != NULL ? caption : numbered, suffix);
    }
  g_ptr_array_add (self->names, name);
}

static gboolean
add_square (MsBook *self, const MsExport *export, const MsMonitor *monitor, GError **error)
{
  g_autofree char *path = g_strdup_printf ("xl/worksheets/sheet%d.xml", ++self->n_sheets);
  g_autoptr (GPtrArray) words = self->words;

  self->words = g_ptr_array_new_with_free_func (g_free);
  if (!check_sheet_count (self->n_sheets, error) || !check_sheet (export, error))
    return FALSE;
  name_sheet (self, export->title);
  ms_zip_writer_begin_part (self->zip, path);
  return ms_xlsx_sheet_write (export, words, self->styles, self->zip, monitor, error);
}

static void
write_sheet_list (MsBook *self)
{
  ms_zip_writer_begin_part (self->zip, "xl/workbook.xml");
  ms_zip_writer_append (self->zip, MS_XLSX_DECLARATION "<workbook xmlns=\"" MS_XLSX_NAMESPACE
                                                       "\" xmlns:r=\"" RELATIONSHIPS "\">");
  /* Without a view, Excel fails to print. */
  ms_zip_writer_append (self->zip, "<bookViews><workbookView/></bookViews><sheets>");
  for (int i = 1; i <= self->n_sheets; i++)
    {
      g_autofree char *escaped = g_markup_escape_text (self->names->pdata[i - 1], -1);

      ms_zip_writer_printf (self->zip, "<sheet name=\"%s\" sheetId=\"%d\" r:id=\"rId%d\"/>",
                            escaped, i, i);
    }
  ms_zip_writer_append (self->zip, "</sheets></workbook>");

  ms_zip_writer_begin_part (self->zip, "xl/_rels/workbook.xml.rels");
  ms_zip_writer_append (self->zip, RELATIONSHIPS_HEAD);
  for (int i = 1; i <= self->n_sheets; i++)
    ms_zip_writer_printf (self->zip,
                          "<Relationship Id=\"rId%d\" Type=\"" RELATIONSHIPS "/worksheet\" "
                          "Target=\"worksheets/sheet%d.xml\"/>",
                          i, i);
  ms_zip_writer_append (self->zip, "<Relationship Id=\"rId0\" Type=\"" RELATIONSHIPS "/styles\" "
                                   "Target=\"styles.xml\"/></Relationships>");
}

static void
write_content_types (MsBook *self)
{
  ms_zip_writer_begin_part (self->zip, "[Content_Types].xml");
  ms_zip_writer_append (
      self->zip, MS_XLSX_DECLARATION
      "<Types xmlns=\"" SCHEMAS "package/2006/content-types\">"
      "<Default Extension=\"rels\" "
      "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
      "<Default Extension=\"xml\" ContentType=\"application/xml\"/>"
      "<Override PartName=\"/xl/workbook.xml\" ContentType=\"" CONTENT_TYPE "sheet.main+xml\"/>"
      "<Override PartName=\"/xl/styles.xml\" ContentType=\"" CONTENT_TYPE "styles+xml\"/>");
  for (int i = 1; i <= self->n_sheets; i++)
    ms_zip_writer_printf (self->zip,
                          "<Override PartName=\"/xl/worksheets/sheet%d.xml\" "
                          "ContentType=\"" CONTENT_TYPE "worksheet+xml\"/>",
                          i);
  ms_zip_writer_append (self->zip, "</Types>");
}

static gboolean
finish (MsBook *self, GError **error)
{
  /* There is no such thing as a workbook without a sheet. */
  if (self->n_sheets == 0)
    return TRUE;

  ms_zip_writer_begin_part (self->zip, "xl/styles.xml");
  ms_xlsx_styles_write (self->styles, self->zip);
  write_sheet_list (self);
  write_content_types (self);
  return ms_zip_writer_finish (self->zip, error);
}

static gboolean
write_one (const MsExport *export, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  MsBook *book = book_new (stream, ms_monitor_get_cancellable (monitor));
  MsExport named = *export;
  gboolean is_written;

  if (named.title == NULL && export->squares != NULL)
    named.title = (char *) ms_collection_get_caption (export->squares, 0);
  is_written = add_square (book, &named, monitor, error) && finish (book, error);

  book_free (book);
  return is_written;
}

static gboolean
write_records (const MsRecords *records,
               GOutputStream *stream,
               GCancellable *cancellable,
               GError **error)
{
  MsBook *book = book_new (stream, cancellable);
  gboolean is_written;

  book->n_sheets = 1;
  name_sheet (book, records->title);
  ms_zip_writer_begin_part (book->zip, "xl/worksheets/sheet1.xml");
  ms_xlsx_sheet_write_records (records, book->zip);
  is_written = finish (book, error);
  book_free (book);
  return is_written;
}

static const MsBinding binding = { book_new, add_words, add_square, finish, book_free };

const MsFormat ms_format_xlsx = {
  .id = "xlsx",
  .name = N_ ("Excel Workbook"),
  .purpose = N_ ("With sums that add up as you type"),
  .extension = "xlsx",
  .group = MS_FORMAT_GROUP_SPREADSHEETS,
  .is_binary = TRUE,
  .make_paragraph = g_strdup,
  .binding = &binding,
  .advise = ms_spreadsheet_advise_on_workbook,
  .check = check,
  .measure = measure,
  .write = write_one,
  .write_records = write_records,
};
