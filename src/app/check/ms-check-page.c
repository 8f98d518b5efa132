/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-check-page.h"

#include "app/parts/ms-accessible.h"
#include "app/parts/ms-property-list.h"
#include "app/parts/ms-task-bar.h"
#include "app/parts/ms-widget.h"
#include "core/ms-history.h"
#include "model/ms-check-document.h"
#include "model/ms-item.h"

struct _MsCheckPage
{
  MsPage parent_instance;

  GtkStack *stack;
  GtkMenuButton *order_button;
  GtkSpinButton *order_spin;
  GtkLabel *note_label;
  AdwFlap *flap;
  MsSquareView *view;
  GtkEntry *numbers_entry;
  GtkEntry *sum_entry;
  GtkSwitch *compare_switch;
  GtkListBox *finding_list;

  MsCheckDocument *document;
  GListModel *findings; /* the document's */
};

G_DEFINE_FINAL_TYPE (MsCheckPage, ms_check_page, MS_TYPE_PAGE)

static gboolean
has_square (MsCheckPage *self)
{
  return ms_document_get_square (MS_DOCUMENT (self->document)) != NULL;
}

static void
on_replaced (MsCheckPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_stack_set_visible_child_name (self->stack, has_square (self) ? "square" : "empty");
  gtk_widget_action_set_enabled (widget, "page.panel", has_square (self));
  gtk_widget_action_set_enabled (widget, "check.complete", has_square (self));
  if (gtk_widget_get_mapped (widget))
    gtk_widget_grab_focus (widget);
}

static GtkWidget *
create_finding_row (gpointer item, gpointer user_data)
{
  const char *text = ms_item_get_text (item);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable",
                                 ms_item_get_evidence (item) != NULL, NULL);

  gtk_widget_add_css_class (row, "finding");
  ms_accessible_set_name (row, text);
  return row;
}

static void
on_findings_changed (MsCheckPage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->finding_list),
                          g_list_model_get_n_items (self->findings) > 0);
}

static void
on_finding_activated (MsCheckPage *self, GtkListBoxRow *row)
{
  g_autoptr (MsItem) item =
      g_list_model_get_item (self->findings, gtk_list_box_row_get_index (row));

  if (ms_item_get_evidence (item) != NULL)
    ms_document_point_out (MS_DOCUMENT (self->document), ms_item_get_evidence (item));
}

static int
take_order (MsCheckPage *self)
{
  gtk_spin_button_update (self->order_spin);
  /* GTK 4.8 never frees a popover that was hidden with the focus in it. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_menu_button_popdown (self->order_button);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return gtk_spin_button_get_value_as_int (self->order_spin);
}

static void
on_start_empty (MsCheckPage *self)
{
  ms_check_document_start_empty (self->document, take_order (self));
}

static void
on_read_again (MsCheckPage *self)
{
  ms_check_document_read_again (self->document, take_order (self));
}

static void
on_type_in (MsCheckPage *self)
{
  gtk_menu_button_popup (self->order_button);
}

static void
on_fix (MsCheckPage *self)
{
  /* The button is about to go. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  ms_check_document_fix (self->document);
}

static void
on_option_activate (MsCheckPage *self, GtkWidget *entry)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (entry, GTK_TYPE_POPOVER)));
  ms_check_document_complete (self->document);
}

static void
on_complete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_check_document_complete (MS_CHECK_PAGE (widget)->document);
}

static void
ms_check_page_attach (MsModelBin *bin, GObject *model)
{
  MsCheckPage *self = MS_CHECK_PAGE (bin);
  g_autoptr (GObject) completer = NULL;
  g_autoptr (GListModel) findings = NULL;

  MS_MODEL_BIN_CLASS (ms_check_page_parent_class)->attach (bin, model);
  g_object_get (model, "completer", &completer, "findings", &findings, NULL);
  self->document = MS_CHECK_DOCUMENT (model);
  self->findings = findings;

  ms_model_bin_link (bin, model, "compare", G_OBJECT (self->compare_switch), "active");
  ms_model_bin_link (bin, completer, "numbers", G_OBJECT (self->numbers_entry), "text");
  ms_model_bin_link (bin, completer, "sum", G_OBJECT (self->sum_entry), "text");
  gtk_list_box_bind_model (self->finding_list, findings, create_finding_row, NULL, NULL);
  ms_model_bin_follow (bin, G_OBJECT (findings), "items-changed", G_CALLBACK (on_findings_changed));
  ms_model_bin_follow (bin, model, "replaced", G_CALLBACK (on_replaced));
}

static gboolean
ms_check_page_grab_focus (GtkWidget *widget)
{
  MsCheckPage *self = MS_CHECK_PAGE (widget);

  if (!has_square (self))
    return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
ms_check_page_class_init (MsCheckPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ms_check_page_grab_focus;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_check_page_attach;

  gtk_widget_class_install_action (widget_class, "check.complete", NULL, on_complete);

  g_type_ensure (MS_TYPE_PROPERTY_LIST);
  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/check/ms-check-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, order_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, order_spin);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, note_label);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, view);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, numbers_entry);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, sum_entry);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, compare_switch);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, finding_list);
  gtk_widget_class_bind_template_callback (widget_class, on_start_empty);
  gtk_widget_class_bind_template_callback (widget_class, on_read_again);
  gtk_widget_class_bind_template_callback (widget_class, on_type_in);
  gtk_widget_class_bind_template_callback (widget_class, on_fix);
  gtk_widget_class_bind_template_callback (widget_class, on_finding_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_option_activate);
}

static void
ms_check_page_init (MsCheckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), self->view, self->flap);
  ms_label_hide_while_empty (self->note_label);
  gtk_spin_button_set_range (self->order_spin, 1, MS_HISTORY_LARGEST_ORDER);
  /* The button itself has no such signal before GTK 4.14. */
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->order_spin)), "activate",
                            G_CALLBACK (on_start_empty), self);
}
