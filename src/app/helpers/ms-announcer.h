/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The one way to have a screen reader speak. Orca says nothing when a label changes, and
 * gtk_accessible_announce() takes GTK 4.14, but it does read out a new description of the focused
 * widget. So a message becomes that description until the focus moves on. */

/* Says @text in the window of @source, together with whatever else that moment brings. */
void ms_announcer_say (GtkWidget *source, const char *text);

/* Says what @label shows whenever that changes or comes into view. */
void ms_announcer_watch (GtkLabel *label);

/* Keeps a watched @label from being said. It is said once more when that ends. */
void ms_announcer_hush (GtkLabel *label, gboolean is_hushed);

/* Sets the description that @widget has between messages. */
void ms_announcer_describe (GtkWidget *widget, const char *description);
