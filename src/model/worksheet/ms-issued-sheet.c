/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/worksheet/ms-issued-sheet.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "puzzle/ms-stored-sheet.h"

/* When it went out, in microseconds since 1970; its paper's name; whether that is wider than tall;
 * and the sheet. */
#define FILE_TYPE "(xsba{sv})"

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

MsIssuedSheet *
ms_issued_sheet_new (MsWorksheet *sheet, MsPaper paper, const char *folder)
{
  g_autofree char *code = NULL;
  g_autofree char *look = NULL;
  g_autofree char *path = NULL;

  g_return_val_if_fail (sheet != NULL && paper.standard_name != NULL && folder != NULL, NULL);

  code = ms_sheet_code_to_string (sheet->code);
  look = g_strdup_printf ("%s %d %s %s", paper.standard_name, paper.width > paper.height,
                          ms_fraction_style_get_id (sheet->fractions), sheet->title);
  path = g_strdup_printf ("%s/%s.%s.sheet", folder, code, ms_sheet_code_compute (0, look).letters);
  return create (path, sheet, paper, g_get_real_time ());
}

static MsPaper
find_paper (const char *name, gboolean is_landscape)
{
  for (int i = 0; ms_paper_get_id (i) != NULL; i++)
    if (g_str_equal (ms_paper_nth (i, FALSE).standard_name, name))
      return ms_paper_nth (i, is_landscape);
  return ms_paper_nth (0, is_landscape);
}

MsIssuedSheet *
ms_issued_sheet_load (const char *path)
{
  g_autofree char *text = NULL;
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GVariant) saved = NULL;
  g_autoptr (MsWorksheet) sheet = NULL;
  const char *paper;
  gboolean is_landscape;
  gint64 time;

  g_return_val_if_fail (path != NULL, NULL);

  if (g_file_get_contents (path, &text, NULL, NULL) && g_utf8_validate (text, -1, NULL))
    stored = g_variant_parse (G_VARIANT_TYPE (FILE_TYPE), text, NULL, NULL, NULL);
  if (stored == NULL)
    return NULL;

  g_variant_get (stored, "(x&sb@a{sv})", &time, &paper, &is_landscape, &saved);
  sheet = ms_worksheet_restore (saved);
  return sheet != NULL ? create (path, sheet, find_paper (paper, is_landscape), time) : NULL;
}

gboolean
ms_issued_sheet_save (MsIssuedSheet *self, GError **error)
{
  g_autoptr (GVariant) stored = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *text = NULL;

  g_return_val_if_fail (MS_IS_ISSUED_SHEET (self), FALSE);

  stored = g_variant_ref_sink (g_variant_new ("(xsb@a{sv})", self->time, self->paper.standard_name,
                                              self->paper.width > self->paper.height,
                                              ms_worksheet_save (self->sheet)));
  text = g_variant_print (stored, FALSE);
  folder = g_path_get_dirname (self->path);
  g_mkdir_with_parents (folder, S_IRWXU);
  return g_file_set_contents (self->path, text, -1, error);
}

gboolean
ms_issued_sheet_delete (MsIssuedSheet *self, GError **error)
{
  g_autoptr (GFile) file = NULL;

  g_return_val_if_fail (MS_IS_ISSUED_SHEET (self), FALSE);

  file = g_file_new_for_path (self->path);
  return !g_file_query_exists (file, NULL) || g_file_delete (file, NULL, error);
}

const char *
ms_issued_sheet_get_path (MsIssuedSheet *self)
{
  g_return_val_if_fail (MS_IS_ISSUED_SHEET (self), NULL);

  return self->path;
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

int
ms_issued_sheet_compare (gconstpointer a, gconstpointer b, gpointer unused)
{
  return ms_number_compare (&((const MsIssuedSheet *) b)->time, &((const MsIssuedSheet *) a)->time);
}
