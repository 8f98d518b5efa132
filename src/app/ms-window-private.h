/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/ms-build-page.h"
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
