/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "app/check/ms-check-page-private.h"
#include "app/ms-feedback.h"
#include "check/ms-report.h"

G_DEFINE_FINAL_TYPE (MsCheckPage, ms_check_page, MS_TYPE_PAGE)

MsSquare *
ms_check_page_get_square (MsCheckPage *self)
{
  return self->history != NULL ? ms_history_get_square (self->history) : NULL;
}

static gboolean
is_editable (MsCheckPage *self)
{
  return self->history != NULL &&
         ms_square_get_order (ms_check_page_get_square (self)) <= MS_HISTORY_LARGEST_ORDER;
}

void
ms_check_page_refresh (MsCheckPage *self, const char *note)
{
  ms_task_bar_abandon (self->task_bar);
  ms_feedback_set_label (self->note_label, note);
  ms_page_update_history (MS_PAGE (self), self->history);
  ms_check_page_judge (self);
}

static void
forget_square (MsCheckPage *self)
{
  g_clear_pointer (&self->history, ms_history_free);
  g_clear_pointer (&self->saved, ms_square_unref);
  g_clear_pointer (&self->givens, ms_square_unref);
  g_clear_pointer (&self->completed, ms_square_unref);
  g_clear_pointer (&self->steps, g_strfreev);
}

void
ms_check_page_start_over (MsCheckPage *self, MsSquare *square)
{
  forget_square (self);
  self->history = ms_history_new (square);
  self->saved = ms_square_ref (square);

  ms_viewport_set_editable (ms_square_view_get_viewport (self->view), is_editable (self));
  gtk_stack_set_visible_child_name (self->stack, "square");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.panel", TRUE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "check.complete", TRUE);
}

static void
on_cell_edited (MsCheckPage *self, const MsCell *cell, const MsNumeral *numeral)
{
  g_autoptr (GError) error = NULL;

  if (ms_history_set_cell (self->history, *cell, *numeral, &error))
    ms_check_page_refresh (self, NULL);
  else
    ms_feedback_toast (self, error->message);
}

static void
move_in_history (MsPage *page, int steps)
{
  MsCheckPage *self = MS_CHECK_PAGE (page);

  ms_history_move (self->history, steps);
  ms_check_page_refresh (self, NULL);
}

static void
on_fix (MsCheckPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsSquare) fixed = NULL;

  if (self->verdict == NULL || !is_editable (self))
    return;

  fixed = ms_fix_apply (&self->verdict->fix, self->verdict->square, &error);
  if (fixed == NULL)
    {
      ms_feedback_toast (self, error->message);
      return;
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
  ms_history_push (self->history, fixed);
  ms_check_page_refresh (self, NULL);
}

static void
on_finding_activated (MsCheckPage *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);

  if (index < self->findings->len)
    ms_page_show_evidence (MS_PAGE (self),
                           &g_array_index (self->findings, MsFinding, index).evidence);
}

static void
on_type_in (MsCheckPage *self)
{
  gtk_menu_button_popup (self->order_button);
}

static void
on_option_activate (MsCheckPage *self, GtkWidget *entry)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (entry, GTK_TYPE_POPOVER)));
  ms_check_page_complete (self);
}

static void
on_complete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_check_page_complete (MS_CHECK_PAGE (widget));
}

static MsSquare *
ms_check_page_commit (MsPage *page)
{
  MsCheckPage *self = MS_CHECK_PAGE (page);

  ms_viewport_commit (ms_square_view_get_viewport (self->view));
  return ms_check_page_get_square (self);
}

static gboolean
ms_check_page_grab_focus (GtkWidget *widget)
{
  MsCheckPage *self = MS_CHECK_PAGE (widget);

  if (self->history == NULL)
    return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
  return gtk_widget_grab_focus (GTK_WIDGET (ms_square_view_get_viewport (self->view)));
}

static void
ms_check_page_finalize (GObject *object)
{
  MsCheckPage *self = MS_CHECK_PAGE (object);

  forget_square (self);
  ms_source_clear (&self->source);
  g_clear_pointer (&self->verdict, ms_verdict_free);
  g_clear_pointer (&self->findings, g_array_unref);
  G_OBJECT_CLASS (ms_check_page_parent_class)->finalize (object);
}

static void
ms_check_page_class_init (MsCheckPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MsPageClass *page_class = MS_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_check_page_finalize;
  widget_class->grab_focus = ms_check_page_grab_focus;
  page_class->commit = ms_check_page_commit;

  ms_page_class_install_history (page_class, move_in_history);
  gtk_widget_class_install_action (widget_class, "check.complete", NULL, on_complete);

  g_type_ensure (MS_TYPE_PROPERTY_LIST);
  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/check/ms-check-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, stack);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, order_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, order_spin);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, reread_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, headline_label);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, fix_button);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, note_label);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, view);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, numbers_entry);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, sum_entry);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, compare_switch);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, finding_list);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, property_list);
  gtk_widget_class_bind_template_child (widget_class, MsCheckPage, task_bar);
  gtk_widget_class_bind_template_callback (widget_class, ms_check_page_start_empty);
  gtk_widget_class_bind_template_callback (widget_class, ms_check_page_read_again);
  gtk_widget_class_bind_template_callback (widget_class, ms_check_page_judge);
  gtk_widget_class_bind_template_callback (widget_class, on_fix);
  gtk_widget_class_bind_template_callback (widget_class, on_type_in);
  gtk_widget_class_bind_template_callback (widget_class, ms_page_show_evidence);
  gtk_widget_class_bind_template_callback (widget_class, on_finding_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_option_activate);
}

static void
ms_check_page_init (MsCheckPage *self)
{
  MsViewport *viewport;

  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), self->view, self->flap);
  viewport = ms_square_view_get_viewport (self->view);
  ms_viewport_set_marker (viewport, ms_check_page_mark_cell, self);
  g_signal_connect_swapped (viewport, "cell-edited", G_CALLBACK (on_cell_edited), self);

  gtk_spin_button_set_range (self->order_spin, 1, MS_HISTORY_LARGEST_ORDER);
  ms_page_update_history (MS_PAGE (self), NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "check.complete", FALSE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.panel", FALSE);
}
