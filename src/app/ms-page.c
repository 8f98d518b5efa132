/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-page.h"

G_DEFINE_ABSTRACT_TYPE (MsPage, ms_page, ADW_TYPE_BIN)

static void
ms_page_class_init (MsPageClass *klass)
{
}

static void
ms_page_init (MsPage *self)
{
}

MsSquareView *
ms_page_get_view (MsPage *self)
{
  return MS_PAGE_GET_CLASS (self)->get_view (self);
}

MsSquare *
ms_page_commit (MsPage *self)
{
  return MS_PAGE_GET_CLASS (self)->commit (self);
}

MsWorksheet *
ms_page_make_worksheet (MsPage *self)
{
  MsPageClass *klass = MS_PAGE_GET_CLASS (self);

  return klass->make_worksheet != NULL ? klass->make_worksheet (self) : NULL;
}

static void
on_history_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MS_PAGE_GET_CLASS (widget)->move_in_history (MS_PAGE (widget),
                                               g_str_has_suffix (action, "undo") ? -1 : 1);
}

void
ms_page_class_install_history (MsPageClass *klass, void (*move) (MsPage *self, int steps))
{
  klass->move_in_history = move;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "page.undo", NULL, on_history_action);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "page.redo", NULL, on_history_action);
}

void
ms_page_update_history (MsPage *self, MsHistory *history)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.undo",
                                 history != NULL && ms_history_can_move (history, -1));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.redo",
                                 history != NULL && ms_history_can_move (history, 1));
}
