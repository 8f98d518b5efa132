/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A few short pages on magic squares, the rules, and what each page of the window is for. */
#define MS_TYPE_HELP_WINDOW (ms_help_window_get_type ())
G_DECLARE_FINAL_TYPE (MsHelpWindow, ms_help_window, MS, HELP_WINDOW, AdwPreferencesWindow)

/* Opens it over @parent, or raises the one that is open there. */
void ms_help_window_show (GtkWindow *parent);
