/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The desktop's file dialogs. GTK 4.10 replaces the API behind them, so only this file uses it. */

/* @file is NULL if the user chose none, or has been told that the dialog failed. It is not called
 * once the parent has closed. */
typedef void (*MsFileChosenFunc) (gpointer user_data, GFile *file);

/* @folder may be NULL. @kind says in words what will be written. */
void ms_file_dialog_save (GtkWindow *parent,
                          GFile *folder,
                          const char *name,
                          const char *kind,
                          MsFileChosenFunc chosen,
                          gpointer user_data);

void ms_file_dialog_open (GtkWindow *parent,
                          const char *title,
                          MsFileChosenFunc chosen,
                          gpointer user_data);

void ms_file_dialog_open_folder (GtkWindow *parent,
                                 const char *title,
                                 MsFileChosenFunc chosen,
                                 gpointer user_data);

/* Cancels the one that @parent has open, if any. Opening another does so too. */
void ms_file_dialog_dismiss (GtkWindow *parent);

/* Opens the file manager where @file is. */
void ms_file_dialog_show_in_folder (GtkWindow *window, GFile *file);
