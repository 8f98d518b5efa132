/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/ms-task.h"

/* Runs one task at a time, and shows its progress, elapsed time and Cancel if it lasts. */
#define MS_TYPE_TASK_BAR (ms_task_bar_get_type ())
G_DECLARE_FINAL_TYPE (MsTaskBar, ms_task_bar, MS, TASK_BAR, AdwBin)

/* As ms_task_start(). @owner is a widget that holds the bar. */
void ms_task_bar_run (MsTaskBar *self,
                      const char *title,
                      const MsTaskFuncs *funcs,
                      gpointer state,
                      gpointer owner);
void ms_task_bar_abandon (MsTaskBar *self);
gboolean ms_task_bar_is_busy (MsTaskBar *self);
