/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-issued-sheet.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "puzzle/ms-stored-sheet.h"

/* When it went out, in microseconds since 1970; its paper's name; whether that is wider than tall;
 * and the sheet. */
#define FILE_TYPE "(xsba{sv})"
#define SUFFIX ".sheet"

struct _MsIssuedSheet
{
  GObject parent_instance;

  char *path;
  MsWorksheet *sheet;
  MsPaper paper;
  gint64 time;
};

G_DEFINE_FINAL_TYPE (MsIssuedSheet, ms_issued_sheet, G_TYPE_OBJECT)

static void
ms_issued_sheet_finalize (GObject *object)
{
  g_free (MS_ISSUED_SHEET (object)->path);
  ms_worksheet_unref (MS_ISSUED_SHEET (object)->sheet);
  G_OBJECT_CLASS (ms_issued_sheet_parent_class)->finalize (object);
}

static void
ms_issued_sheet_class_init (MsIssuedSheetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_issued_sheet_finalize;
}

static void
ms_issued_sheet_init (MsIssuedSheet *self)
{
}

static MsIssuedSheet *
create (const char *path, MsWorksheet *sheet, MsPaper paper, gint64 time)
{
  MsIssuedSheet *self = g_object_new (MS_TYPE_ISSUED_SHEET, NULL);

  self->path = g_strdup (path);
  self->sheet = ms_worksheet_ref (sheet);
  self->paper = paper;
  self->time = time;
  return self;
}

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "magic-square", "sheets", name, NULL);
}

/* The code, and letters for what changes the look of the pages but not the code. */
static char *
name_file (const MsWorksheet *sheet, MsPaper paper)
{
  g_autofree char *code = ms_sheet_code_to_string (sheet->code);
  g_autofree char *look =
      g_strdup_printf ("%s %d %s %s", paper.standard_name, paper.width > paper.height,
                       ms_fraction_style_get_id (sheet->fractions), sheet->title);

  return g_strconcat (code, ".", ms_sheet_code_compute (0, look).letters, SUFFIX, NULL);
}

/* NULL for a file that holds no sheet. */
static MsIssuedSheet *
load (const char *path)
{
  g_autofree char *text = NULL;
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GVariant) saved = NULL;
  g_autoptr (MsWorksheet) sheet = NULL;
  const char *paper;
  gboolean is_landscape;
  gint64 time;

  if (g_file_get_contents (path, &text, NULL, NULL) && g_utf8_validate (text, -1, NULL))
    stored = g_variant_parse (G_VARIANT_TYPE (FILE_TYPE), text, NULL, NULL, NULL);
  if (stored == NULL)
    return NULL;

  g_variant_get (stored, "(x&sb@a{sv})", &time, &paper, &is_landscape, &saved);
  sheet = ms_worksheet_restore (saved);
  if (sheet == NULL)
    return NULL;
  return create (path, sheet, ms_paper_nth (ms_paper_find (paper), is_landscape), time);
}

MsIssuedSheet *
ms_issued_sheet_keep (MsWorksheet *sheet, MsPaper paper, GError **error)
{
  g_autoptr (MsIssuedSheet) self = NULL;
  g_autofree char *name = NULL;
  g_autofree char *path = NULL;

  g_return_val_if_fail (sheet != NULL && *sheet->code.letters != '\0', NULL);

  paper = ms_paper_nth (ms_paper_find (paper.standard_name), paper.width > paper.height);
  name = name_file (sheet, paper);
  path = build_path (name);
  self = load (path);
  if (self != NULL)
    return g_steal_pointer (&self);

  self = create (path, sheet, paper, g_get_real_time ());
  return ms_issued_sheet_save (self, error) ? g_steal_pointer (&self) : NULL;
}

static int
compare_elements (gconstpointer a, gconstpointer b)
{
  return ms_issued_sheet_compare (*(gpointer const *) a, *(gpointer const *) b, NULL);
}

