/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/worksheet/ms-sheet-archive.h"

#include "model/ms-task.h"

struct _MsSheetArchive
{
  GObject parent_instance;

  GListStore *sheets;
  GPtrArray *deleted; /* oldest first */
  MsTask *reading;
};

G_DEFINE_FINAL_TYPE (MsSheetArchive, ms_sheet_archive, G_TYPE_OBJECT)

static gboolean
read_folder (gpointer sheets, const MsMonitor *monitor, GError **error)
{
  GPtrArray *found = ms_issued_sheet_list ("", monitor, error);

  if (found == NULL)
    return FALSE;
  g_ptr_array_extend_and_steal (sheets, found);
  return TRUE;
}

/* All in one change, since a script may have made thousands. */
static void
on_read (gpointer owner, gpointer state, const GError *error)
{
  MsSheetArchive *self = owner;
  GPtrArray *sheets = state;
  guint n_added_meanwhile = g_list_model_get_n_items (G_LIST_MODEL (self->sheets));

  for (guint i = 0; i < n_added_meanwhile; i++)
    {
      g_autoptr (MsIssuedSheet) added = g_list_model_get_item (G_LIST_MODEL (self->sheets), i);
      guint index;

      if (g_ptr_array_find_with_equal_func (sheets, added, ms_issued_sheet_equal, &index))
        g_ptr_array_remove_index (sheets, index);
    }
  g_list_store_splice (self->sheets, n_added_meanwhile, 0, sheets->pdata, sheets->len);
  if (n_added_meanwhile > 0)
    g_list_store_sort (self->sheets, ms_issued_sheet_compare, NULL);
}

static void
ms_sheet_archive_finalize (GObject *object)
{
  MsSheetArchive *self = MS_SHEET_ARCHIVE (object);

  ms_task_abandon (&self->reading);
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
  self->sheets = g_list_store_new (MS_TYPE_ISSUED_SHEET);
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
}

MsSheetArchive *
ms_sheet_archive_new (void)
{
  static const MsTaskFuncs funcs = { read_folder, on_read, (GDestroyNotify) g_ptr_array_unref };
  MsSheetArchive *self = g_object_new (MS_TYPE_SHEET_ARCHIVE, NULL);

  ms_task_start (&self->reading, NULL, &funcs, g_ptr_array_new_with_free_func (g_object_unref),
                 self);
  return self;
}

GListModel *
ms_sheet_archive_get_sheets (MsSheetArchive *self)
{
  g_return_val_if_fail (MS_IS_SHEET_ARCHIVE (self), NULL);

  return G_LIST_MODEL (self->sheets);
}

void
ms_sheet_archive_add (MsSheetArchive *self, MsIssuedSheet *sheet)
{
  g_return_if_fail (MS_IS_SHEET_ARCHIVE (self) && MS_IS_ISSUED_SHEET (sheet));

  if (!g_list_store_find_with_equal_func (self->sheets, sheet, ms_issued_sheet_equal, NULL))
    g_list_store_insert_sorted (self->sheets, sheet, ms_issued_sheet_compare, NULL);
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
  ms_sheet_archive_add (self, sheet);
  g_ptr_array_remove_index (self->deleted, self->deleted->len - 1);
  return TRUE;
}
