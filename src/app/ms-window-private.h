/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/build/ms-build-page.h"
#include "app/check/ms-check-page.h"
#include "app/ms-task-bar.h"
#include "app/ms-window.h"
#include "export/ms-export.h"

struct _MsWindow
{
  AdwApplicationWindow parent_instance;

  AdwViewStack *stack;
  MsBuildPage *build_page;
  MsCheckPage *check_page;
  MsTaskBar *export_bar;
  AdwSplitButton *export_button;
  GtkMenuButton *menu_button;

  GSettings *settings;
  MsTask *copy_task;
  MsWorksheet *sheet_to_export; /* while the dialog is open for one */
  GtkPrintSettings *print_settings;
};

/* ms-window.c */
MsPage *ms_window_get_page (MsWindow *self);
void ms_window_show_page (MsWindow *self, gpointer page);

/* ms-window-export.c */
void ms_window_init_export (MsWindow *self);
void ms_window_end_export (MsWindow *self);
/* Fills in @export, but for its worksheet, from the current page and the export menu. If there is
 * no square, it says so and gives FALSE. */
gboolean ms_window_describe_export (MsWindow *self, MsExport *export);

/* ms-window-import.c */
void ms_window_init_import (MsWindow *self);
/* Takes text, or the first of a list of files. FALSE for anything else. */
gboolean ms_window_receive (MsWindow *self, const GValue *value);

/* ms-window-clipboard.c */
void ms_window_init_clipboard (MsWindow *self);

/* ms-window-print.c */
void ms_window_init_print (MsWindow *self);

/* ms-window-view.c */
void ms_window_init_view (MsWindow *self);
void ms_window_update_decorations (MsWindow *self);
/* The state of an action that is on or off. */
gboolean ms_window_get_flag (MsWindow *self, const char *action);
