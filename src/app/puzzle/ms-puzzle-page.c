/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-puzzle-page.h"

#include "app/helpers/ms-widget.h"
#include "app/puzzle/ms-number-tray.h"
#include "app/puzzle/ms-numbers-group.h"
#include "app/widgets/ms-lazy-bin.h"
#include "app/widgets/ms-task-bar.h"
#include "app/widgets/ms-wrap-box.h"
#include "model/puzzle/ms-puzzle-document.h"

struct _MsPuzzlePage
{
  MsPage parent_instance;

  GtkDropDown *order_chooser;
  GtkDropDown *level_chooser;
  GtkWidget *flap;
  GtkWidget *task_in_bar;
  GtkWidget *task_below_bar;
  AdwSqueezer *task_squeezer;
  GtkWidget *ending;
  GtkLabel *hint_label;
  MsSquareView *view;
  GtkWidget *pencil_button;
  GObject *totals_switch;

  MsPuzzleDocument *document;
};

G_DEFINE_FINAL_TYPE (MsPuzzlePage, ms_puzzle_page, MS_TYPE_PAGE)

static gboolean
has_ended (MsPuzzlePage *self)
{
  g_autofree char *ending = NULL;

  g_object_get (self->document, "ending", &ending, NULL);
  return *ending != '\0';
}

/* The task is in the bar if it fits there. At the end, the banner says all that there is to say. */
static void
place_task (MsPuzzlePage *self)
{
  gtk_widget_set_visible (self->task_in_bar, !has_ended (self));
  gtk_widget_set_visible (self->task_below_bar,
                          !has_ended (self) &&
                              adw_squeezer_get_visible_child (self->task_squeezer) == NULL);
}

static gboolean
on_next_frame (GtkWidget *page, GdkFrameClock *clock, gpointer user_data)
{
  place_task (MS_PUZZLE_PAGE (page));
  return G_SOURCE_REMOVE;
}

/* The squeezer decides during layout, which is no time to show a widget. */
static void
queue_placing (GtkWidget *page)
{
  gtk_widget_add_tick_callback (page, on_next_frame, NULL, NULL);
}

static void
show_solved (MsPuzzlePage *self)
{
  gboolean solved;

  g_object_get (self->document, "solved", &solved, NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.hint", !solved);
}

static void
show_ending (MsPuzzlePage *self)
{
  if (gtk_widget_get_focus_child (self->ending) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->ending, has_ended (self));
  ms_widget_set_css_class (GTK_WIDGET (self->view), "won", has_ended (self));
  place_task (self);
}

/* After each of these, the keys go to the grid. */
static MsPuzzleDocument *
return_to_grid (GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
  return MS_PUZZLE_PAGE (widget)->document;
}

/* A choice that the person made, and not one that followed from another. */
static void
on_chosen (GtkWidget *page, GParamSpec *spec, GtkWidget *chooser)
{
  if (gtk_widget_get_focus_child (chooser) != NULL)
    return_to_grid (page);
}

static void
on_new (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_puzzle_document_new_game (return_to_grid (widget));
}

static void
on_erase (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_puzzle_document_place (return_to_grid (widget), "");
}

static void
on_restart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_puzzle_document_restart (return_to_grid (widget));
}

static void
on_reveal (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_puzzle_document_reveal (return_to_grid (widget));
}

static void
on_pencil (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = GTK_TOGGLE_BUTTON (MS_PUZZLE_PAGE (widget)->pencil_button);

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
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

  MS_MODEL_BIN_CLASS (ms_puzzle_page_parent_class)->attach (bin, model);
  g_object_get (model, "options", &options, NULL);
  self->document = MS_PUZZLE_DOCUMENT (model);

  ms_model_bin_offer (bin, options, "orders", G_OBJECT (self->order_chooser));
  ms_model_bin_offer (bin, options, "levels", G_OBJECT (self->level_chooser));
  ms_model_bin_follow (bin, model, "notify::solved", G_CALLBACK (show_solved));
  ms_model_bin_follow (bin, model, "notify::ending", G_CALLBACK (show_ending));
  ms_model_bin_follow (bin, G_OBJECT (self->task_squeezer), "notify::visible-child",
                       G_CALLBACK (queue_placing));
  ms_model_bin_link (bin, model, "pencil", G_OBJECT (self->pencil_button), "active");
  ms_model_bin_link (bin, model, "totals", self->totals_switch, "active");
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
  gtk_widget_class_install_action (widget_class, "puzzle.erase", NULL, on_erase);
  gtk_widget_class_install_action (widget_class, "puzzle.restart", NULL, on_restart);
  gtk_widget_class_install_action (widget_class, "puzzle.reveal", NULL, on_reveal);
  gtk_widget_class_install_action (widget_class, "puzzle.pencil", NULL, on_pencil);

  g_type_ensure (MS_TYPE_LAZY_BIN);
  g_type_ensure (MS_TYPE_NUMBER_TRAY);
  g_type_ensure (MS_TYPE_NUMBERS_GROUP);
  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  g_type_ensure (MS_TYPE_TASK_BAR);
  g_type_ensure (MS_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/puzzle/ms-puzzle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, order_chooser);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, level_chooser);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, task_in_bar);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, task_below_bar);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, task_squeezer);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, ending);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, view);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, pencil_button);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, totals_switch);
  gtk_widget_class_bind_template_callback (widget_class, return_to_grid);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
ms_puzzle_page_init (MsPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), self->view, self->flap);
  ms_square_view_hide_status (self->view);
  ms_label_hide_while_empty (self->hint_label);
}
