/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-number-tray.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-widget.h"
#include "app/widgets/ms-wrap-box.h"
#include "model/puzzle/ms-puzzle-document.h"

#define MOST_LARGE_BUTTONS 10

struct _MsNumberTray
{
  MsModelBin parent_instance;

  GtkWidget *box;

  MsPuzzleDocument *document;
  GListModel *numbers; /* the document's */
};

G_DEFINE_FINAL_TYPE (MsNumberTray, ms_number_tray, MS_TYPE_MODEL_BIN)

static guint placed_signal;

static void
on_clicked (MsNumberTray *self, GtkButton *button)
{
  /* First, because the button may be about to lose its sensitivity. */
  g_signal_emit (self, placed_signal, 0);
  ms_puzzle_document_place (self->document, gtk_button_get_label (button));
}

static void
dim_used (MsNumberTray *self)
{
  GtkWidget *button = gtk_widget_get_first_child (self->box);

  for (int i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button))
    gtk_widget_set_sensitive (button, !ms_puzzle_document_is_used (self->document, i));
}

static void
lay_out (MsNumberTray *self)
{
  g_autoptr (GtkSizeGroup) widths = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  self->box = g_object_new (MS_TYPE_WRAP_BOX, "packed", TRUE, NULL);
  ms_accessible_set_name (self->box, _ ("Unused numbers"));
  for (guint i = 0; i < g_list_model_get_n_items (self->numbers); i++)
    {
      g_autoptr (MsItem) number = g_list_model_get_item (self->numbers, i);
      GtkWidget *button = gtk_button_new_with_label (ms_item_get_text (number));

      gtk_widget_set_focus_on_click (button, FALSE);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_size_group_add_widget (widths, button);
      gtk_widget_set_parent (button, self->box);
    }
  ms_widget_set_css_class (GTK_WIDGET (self), "short",
                           g_list_model_get_n_items (self->numbers) <= MOST_LARGE_BUTTONS);
  adw_bin_set_child (ADW_BIN (self), self->box);
  dim_used (self);
}

static void
ms_number_tray_attach (MsModelBin *bin, GObject *model)
{
  MsNumberTray *self = MS_NUMBER_TRAY (bin);
  g_autoptr (GListModel) numbers = NULL;

  g_object_get (model, "numbers", &numbers, NULL);
  self->document = MS_PUZZLE_DOCUMENT (model);
  self->numbers = numbers;
  ms_model_bin_follow (bin, G_OBJECT (numbers), "items-changed", G_CALLBACK (lay_out));
  ms_model_bin_follow (bin, model, "notify::square", G_CALLBACK (dim_used));
}

static void
ms_number_tray_class_init (MsNumberTrayClass *klass)
{
  MS_MODEL_BIN_CLASS (klass)->attach = ms_number_tray_attach;
  placed_signal = g_signal_new ("placed", MS_TYPE_NUMBER_TRAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tray");
}

static void
ms_number_tray_init (MsNumberTray *self)
{
}
