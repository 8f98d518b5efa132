/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-xlsx-book.h"

#include "read/workbook/ms-xlsx-cells.h"
#include "read/workbook/ms-xml.h"

typedef struct
{
  const char *name;
  const char *id;
  gboolean is_hidden;
  int index;
  int position; /* of its part in the zip file */
} Tab;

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

  GArray *tabs;
  gboolean counts_from_1904;
  gboolean has_properties; /* as a spreadsheet saves, and we do not */
} Parser;

static void
parser_clear (Parser *self)
{
  g_string_chunk_free (self->texts);
  g_hash_table_unref (self->sheet_paths);
  g_array_unref (self->tabs);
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

  self->has_properties |= g_str_has_suffix (type, "-properties");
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

  g_array_append_vals (
      self->tabs,
      &(Tab){ keep (self, tab), keep (self, id),
              ms_xml_has (xml, "state", "hidden") || ms_xml_has (xml, "state", "veryHidden"),
              (int) self->tabs->len },
      1);
  return ms_package_count_kept (self->package, strlen (tab) + strlen (id), error);
}

/* Hidden sheets last, and otherwise as they are stored, since a zip file is read forwards. */
static int
compare_tabs (gconstpointer a, gconstpointer b)
{
  const Tab *first = a;
  const Tab *second = b;

  return first->is_hidden != second->is_hidden ? first->is_hidden - second->is_hidden
                                               : first->position - second->position;
}

static gboolean
sort_tabs (const Parser *self, GError **error)
{
  g_autoptr (GHashTable) positions = ms_package_list_parts (self->package, error);

  if (positions == NULL)
    return FALSE;
  for (guint i = 0; i < self->tabs->len; i++)
    {
      Tab *tab = &g_array_index (self->tabs, Tab, i);
      const char *path = g_hash_table_lookup (self->sheet_paths, tab->id);
      g_autofree char *key = path != NULL ? g_ascii_strdown (path, -1) : NULL;

      if (path == NULL)
        return ms_package_fail_damaged (error);
      tab->position = GPOINTER_TO_INT (g_hash_table_lookup (positions, key));
    }
  g_array_sort (self->tabs, compare_tabs);
  return TRUE;
}

static gboolean
read_sheets (const Parser *self, MsTables *tables, GError **error)
{
  g_autoptr (MsSheet) sheet = ms_sheet_new (tables);
  g_autoptr (MsXlsxCells) cells = ms_xlsx_cells_new (self->package, sheet, self->counts_from_1904);
  gboolean shows_square = FALSE;

  if ((self->styles != NULL && !ms_xlsx_cells_read_styles (cells, self->styles, error)) ||
      (self->strings != NULL && !ms_xlsx_cells_read_strings (cells, self->strings, error)) ||
      !sort_tabs (self, error))
    return FALSE;

  for (guint i = 0; i < self->tabs->len; i++)
    {
      const Tab *tab = &g_array_index (self->tabs, Tab, i);
      const char *path = g_hash_table_lookup (self->sheet_paths, tab->id);

      if (*path == '\0' || (tab->is_hidden && shows_square))
        continue;
      ms_sheet_begin (sheet, tab->name, tab->index);
      if (!ms_xlsx_cells_read_sheet (cells, path, error) || !ms_sheet_end (sheet, error))
        return FALSE;
      shows_square |= !tab->is_hidden && ms_sheet_has_seen_square (sheet);
    }
  return TRUE;
}

gboolean
ms_xlsx_book_read (MsPackage *package, MsTables *tables, GError **error)
{
  g_return_val_if_fail (package != NULL, FALSE);

  g_auto (Parser) self = {
    .package = package,
    .texts = g_string_chunk_new (1024),
    .sheet_paths = g_hash_table_new (g_str_hash, g_str_equal),
    .tabs = g_array_new (FALSE, FALSE, sizeof (Tab)),
  };

  if (!read_relationships (&self, "", error))
    return FALSE;
  if (self.has_properties)
    ms_tables_mark_foreign (tables);
  /* An .xlsb has the same parts, but not in XML. */
  if (self.book == NULL || g_str_has_suffix (self.book, ".bin"))
    return ms_package_fail_other_kind (error);
  if (!ms_xml_parse (package, self.book, &(MsXmlHandlers){ start_in_book }, &self, error))
    return FALSE;
  if (self.tabs->len == 0)
    return ms_package_fail_other_kind (error);
  return read_relationships (&self, self.book, error) && read_sheets (&self, tables, error);
}
