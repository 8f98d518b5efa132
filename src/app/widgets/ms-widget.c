/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-widget.h"

#include "app/widgets/ms-announcer.h"

void
ms_widget_visit (GtkWidget *root, MsWidgetFunc visit, gpointer user_data)
{
  visit (root, user_data);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ms_widget_visit (child, visit, user_data);
}

void
ms_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean is_set)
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
  g_signal_connect (label, "notify::label", G_CALLBACK (update_visibility), NULL);
  update_visibility (label);
}

void
ms_widget_mark_problem (GtkWidget *field, const char *problem)
{
  ms_widget_set_css_class (field, "warning", *problem != '\0');
  ms_announcer_describe (field, problem);
}

static gboolean
reveal_when_wide (GtkWidget *flap, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_mapped (flap) && gtk_widget_get_width (flap) == 0)
    return G_SOURCE_CONTINUE;
  adw_flap_set_reveal_flap (ADW_FLAP (flap),
                            g_object_get_data (G_OBJECT (flap), "ms-reveal") != NULL);
  return G_SOURCE_REMOVE;
}

void
ms_flap_reveal (AdwFlap *flap, gboolean reveal)
{
  g_object_set_data (G_OBJECT (flap), "ms-reveal", reveal ? flap : NULL);
  if (reveal_when_wide (GTK_WIDGET (flap), NULL, NULL) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback (GTK_WIDGET (flap), reveal_when_wide, NULL, NULL);
}
