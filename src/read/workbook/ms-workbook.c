/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The syntaxes of workbooks: zip files, which are read, and other kinds, which are refused. */

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-syntax.h"
#include "read/workbook/ms-ods-book.h"
#include "read/workbook/ms-xlsx-book.h"
#include "read/workbook/ms-xml.h"

static gboolean
is_zip_file (const char *head, gsize length)
{
  return g_str_has_prefix (head, "PK\3\4");
}

static gboolean
start_in_manifest (gpointer parser, MsXml *xml, const char *name, GError **error)
{
  return !g_str_equal (name, "encryption-data") || ms_package_fail_encrypted (error);
}

static gboolean
is_missing (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static gboolean
read_package (MsPackage *package, MsTables *tables, GError **error)
{
  g_autoptr (GError) cause = NULL;

  /* Only OpenDocument has a manifest. */
  if (ms_xml_parse (package, "META-INF/manifest.xml", &(MsXmlHandlers){ start_in_manifest }, NULL,
                    &cause))
    {
      ms_tables_mark_foreign (tables);
      return ms_ods_book_read (package, tables, error);
    }
  if (is_missing (cause))
    return ms_xlsx_book_read (package, tables, error);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

static gboolean
parse_zip_file (GBytes *bytes, MsTables *tables, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsPackage) package = ms_package_new (bytes, monitor);
  g_autoptr (GError) cause = NULL;

  if (read_package (package, tables, &cause))
    return TRUE;
  if (is_missing (cause))
    return ms_package_fail_damaged (error);
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* Microsoft's container, which holds both an .xls and an .xlsx that has a password. */
static gboolean
is_compound_file (const char *head, gsize length)
{
  return g_str_has_prefix (head, "\xD0\xCF\x11\xE0");
}

static gboolean
refuse_compound_file (GBytes *bytes, MsTables *tables, const MsMonitor *monitor, GError **error)
{
  /* The name of a stream in it, in UTF-16. */
  static const char encrypted[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";

  if (memmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), encrypted,
              sizeof encrypted) != NULL)
    return ms_package_fail_encrypted (error);
  return ms_error_invalid (error, _ ("This is a binary file of an older kind, such as an .xls "
                                     "workbook. Save it as .xlsx or .ods, or copy its cells."));
}

/* A .fods, or the XML of Excel 2003. */
static gboolean
is_flat_workbook (const char *head, gsize length)
{
  return strstr (head, "<office:document ") != NULL || strstr (head, "<Workbook") != NULL;
}

static gboolean
refuse_flat_workbook (GBytes *bytes, MsTables *tables, const MsMonitor *monitor, GError **error)
{
  return ms_error_invalid (
      error, _ ("This is a document in plain XML. Save it as .xlsx or .ods, or copy its cells."));
}

const MsSyntax ms_syntax_flat_workbook = { is_flat_workbook, NULL, refuse_flat_workbook };
const MsSyntax ms_syntax_workbook = { is_zip_file, NULL, parse_zip_file, MS_EXTRA_WORKBOOK };
const MsSyntax ms_syntax_old_workbook = { is_compound_file, NULL, refuse_compound_file };
