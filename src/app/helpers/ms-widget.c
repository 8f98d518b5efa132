/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/helpers/ms-widget.h"

#include "app/helpers/ms-announcer.h"

void
ms_widget_visit (GtkWidget *root, MsWidgetFunc visit, gpointer user_data)
{
  g_return_if_fail (GTK_IS_WIDGET (root));

  visit (root, user_data);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ms_widget_visit (child, visit, user_data);
}

void
ms_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean is_set)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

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
  g_return_if_fail (GTK_IS_WIDGET (root));

  ms_widget_visit (root, set_left_to_right, NULL);
}

static void
update_visibility (GtkLabel *label)
{
  gtk_widget_set_visible (GTK_WIDGET (label), *gtk_label_get_label (label) != '\0');
}

void
ms_label_hide_while_empty (GtkLabel *label)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  g_signal_connect (label, "notify::label", G_CALLBACK (update_visibility), NULL);
  update_visibility (label);
}

void
ms_widget_mark_problem (GtkWidget *field, const char *problem)
{
  g_return_if_fail (GTK_IS_WIDGET (field));

  ms_widget_set_css_class (field, "warning", *problem != '\0');
  ms_announcer_describe (field, problem);
}
