/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/build/ms-build-page.h"
#include "app/ms-task-bar.h"
#include "app/ms-window.h"

struct _MsWindow
{
  AdwApplicationWindow parent_instance;

  MsBuildPage *build_page;
  MsTaskBar *export_bar;
  GMenu *format_menu;

  GSettings *settings;
  MsTask *copy_task;
};

MsPage *ms_window_get_page (MsWindow *self);

/* Adds the actions that take a square out of the window. */
void ms_window_init_export (MsWindow *self);

/* Adds those on how a square is shown. */
void ms_window_init_view (MsWindow *self);
void ms_window_update_decorations (MsWindow *self);

/* The state of an action that is on or off. */
gboolean ms_window_get_flag (MsWindow *self, const char *action);
