/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/worksheet/ms-sheet-archive.h"

#include "model/ms-task.h"

struct _MsSheetArchive
{
  GObject parent_instance;

  char *folder;
  GListStore *sheets;
  GPtrArray *deleted; /* oldest first */
  MsTask *reading;
};

G_DEFINE_FINAL_TYPE (MsSheetArchive, ms_sheet_archive, G_TYPE_OBJECT)

typedef struct
{
  char *folder;
  GPtrArray *sheets;
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_free (reading->folder);
  g_ptr_array_unref (reading->sheets);
  g_free (reading);
}

/* A file that holds no sheet is left alone: a later version may have written it. */
static gboolean
read_folder (gpointer state, const MsMonitor *monitor, GError **error)
{
  Reading *reading = state;
  g_autoptr (GDir) folder = g_dir_open (reading->folder, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (reading->folder, name, NULL);
      MsIssuedSheet *sheet = g_str_has_suffix (name, ".sheet") ? ms_issued_sheet_load (path) : NULL;

      if (sheet != NULL)
        g_ptr_array_add (reading->sheets, sheet);
      if (!ms_monitor_report (monitor, 0, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
have_one_file (gconstpointer a, gconstpointer b)
{
  return g_str_equal (ms_issued_sheet_get_path ((MsIssuedSheet *) a),
                      ms_issued_sheet_get_path ((MsIssuedSheet *) b));
}

static void
list (MsSheetArchive *self, MsIssuedSheet *sheet)
{
  if (!g_list_store_find_with_equal_func (self->sheets, sheet, have_one_file, NULL))
    g_list_store_insert_sorted (self->sheets, sheet, ms_issued_sheet_compare, NULL);
}

static int
compare_elements (gconstpointer a, gconstpointer b)
{
  return ms_issued_sheet_compare (*(gpointer const *) a, *(gpointer const *) b, NULL);
}

static void
on_read (gpointer owner, gpointer state, const GError *error)
{
  GPtrArray *sheets = ((Reading *) state)->sheets;

  /* So that the first to appear is the newest. */
  g_ptr_array_sort (sheets, compare_elements);
  for (guint i = 0; i < sheets->len; i++)
    list (owner, sheets->pdata[i]);
}

static void
ms_sheet_archive_finalize (GObject *object)
{
  MsSheetArchive *self = MS_SHEET_ARCHIVE (object);

  ms_task_abandon (&self->reading);
  g_free (self->folder);
  g_object_unref (self->sheets);
  g_ptr_array_unref (self->deleted);
  G_OBJECT_CLASS (ms_sheet_archive_parent_class)->finalize (object);
}

static void
ms_sheet_archive_class_init (MsSheetArchiveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_sheet_archive_finalize;
}

static void
ms_sheet_archive_init (MsSheetArchive *self)
{
  self->folder = g_build_filename (g_get_user_data_dir (), "magic-square", "sheets", NULL);
  self->sheets = g_list_store_new (MS_TYPE_ISSUED_SHEET);
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
}

MsSheetArchive *
ms_sheet_archive_new (void)
{
  static const MsTaskFuncs funcs = { read_folder, on_read, reading_free };
  MsSheetArchive *self = g_object_new (MS_TYPE_SHEET_ARCHIVE, NULL);
  Reading reading = { g_strdup (self->folder), g_ptr_array_new_with_free_func (g_object_unref) };

  ms_task_start (&self->reading, NULL, &funcs, g_memdup2 (&reading, sizeof reading), self);
  return self;
}

GListModel *
ms_sheet_archive_get_sheets (MsSheetArchive *self)
{
  g_return_val_if_fail (MS_IS_SHEET_ARCHIVE (self), NULL);

  return G_LIST_MODEL (self->sheets);
}

gboolean
ms_sheet_archive_add (MsSheetArchive *self, MsWorksheet *sheet, MsPaper paper, GError **error)
{
  g_autoptr (MsIssuedSheet) issued = NULL;
  g_autoptr (MsIssuedSheet) earlier = NULL;

  g_return_val_if_fail (MS_IS_SHEET_ARCHIVE (self) && sheet != NULL, FALSE);

  issued = ms_issued_sheet_new (sheet, paper, self->folder);
  earlier = ms_issued_sheet_load (ms_issued_sheet_get_path (issued));
  if (earlier == NULL && !ms_issued_sheet_save (issued, error))
    return FALSE;
  list (self, earlier != NULL ? earlier : issued);
  return TRUE;
}

gboolean
ms_sheet_archive_delete (MsSheetArchive *self, MsIssuedSheet *sheet, GError **error)
{
  guint position;

  g_return_val_if_fail (MS_IS_SHEET_ARCHIVE (self) && MS_IS_ISSUED_SHEET (sheet), FALSE);

  if (!ms_issued_sheet_delete (sheet, error))
    return FALSE;
  g_ptr_array_add (self->deleted, g_object_ref (sheet));
  if (g_list_store_find (self->sheets, sheet, &position))
    g_list_store_remove (self->sheets, position);
  return TRUE;
}

gboolean
ms_sheet_archive_undo (MsSheetArchive *self, GError **error)
{
  MsIssuedSheet *sheet;

  g_return_val_if_fail (MS_IS_SHEET_ARCHIVE (self), FALSE);

  if (self->deleted->len == 0)
    return TRUE;
  sheet = self->deleted->pdata[self->deleted->len - 1];
  if (!ms_issued_sheet_save (sheet, error))
    return FALSE;
  list (self, sheet);
  g_ptr_array_remove_index (self->deleted, self->deleted->len - 1);
  return TRUE;
}
