/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-widget.h"

#include <adwaita.h>

void
ms_widget_walk (GtkWidget *root, MsWidgetFunc visit, gpointer user_data)
{
  visit (root, user_data);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ms_widget_walk (child, visit, user_data);
}

void
ms_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

static void
set_left_to_right (GtkWidget *widget, gpointer unused)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
}

void
ms_widget_keep_left_to_right (GtkWidget *root)
{
  ms_widget_walk (root, set_left_to_right, NULL);
}

gboolean
ms_widget_focus_bin_child (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}