/* A file that holds no sheet is left alone: a later version may have written it. */
GPtrArray *
ms_issued_sheet_list (const char *prefix, const MsMonitor *monitor, GError **error)
{
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *folder_path = build_path (NULL);
  g_autoptr (GDir) folder = g_dir_open (folder_path, 0, NULL);
  const char *name;

  g_return_val_if_fail (prefix != NULL, NULL);

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = build_path (name);
      MsIssuedSheet *sheet =
          g_str_has_prefix (name, prefix) && g_str_has_suffix (name, SUFFIX) ? load (path) : NULL;

      if (sheet != NULL)
        g_ptr_array_add (sheets, sheet);
      if (!ms_monitor_report (monitor, 0, error))
        return NULL;
    }
  g_ptr_array_sort (sheets, compare_elements);
  return g_steal_pointer (&sheets);
}

MsIssuedSheet *
ms_issued_sheet_find (MsSheetCode code)
{
  g_autofree char *name = ms_sheet_code_to_string (code);
  g_autoptr (GPtrArray) found =
      *code.letters != '\0' ? ms_issued_sheet_list (name, NULL, NULL) : NULL;

  return found != NULL && found->len > 0 ? g_object_ref (found->pdata[0]) : NULL;
}

gboolean
ms_issued_sheet_has_seed (gint64 seed)
{
  g_autofree char *prefix = g_strdup_printf ("%" G_GINT64_FORMAT "-", seed);
  g_autoptr (GPtrArray) found = ms_issued_sheet_list (prefix, NULL, NULL);

  return found->len > 0;
}

static gboolean
make_folder (GError **error)
{
  g_autofree char *path = build_path (NULL);
  g_autofree char *name = g_filename_display_name (path);
  int cause = g_mkdir_with_parents (path, S_IRWXU) == 0 ? 0 : errno;

  if (cause != 0)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), _ ("%s: %s"), name,
                 g_strerror (cause));
  return cause == 0;
}

gboolean
ms_issued_sheet_save (MsIssuedSheet *self, GError **error)
{
  g_autoptr (GVariant) stored = NULL;
  g_autofree char *text = NULL;

  g_return_val_if_fail (MS_IS_ISSUED_SHEET (self), FALSE);

  stored = g_variant_ref_sink (g_variant_new ("(xsb@a{sv})", self->time, self->paper.standard_name,
                                              self->paper.width > self->paper.height,
                                              ms_worksheet_save (self->sheet)));
  text = g_variant_print (stored, FALSE);
  return make_folder (error) && g_file_set_contents (self->path, text, -1, error);
}

gboolean
ms_issued_sheet_delete (MsIssuedSheet *self, GError **error)
{
  g_autoptr (GFile) file = NULL;

  g_return_val_if_fail (MS_IS_ISSUED_SHEET (self), FALSE);

  file = g_file_new_for_path (self->path);
  return !g_file_query_exists (file, NULL) || g_file_delete (file, NULL, error);
}

const MsWorksheet *
ms_issued_sheet_get_sheet (MsIssuedSheet *self)
{
  g_return_val_if_fail (MS_IS_ISSUED_SHEET (self), NULL);

  return self->sheet;
}

MsPaper
ms_issued_sheet_get_paper (MsIssuedSheet *self)
{
  g_return_val_if_fail (MS_IS_ISSUED_SHEET (self), (MsPaper){ 0 });

  return self->paper;
}

char *
ms_issued_sheet_format_date (MsIssuedSheet *self)
{
  g_autoptr (GDateTime) date = NULL;

  g_return_val_if_fail (MS_IS_ISSUED_SHEET (self), NULL);

  date = g_date_time_new_from_unix_local (self->time / G_USEC_PER_SEC);
  /* Translators: when a worksheet was printed, as a format of g_date_time_format(). */
  /* xgettext:no-c-format */
  return date != NULL ? g_date_time_format (date, _ ("%a %-d %b %Y, %H:%M")) : g_strdup ("");
}

gboolean
ms_issued_sheet_equal (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const MsIssuedSheet *) a)->path, ((const MsIssuedSheet *) b)->path);
}

int
ms_issued_sheet_compare (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ms_number_compare (&((const MsIssuedSheet *) b)->time, &((const MsIssuedSheet *) a)->time);
}
