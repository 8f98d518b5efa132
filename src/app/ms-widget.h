/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Small things that GtkWidget lacks. */

typedef void (*MsWidgetFunc) (GtkWidget *widget, gpointer user_data);

/* Visits @root and all below it, parents first. */
void ms_widget_walk (GtkWidget *root, MsWidgetFunc visit, gpointer user_data);

void ms_widget_set_css_class (gpointer widget, const char *css_class, gboolean is_set);

/* Keeps @root and all below it from mirroring in a right-to-left locale. */
void ms_widget_keep_left_to_right (GtkWidget *root);

/* The `focus` function for an AdwBin that has its own `grab_focus`. GTK's would call that for Tab
 * too, and so skip some children and trap Shift+Tab. */
gboolean ms_widget_focus_bin_child (GtkWidget *bin, GtkDirectionType direction);
