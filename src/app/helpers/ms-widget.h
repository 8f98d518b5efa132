/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Small things that GtkWidget lacks. */

typedef void (*MsWidgetFunc) (GtkWidget *widget, gpointer user_data);

/* Visits @root and all below it, parents first. */
void ms_widget_visit (GtkWidget *root, MsWidgetFunc visit, gpointer user_data);

void ms_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean is_set);

/* Keeps @root and all below it from mirroring in a right-to-left locale. */
void ms_widget_keep_left_to_right (GtkWidget *root);

/* From now on @label takes up room only while it has something to say. */
void ms_label_hide_while_empty (GtkLabel *label);

/* Marks a field in which something wrong was typed. @problem says what, or is "". */
void ms_widget_mark_problem (GtkWidget *field, const char *problem);
