/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-square-picker.h"

#include "app/check/ms-grade-icon.h"
#include "app/helpers/ms-accessible.h"
#include "app/widgets/ms-caption-row.h"
#include "app/widgets/ms-empty-rows.h"
#include "model/square/ms-list-document.h"

#define NAME_KEY "ms-name"

struct _MsSquarePicker
{
  MsModelBin parent_instance;

  GtkWidget *list;
  GtkSingleSelection *selection;

  MsListDocument *document;
  GSignalGroup *list_signals;
  GPtrArray *bound_rows;
};

G_DEFINE_FINAL_TYPE (MsSquarePicker, ms_square_picker, MS_TYPE_MODEL_BIN)

static void
on_setup (MsSquarePicker *self, GtkListItem *row)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), gtk_image_new ());
  gtk_box_append (GTK_BOX (box), ms_caption_row_new ("", ""));
  ms_caption_row_let_shrink (gtk_widget_get_last_child (box));
  gtk_list_item_set_child (row, box);
}

static void
fill_row (gpointer row, gpointer user_data)
{
  MsSquarePicker *self = user_data;
  g_autoptr (MsItem) item = g_list_model_get_item (
      G_LIST_MODEL (ms_list_document_get_list (self->document)), gtk_list_item_get_position (row));
  GtkWidget *box = gtk_list_item_get_child (row);
  g_autofree char *name = NULL;

  /* The list is already a shorter one, and this row is about to go. */
  if (item == NULL)
    return;
  name = g_strdup_printf ("%s: %s", ms_item_get_text (item), ms_item_get_detail (item));

  /* Even the same text would be laid out again. */
  if (g_strcmp0 (name, g_object_get_data (row, NAME_KEY)) != 0)
    ms_caption_row_set (gtk_widget_get_last_child (box), ms_item_get_text (item),
                        ms_item_get_detail (item));
  ms_grade_show (ms_item_get_grade (item), GTK_IMAGE (gtk_widget_get_first_child (box)), box);
  ms_accessible_set_name (gtk_widget_get_parent (box), name);
  g_object_set_data_full (row, NAME_KEY, g_steal_pointer (&name), g_free);
}

static void
on_bind (MsSquarePicker *self, GtkListItem *row)
{
  g_ptr_array_add (self->bound_rows, row);
  fill_row (row, self);
}

static void
on_unbind (MsSquarePicker *self, GtkListItem *row)
{
  g_ptr_array_remove_fast (self->bound_rows, row);
}

static void
on_selected (MsSquarePicker *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  if (index != GTK_INVALID_LIST_POSITION)
    ms_list_document_pick (self->document, (int) index);
}

static void
show_rows (MsSquarePicker *self)
{
  MsSquareList *list = ms_list_document_get_list (self->document);

  g_signal_handlers_block_by_func (self->selection, on_selected, self);
  ms_empty_rows_set_count (MS_EMPTY_ROWS (gtk_single_selection_get_model (self->selection)),
                           list != NULL ? ms_square_list_get_length (list) : 0);
  g_signal_handlers_unblock_by_func (self->selection, on_selected, self);
  g_ptr_array_foreach (self->bound_rows, fill_row, self);
}

static void
show_pick (MsSquarePicker *self)
{
  g_autoptr (GObject) shown = g_signal_group_dup_target (self->list_signals);
  MsSquareList *list = ms_list_document_get_list (self->document);
  int picked = ms_list_document_get_picked (self->document);

  if (shown != G_OBJECT (list))
    {
      g_signal_group_set_target (self->list_signals, list);
      show_rows (self);
    }

  g_signal_handlers_block_by_func (self->selection, on_selected, self);
  gtk_single_selection_set_selected (self->selection,
                                     picked >= 0 ? (guint) picked : GTK_INVALID_LIST_POSITION);
  g_signal_handlers_unblock_by_func (self->selection, on_selected, self);
  if (picked >= 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", (guint) picked);
}

static void
ms_square_picker_finalize (GObject *object)
{
  g_object_unref (MS_SQUARE_PICKER (object)->list_signals);
  g_ptr_array_unref (MS_SQUARE_PICKER (object)->bound_rows);
  G_OBJECT_CLASS (ms_square_picker_parent_class)->finalize (object);
}

static void
ms_square_picker_attach (MsModelBin *bin, GObject *model)
{
  MsSquarePicker *self = MS_SQUARE_PICKER (bin);

  self->document = MS_LIST_DOCUMENT (model);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  ms_model_bin_follow (bin, model, "notify::picked", G_CALLBACK (show_pick));
}

static void
ms_square_picker_class_init (MsSquarePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_square_picker_finalize;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_square_picker_attach;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/check/ms-square-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSquarePicker, list);
  gtk_widget_class_bind_template_child (widget_class, MsSquarePicker, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
ms_square_picker_init (MsSquarePicker *self)
{
  g_autoptr (MsEmptyRows) rows = ms_empty_rows_new ();

  self->bound_rows = g_ptr_array_new ();
  self->list_signals = g_signal_group_new (G_TYPE_LIST_MODEL);
  g_signal_group_connect_object (self->list_signals, "items-changed", G_CALLBACK (show_rows), self,
                                 G_CONNECT_SWAPPED);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (rows));
}
