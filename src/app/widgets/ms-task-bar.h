/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Shows the MsTask in its property "task", if that lasts: its progress, its time and Cancel. */
#define MS_TYPE_TASK_BAR (ms_task_bar_get_type ())
G_DECLARE_FINAL_TYPE (MsTaskBar, ms_task_bar, MS, TASK_BAR, AdwBin)
