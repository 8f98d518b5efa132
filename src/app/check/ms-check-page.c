/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-check-page.h"

#include "app/check/ms-complete-button.h"
#include "app/check/ms-new-form.h"
#include "app/check/ms-report-panel.h"
#include "app/check/ms-square-picker.h"
#include "app/check/ms-verdict-banner.h"
#include "app/compat/ms-flap.h"
#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-widget.h"
#include "app/widgets/ms-task-bar.h"
#include "app/widgets/ms-wrap-box.h"
#include "model/check/ms-check-document.h"
#include "model/program-test/ms-program-test-document.h"

#define POPOVER_MARGIN 12

struct _MsCheckPage
{
  MsPage parent_instance;

  GtkToggleButton *list_button;
  GtkWidget *open_button;
  GtkMenuButton *order_button;
  MsModelBin *new_form;
  GtkLabel *name_label;
  GtkLabel *notice_label;
  GtkWidget *close_button;
  GtkWidget *reload_button;
  GtkWidget *history_box;
  GtkWidget *panel_button;
  GtkStack *stack;
  GtkWidget *list_flap;
  GtkWidget *flap;
  GtkStack *entries;
  MsSquareView *view;
  GtkTextView *text_view;
  GtkWidget *complete_button;

  MsListDocument *document;
};

G_DEFINE_FINAL_TYPE (MsCheckPage, ms_check_page, MS_TYPE_PAGE)

static const MsDocumentState *
get_state (MsCheckPage *self)
{
  return ms_document_get_state (MS_DOCUMENT (self->document));
}

static void
update_commands (MsCheckPage *self)
{
  const MsDocumentState *state = get_state (self);
  gboolean can_complete = FALSE;

  if (MS_IS_CHECK_DOCUMENT (self->document))
    g_object_get (self->document, "can-complete", &can_complete, NULL);
  gtk_widget_set_visible (self->history_box, state->can_undo || state->can_redo);
  gtk_widget_set_visible (self->complete_button, can_complete);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "check.turn", state->editable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "check.mirror", state->editable);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "check.complete",
                                 state->square != NULL && MS_IS_CHECK_DOCUMENT (self->document));
}

static void
show_entry (MsCheckPage *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->entries)) != NULL;
  g_autofree char *text = NULL;

  g_object_get (self->document, "text", &text, NULL);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text_view), text, -1);
  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_stack_set_visible_child_name (self->entries,
                                    get_state (self)->square != NULL ? "square" : "text");
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Where the list would cover the square, it shows only when asked for, and until the next pick. */
static void
place_list (MsCheckPage *self)
{
  gboolean has_list;

  g_object_get (self->document, "has-list", &has_list, NULL);
  ms_flap_reveal (self->list_flap, has_list && !ms_flap_is_folded (self->list_flap));
}

static void
on_replaced (MsCheckPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (MsSquareList) list = NULL;

  g_object_get (self->document, "list", &list, NULL);
  /* Or the stack would pass it on as the Tab key does, which selects a cell. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->stack)) != NULL)
    gtk_widget_grab_focus (self->open_button);
  gtk_stack_set_visible_child_name (self->stack, list != NULL ? "full" : "empty");
  gtk_widget_set_visible (self->panel_button, list != NULL);
  gtk_widget_action_set_enabled (widget, "page.panel", list != NULL);
  ms_accessible_mend (self->reload_button);
  if (gtk_widget_get_mapped (widget))
    gtk_widget_grab_focus (widget);
}

static void
close_new_form (MsCheckPage *self)
{
  /* GTK 4.8 never frees a popover that was hidden with the focus in it. */
  gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_menu_button_popdown (self->order_button);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* GTK centres a popover on its button, and keeps it only on the screen. */
static void
place_new_form (GtkMenuButton *button, gpointer page)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);
  graphene_rect_t bounds;
  int width;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (button), page, &bounds))
    return;
  gtk_widget_measure (gtk_popover_get_child (popover), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width,
                      NULL, NULL);
  gtk_popover_set_offset (
      popover,
      MAX (0, width / 2 + POPOVER_MARGIN - (int) (bounds.origin.x + bounds.size.width / 2)), 0);
}

static void
on_type_in (MsCheckPage *self)
{
  gtk_menu_button_popup (self->order_button);
}

static void
on_fix (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* The button is about to go. */
  gtk_widget_grab_focus (widget);
  ms_check_document_fix (MS_CHECK_DOCUMENT (MS_CHECK_PAGE (widget)->document));
}

