/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/export/ms-output.h"
#include "app/page/ms-page.h"
#include "app/widgets/ms-task-bar.h"
#include "app/window/ms-window.h"

struct _MsWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *switcher_title;
  AdwViewSwitcherBar *switcher_bar;
  AdwViewStack *stack;
  MsTaskBar *export_bar;
  GtkMenuButton *export_button;
  GtkMenuButton *menu_button;

  MsWorkspace *workspace;
  MsOutput *output;
  MsPage *page; /* the one that shows */

  GtkWindow *question; /* the prompt's, while it is asked */
  const char *reply;
  guint reply_idle_id;
};

/* ms-window-actions.c */
void ms_window_add_actions (MsWindow *self);
void ms_window_update_actions (MsWindow *self);
