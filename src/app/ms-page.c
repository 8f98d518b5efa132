/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-page.h"

#include "app/ms-widget.h"

typedef struct
{
  MsSquareView *view;
  AdwFlap *flap;
} MsPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MsPage, ms_page, ADW_TYPE_BIN)

/* Not before the flap has a width: libadwaita 1.2 would divide by it. */
static gboolean
toggle_flap (GtkWidget *flap, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_width (flap) == 0)
    return G_SOURCE_CONTINUE;
  adw_flap_set_reveal_flap (ADW_FLAP (flap), !adw_flap_get_reveal_flap (ADW_FLAP (flap)));
  return G_SOURCE_REMOVE;
}

static void
on_toggle_panel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MsPagePrivate *priv = ms_page_get_instance_private (MS_PAGE (widget));
  GtkWidget *flap = GTK_WIDGET (priv->flap);

  if (gtk_widget_get_mapped (flap))
    gtk_widget_add_tick_callback (flap, toggle_flap, NULL, NULL);
}

static void
ms_page_class_init (MsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = ms_widget_focus_bin_child;
  gtk_widget_class_install_action (widget_class, "page.panel", NULL, on_toggle_panel);
}

static void
ms_page_init (MsPage *self)
{
}

void
ms_page_set_parts (MsPage *self, MsSquareView *view, AdwFlap *flap)
{
  MsPagePrivate *priv = ms_page_get_instance_private (self);

  priv->view = view;
  priv->flap = flap;
}

MsSquareView *
ms_page_get_view (MsPage *self)
{
  MsPagePrivate *priv = ms_page_get_instance_private (self);

  return priv->view;
}

MsViewport *
ms_page_get_viewport (MsPage *self)
{
  return ms_square_view_get_viewport (ms_page_get_view (self));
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

void
ms_page_show_evidence (MsPage *self, const MsEvidence *evidence)
{
  MsPagePrivate *priv = ms_page_get_instance_private (self);

  ms_viewport_set_evidence (ms_page_get_viewport (self), evidence);
  if (adw_flap_get_folded (priv->flap))
    adw_flap_set_reveal_flap (priv->flap, FALSE);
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
