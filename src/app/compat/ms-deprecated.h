/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Single calls that our oldest GTK and libadwaita need, and newer ones deprecate. */

GdkRGBA ms_widget_get_color (GtkWidget *widget);

/* @name is one of libadwaita's, such as "accent_color". */
GdkRGBA ms_widget_look_up_color (GtkWidget *widget, const char *name);

/* Gives @widget the place that it has already. */
void ms_widget_allocate_again (GtkWidget *widget);

/* These draw at the origin, in the style of @widget. */
void
ms_widget_snapshot_background (GtkWidget *widget, GtkSnapshot *snapshot, int width, int height);
void ms_widget_snapshot_layout (GtkWidget *widget,
                                GtkSnapshot *snapshot,
                                double x,
                                double y,
                                PangoLayout *layout);

/* For an AdwViewSwitcherTitle, which shows its text in place of the tabs when it is squeezed. */
void ms_switcher_title_set_text (GtkWidget *title, const char *text);
gboolean ms_switcher_title_is_squeezed (GtkWidget *title);

void ms_about_show (GtkWindow *parent);
