/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-puzzle-page.h"

#include "app/parts/ms-accessible.h"
#include "app/parts/ms-lazy-bin.h"
#include "app/parts/ms-task-bar.h"
#include "app/parts/ms-widget.h"
#include "app/puzzle/ms-puzzle-panel.h"
#include "model/ms-puzzle-document.h"

struct _MsPuzzlePage
{
  MsPage parent_instance;

  GtkDropDown *order_chooser;
  GtkDropDown *level_chooser;
  AdwFlap *flap;
  GtkWidget *message_label;
  MsSquareView *view;
  GtkFlowBox *tray;

  MsPuzzleDocument *document;
  GListModel *unused; /* the document's */
};

G_DEFINE_FINAL_TYPE (MsPuzzlePage, ms_puzzle_page, MS_TYPE_PAGE)

static void
show_solved (MsPuzzlePage *self)
{
  gboolean solved;

  g_object_get (self->document, "solved", &solved, NULL);
  ms_widget_set_css_class (self->message_label, "solved", solved);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.hint", !solved);
}

static void
on_number_clicked (MsPuzzlePage *self, GtkWidget *button)
{
  int index = gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button)));
  g_autoptr (MsItem) number = g_list_model_get_item (self->unused, index);

  /* First, because the button is about to go. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  ms_puzzle_document_place (self->document, number);
}

static GtkWidget *
create_number (gpointer item, gpointer user_data)
{
  GtkWidget *button = gtk_button_new_with_label (ms_item_get_text (item));
  GtkWidget *child =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_number_clicked), user_data);
  ms_accessible_set_name (child, ms_item_get_text (item));
  return child;
}

/* Or else the tray would centre a longer row than it has. */
static void
fit_tray (MsPuzzlePage *self)
{
  gtk_flow_box_set_max_children_per_line (self->tray,
                                          MAX (g_list_model_get_n_items (self->unused), 1));
}

static void
on_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_puzzle_document_new_game (MS_PUZZLE_PAGE (widget)->document);
}

static void
on_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (ms_puzzle_document_hint (MS_PUZZLE_PAGE (widget)->document))
    gtk_widget_grab_focus (widget);
}

static void
ms_puzzle_page_attach (MsModelBin *bin, GObject *model)
{
  MsPuzzlePage *self = MS_PUZZLE_PAGE (bin);
  g_autoptr (GObject) options = NULL;
  g_autoptr (GListModel) unused = NULL;

  MS_MODEL_BIN_CLASS (ms_puzzle_page_parent_class)->attach (bin, model);
  g_object_get (model, "options", &options, "unused", &unused, NULL);
  self->document = MS_PUZZLE_DOCUMENT (model);
  self->unused = unused;

  ms_model_bin_offer (bin, options, "orders", G_OBJECT (self->order_chooser));
  ms_model_bin_offer (bin, options, "levels", G_OBJECT (self->level_chooser));
  ms_model_bin_follow (bin, model, "notify::solved", G_CALLBACK (show_solved));
  gtk_flow_box_bind_model (self->tray, unused, create_number, self, NULL);
  ms_model_bin_follow (bin, G_OBJECT (unused), "items-changed", G_CALLBACK (fit_tray));
}

static gboolean
ms_puzzle_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MS_PUZZLE_PAGE (widget)->view));
}

static void
ms_puzzle_page_map (GtkWidget *widget)
{
  ms_puzzle_document_start (MS_PUZZLE_PAGE (widget)->document);
  GTK_WIDGET_CLASS (ms_puzzle_page_parent_class)->map (widget);
}

static void
ms_puzzle_page_class_init (MsPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ms_puzzle_page_grab_focus;
  widget_class->map = ms_puzzle_page_map;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_puzzle_page_attach;

  gtk_widget_class_install_action (widget_class, "puzzle.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "puzzle.hint", NULL, on_hint);

  g_type_ensure (MS_TYPE_LAZY_BIN);
  g_type_ensure (MS_TYPE_PUZZLE_PANEL);
  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/puzzle/ms-puzzle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, order_chooser);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, level_chooser);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, message_label);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, view);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, tray);
}

static void
ms_puzzle_page_init (MsPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), self->view, self->flap);
}
