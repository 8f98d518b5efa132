/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window/ms-help-window.h"

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-quit-key.h"
#include "app/helpers/ms-widget.h"
#include "core/ms-recipe.h"

struct _MsHelpWindow
{
  AdwPreferencesWindow parent_instance;

  GtkGrid *small_figure;
  GtkGrid *large_figure;
};

G_DEFINE_FINAL_TYPE (MsHelpWindow, ms_help_window, ADW_TYPE_PREFERENCES_WINDOW)

static void
draw_figure (GtkGrid *figure, int order)
{
  g_autoptr (MsSquare) square = ms_recipe_build (&MS_RECIPE_SIAMESE (order), NULL);
  MsNumberText text;

  for (int row = 0; row < order; row++)
    for (int column = 0; column < order; column++)
      gtk_grid_attach (figure, gtk_label_new (ms_square_format_cell (square, row, column, &text)),
                       column, row, 1, 1);
  ms_widget_keep_left_to_right (GTK_WIDGET (figure));
}

static void
ms_help_window_class_init (MsHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ms_quit_key_bind (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/window/ms-help-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MsHelpWindow, small_figure);
  gtk_widget_class_bind_template_child (widget_class, MsHelpWindow, large_figure);
}

static void
ms_help_window_init (MsHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  draw_figure (self->small_figure, 3);
  draw_figure (self->large_figure, 5);
  ms_accessible_mend (GTK_WIDGET (self));
}

void
ms_help_window_show (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *help = NULL;

  g_return_if_fail (GTK_IS_WINDOW (parent));

  for (GList *item = windows; item != NULL; item = item->next)
    if (MS_IS_HELP_WINDOW (item->data) && gtk_window_get_transient_for (item->data) == parent)
      help = item->data;
  gtk_window_present (
      help != NULL ? help : g_object_new (MS_TYPE_HELP_WINDOW, "transient-for", parent, NULL));
}
