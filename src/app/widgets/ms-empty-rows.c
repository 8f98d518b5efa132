/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-empty-rows.h"

struct _MsEmptyRows
{
  GObject parent_instance;

  guint count;
};

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return MS_EMPTY_ROWS (model)->count;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *model)
{
  model->get_item_type = get_item_type;
  model->get_n_items = get_n_items;
  model->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MsEmptyRows,
                               ms_empty_rows,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
ms_empty_rows_class_init (MsEmptyRowsClass *klass)
{
}

static void
ms_empty_rows_init (MsEmptyRows *self)
{
}

MsEmptyRows *
ms_empty_rows_new (void)
{
  return g_object_new (MS_TYPE_EMPTY_ROWS, NULL);
}

void
ms_empty_rows_set_count (MsEmptyRows *self, guint count)
{
  guint old_count, kept;

  g_return_if_fail (MS_IS_EMPTY_ROWS (self));

  old_count = self->count;
  kept = MIN (count, old_count);
  self->count = count;
  if (count != old_count)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, old_count - kept, count - kept);
}
