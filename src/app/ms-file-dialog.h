/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The desktop's file dialogs. GTK 4.10 replaces the API behind them, so only this file uses it. */

/* Called only if the user chose a file, and only while @widget is in its window. */
typedef void (*MsFileChosenFunc) (gpointer widget, GFile *file);

/* @folder may be NULL. */
void
ms_file_dialog_save (gpointer widget, GFile *folder, const char *name, MsFileChosenFunc chosen);

void ms_file_dialog_open (gpointer widget, MsFileChosenFunc chosen);

char *ms_file_get_display_name (GFile *file);

/* Opens the file manager where @file is. */
void ms_file_dialog_show_in_folder (GtkWindow *window, GFile *file);
