/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Registers the real application, so that its style sheet and actions exist. */
GtkApplication *ms_test_start_application (void);

/* As Ctrl+N does. */
GtkWindow *ms_test_open_window (GtkApplication *application);

/* Runs the main loop until the window of @widget has painted a new frame. */
void ms_test_wait_for_frame (gpointer widget);

/* Runs the main loop for a while. */
void ms_test_run_for (int milliseconds);

/* Every widget of @type at or below @root, in reading order. */
GPtrArray *ms_test_find_widgets (gpointer root, GType type);

/* The first of those. */
gpointer ms_test_find_widget (gpointer root, GType type);