static void
on_reorient (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_check_document_reorient (MS_CHECK_DOCUMENT (MS_CHECK_PAGE (widget)->document),
                              g_str_equal (action, "check.turn") ? MS_ORIENTATION_ROTATE_90
                                                                 : MS_ORIENTATION_MIRROR);
}

static void
on_reload (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  ms_list_document_reload (MS_CHECK_PAGE (widget)->document);
}

static void
on_run_unconfined (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  ms_program_test_document_run_unconfined (
      MS_PROGRAM_TEST_DOCUMENT (MS_CHECK_PAGE (widget)->document));
}

static void
on_complete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_check_document_complete (MS_CHECK_DOCUMENT (MS_CHECK_PAGE (widget)->document));
}

static void
ms_check_page_attach (MsModelBin *bin, GObject *model)
{
  MsCheckPage *self = MS_CHECK_PAGE (bin);

  MS_MODEL_BIN_CLASS (ms_check_page_parent_class)->attach (bin, model);
  self->document = MS_LIST_DOCUMENT (model);

  gtk_widget_set_visible (GTK_WIDGET (self->order_button), MS_IS_CHECK_DOCUMENT (model));
  gtk_widget_set_visible (self->close_button, !MS_IS_CHECK_DOCUMENT (model));
  if (MS_IS_CHECK_DOCUMENT (model))
    {
      g_object_set (self->new_form, "model", model, NULL);
      g_object_set (self->complete_button, "model", model, NULL);
    }

  ms_model_bin_link (bin, G_OBJECT (self->list_flap), "reveal-flap", G_OBJECT (self->list_button),
                     "active");
  ms_model_bin_follow (bin, G_OBJECT (self->list_flap), "notify::folded", G_CALLBACK (place_list));
  ms_model_bin_follow (bin, model, "notify::has-list", G_CALLBACK (place_list));
  ms_model_bin_follow (bin, model, "notify::text", G_CALLBACK (show_entry));
  ms_model_bin_follow (bin, model, "notify::grade", G_CALLBACK (update_commands));
  ms_model_bin_follow (bin, model, "replaced", G_CALLBACK (on_replaced));
}

static gboolean
ms_check_page_grab_focus (GtkWidget *widget)
{
  MsCheckPage *self = MS_CHECK_PAGE (widget);

  if (g_str_equal (gtk_stack_get_visible_child_name (self->stack), "empty"))
    return gtk_widget_grab_focus (self->open_button);
  return gtk_widget_grab_focus (get_state (self)->square != NULL ? GTK_WIDGET (self->view)
                                                                 : GTK_WIDGET (self->text_view));
}

static void
ms_check_page_class_init (MsCheckPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ms_check_page_grab_focus;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_check_page_attach;

  gtk_widget_class_install_action (widget_class, "check.complete", NULL, on_complete);
  gtk_widget_class_install_action (widget_class, "check.fix", NULL, on_fix);
  gtk_widget_class_install_action (widget_class, "check.turn", NULL, on_reorient);
  gtk_widget_class_install_action (widget_class, "check.mirror", NULL, on_reorient);
  gtk_widget_class_install_action (widget_class, "check.reload", NULL, on_reload);
  gtk_widget_class_install_action (widget_class, "check.run-unconfined", NULL, on_run_unconfined);

  g_type_ensure (MS_TYPE_COMPLETE_BUTTON);
  g_type_ensure (MS_TYPE_NEW_FORM);
  g_type_ensure (MS_TYPE_PROGRAM_TEST_DOCUMENT);
  g_type_ensure (MS_TYPE_SQUARE_PICKER);
  g_type_ensure (MS_TYPE_REPORT_PANEL);
  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  g_type_ensure (MS_TYPE_TASK_BAR);
  g_type_ensure (MS_TYPE_VERDICT_BANNER);
  g_type_ensure (MS_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/check/ms-check-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, list_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, open_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, order_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, name_label);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, new_form);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, notice_label);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, close_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, reload_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, history_box);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, panel_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, list_flap);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, entries);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, view);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, text_view);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, complete_button);
  gtk_widget_class_bind_template_callback (widget_class, close_new_form);
  gtk_widget_class_bind_template_callback (widget_class, on_type_in);
}

static void
ms_check_page_init (MsCheckPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), self->view, self->flap);
  gtk_menu_button_set_create_popup_func (self->order_button, place_new_form, self, NULL);
  ms_label_hide_while_empty (self->name_label);
  ms_label_hide_while_empty (self->notice_label);
  gtk_widget_set_direction (GTK_WIDGET (self->text_view), GTK_TEXT_DIR_LTR);
}
