/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-square-picker.h"

#include "app/check/ms-grade-icon.h"
#include "app/widgets/ms-accessible.h"
#include "app/widgets/ms-caption-row.h"
#include "model/square/ms-list-document.h"

struct _MsSquarePicker
{
  MsModelBin parent_instance;

  GtkWidget *list;
  GtkSingleSelection *selection;

  MsListDocument *document;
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
on_bind (MsSquarePicker *self, GtkListItem *row)
{
  MsItem *item = gtk_list_item_get_item (row);
  GtkWidget *box = gtk_list_item_get_child (row);
  g_autofree char *name =
      g_strdup_printf ("%s: %s", ms_item_get_text (item), ms_item_get_detail (item));

  ms_grade_show (ms_item_get_grade (item), GTK_IMAGE (gtk_widget_get_first_child (box)), box);
  ms_caption_row_set (gtk_widget_get_last_child (box), ms_item_get_text (item),
                      ms_item_get_detail (item));
  ms_accessible_set_name (gtk_widget_get_parent (box), name);
}

static void
on_selected (MsSquarePicker *self)
{
  guint index = gtk_single_selection_get_selected (self->selection);

  if (index != GTK_INVALID_LIST_POSITION)
    ms_list_document_pick (self->document, (int) index);
}

static void
show_pick (MsSquarePicker *self)
{
  g_autoptr (GListModel) list = NULL;
  int picked;

  g_object_get (self->document, "list", &list, "picked", &picked, NULL);
  g_signal_handlers_block_by_func (self->selection, on_selected, self);
  /* Or GTK would look for the selected item among all those of the new model. */
  if (list != gtk_single_selection_get_model (self->selection))
    gtk_single_selection_set_model (self->selection, NULL);
  gtk_single_selection_set_model (self->selection, list);
  gtk_single_selection_set_selected (self->selection,
                                     picked >= 0 ? (guint) picked : GTK_INVALID_LIST_POSITION);
  g_signal_handlers_unblock_by_func (self->selection, on_selected, self);
  if (picked >= 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", (guint) picked);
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

  MS_MODEL_BIN_CLASS (klass)->attach = ms_square_picker_attach;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/check/ms-square-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSquarePicker, list);
  gtk_widget_class_bind_template_child (widget_class, MsSquarePicker, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
ms_square_picker_init (MsSquarePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
