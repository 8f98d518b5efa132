/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-complete-button.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-widget.h"
#include "model/check/ms-check-document.h"

struct _MsCompleteButton
{
  MsModelBin parent_instance;

  AdwSplitButton *button;
  GtkEntry *numbers_entry;
  GtkEntry *sum_entry;
  GtkBox *requirement_box;

  MsCheckDocument *document;
  MsCompleter *completer; /* the document's */
};

G_DEFINE_FINAL_TYPE (MsCompleteButton, ms_complete_button, MS_TYPE_MODEL_BIN)

static void
update_label (MsCompleteButton *self)
{
  const MsSquare *square = ms_document_get_square (MS_DOCUMENT (self->document));
  const MsCompletion *made = ms_completer_get_completion (self->completer, square);

  adw_split_button_set_label (self->button, made != NULL && made->is_unique != MS_ANSWER_YES
                                                ? _ ("_Another")
                                                : _ ("Co_mplete"));
  ms_widget_set_css_class (GTK_WIDGET (self->button), "suggested-action",
                           square != NULL && ms_square_has_blanks (square) && made == NULL);
  ms_accessible_mend (gtk_widget_get_first_child (GTK_WIDGET (self->button)));
}

static void
on_complete (MsCompleteButton *self)
{
  adw_split_button_popdown (self->button);
  ms_check_document_complete (self->document);
}

static void
on_count (MsCompleteButton *self)
{
  adw_split_button_popdown (self->button);
  ms_check_document_count (self->document);
}

static void
ms_complete_button_attach (MsModelBin *bin, GObject *model)
{
  MsCompleteButton *self = MS_COMPLETE_BUTTON (bin);
  g_autoptr (GObject) completer = NULL;

  self->document = MS_CHECK_DOCUMENT (model);
  g_object_get (model, "completer", &completer, NULL);
  self->completer = MS_COMPLETER (completer);
  ms_model_bin_link (bin, completer, "numbers", G_OBJECT (self->numbers_entry), "text");
  ms_model_bin_link (bin, completer, "sum", G_OBJECT (self->sum_entry), "text");
  ms_model_bin_follow (bin, model, "notify::square", G_CALLBACK (update_label));

  for (int i = 0; i < MS_N_REQUIREMENTS; i++)
    {
      GtkWidget *check = gtk_check_button_new_with_label (ms_requirement_get_name (i));

      gtk_widget_set_tooltip_text (check, ms_requirement_get_meaning (i));
      gtk_box_append (self->requirement_box, check);
      ms_model_bin_link (bin, completer, ms_requirement_get_id (i), G_OBJECT (check), "active");
    }
}

static void
ms_complete_button_class_init (MsCompleteButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_complete_button_attach;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/check/ms-complete-button.ui");
  gtk_widget_class_bind_template_child (widget_class, MsCompleteButton, button);
  gtk_widget_class_bind_template_child (widget_class, MsCompleteButton, numbers_entry);
  gtk_widget_class_bind_template_child (widget_class, MsCompleteButton, sum_entry);
  gtk_widget_class_bind_template_child (widget_class, MsCompleteButton, requirement_box);
  gtk_widget_class_bind_template_callback (widget_class, on_complete);
  gtk_widget_class_bind_template_callback (widget_class, on_count);
}

static void
ms_complete_button_init (MsCompleteButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
