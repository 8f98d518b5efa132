/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-xlsx-book.h"

#include "read/workbook/ms-xlsx-cells.h"
#include "read/workbook/ms-xml.h"

/* Parts name one another through relationships, which have a file beside the part that they are
 * from. */
typedef struct
{
  MsPackage *package;
  GStringChunk *texts; /* all of those below */
  const char *folder;  /* of the part whose relationships are being read */

  const char *book;
  const char *strings;
  const char *styles;
  GHashTable *sheet_paths; /* by id; "" for a chart or a macro */

  GPtrArray *tabs; /* the name and the id of each */
  gboolean counts_from_1904;
} Parser;

static void
parser_clear (Parser *self)
{
  g_string_chunk_free (self->texts);
  g_hash_table_unref (self->sheet_paths);
  g_ptr_array_unref (self->tabs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Parser, parser_clear)

static char *
keep (Parser *self, const char *text)
{
  return g_string_chunk_insert (self->texts, text);
}

static gboolean
start_in_relationships (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  Parser *self = parser;
  const char *type = ms_xml_get (xml, "Type");
  const char *id = ms_xml_get (xml, "Id");
  /* Only a name within the zip file; it never reaches the disk. */
  g_autofree char *rooted = g_canonicalize_filename (ms_xml_get (xml, "Target"), self->folder);
  char *path = keep (self, g_path_skip_root (rooted));

  if (g_str_has_suffix (type, "/officeDocument"))
    self->book = path;
  else if (g_str_has_suffix (type, "/sharedStrings"))
    self->strings = path;
  else if (g_str_has_suffix (type, "/styles"))
    self->styles = path;
  else
    g_hash_table_insert (self->sheet_paths, keep (self, id),
                         g_str_has_suffix (type, "/worksheet") ? path : keep (self, ""));
  return ms_package_count_kept (self->package, strlen (path) + strlen (id), error);
}

/* Those of the part at @path, or for "" of the whole package. */
static gboolean
read_relationships (Parser *self, const char *path, GError **error)
{
  const char *slash = strrchr (path, '/');
  const char *name = slash != NULL ? slash + 1 : path;
  g_autofree char *folder = g_strdup_printf ("/%.*s", (int) (name - path), path);
  g_autofree char *list = g_strconcat (folder + 1, "_rels/", name, ".rels", NULL);

  self->folder = keep (self, folder);
  return ms_xml_parse_optional (self->package, list, &(MsXmlHandlers){ start_in_relationships },
                                self, error);
}

static gboolean
start_in_book (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  Parser *self = parser;
  const char *tab = ms_xml_get (xml, "name");
  const char *id = ms_xml_get (xml, "id");

  if (g_str_equal (name, "workbookPr"))
    self->counts_from_1904 |=
        ms_xml_has (xml, "date1904", "1") || ms_xml_has (xml, "date1904", "true");
  if (!g_str_equal (name, "sheet"))
    return TRUE;

  g_ptr_array_add (self->tabs, keep (self, tab));
  g_ptr_array_add (self->tabs, keep (self, id));
  return ms_package_count_kept (self->package, strlen (tab) + strlen (id), error);
}

static gboolean
read_sheets (const Parser *self, MsTables *tables, GError **error)
{
  g_autoptr (MsXlsxCells) cells = ms_xlsx_cells_new (self->package, tables, self->counts_from_1904);

  if ((self->styles != NULL && !ms_xlsx_cells_read_styles (cells, self->styles, error)) ||
      (self->strings != NULL && !ms_xlsx_cells_read_strings (cells, self->strings, error)))
    return FALSE;

  for (guint i = 0; i < self->tabs->len; i += 2)
    {
      const char *path = g_hash_table_lookup (self->sheet_paths, self->tabs->pdata[i + 1]);

      if (path == NULL)
        return ms_package_fail_damaged (error);
      if (*path == '\0')
        continue;
      ms_tables_begin_sheet (tables, self->tabs->pdata[i]);
      if (!ms_xlsx_cells_read_sheet (cells, path, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ms_xlsx_book_read (MsPackage *package, MsTables *tables, GError **error)
{
  g_auto (Parser) self = {
    .package = package,
    .texts = g_string_chunk_new (1024),
    .sheet_paths = g_hash_table_new (g_str_hash, g_str_equal),
    .tabs = g_ptr_array_new (),
  };

  if (!read_relationships (&self, "", error))
    return FALSE;
  /* An .xlsb has the same parts, but not in XML. */
  if (self.book == NULL || g_str_has_suffix (self.book, ".bin"))
    return ms_package_fail_other_kind (error);
  if (!ms_xml_parse (package, self.book, &(MsXmlHandlers){ start_in_book }, &self, error))
    return FALSE;
  if (self.tabs->len == 0)
    return ms_package_fail_other_kind (error);
  return read_relationships (&self, self.book, error) && read_sheets (&self, tables, error);
}
