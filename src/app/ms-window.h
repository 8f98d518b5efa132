/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/ms-worksheet.h"

#define MS_TYPE_WINDOW (ms_window_get_type ())
G_DECLARE_FINAL_TYPE (MsWindow, ms_window, MS, WINDOW, AdwApplicationWindow)

MsWindow *ms_window_new (GtkApplication *application);

void ms_window_show_order (MsWindow *self, int order);
void ms_window_open_file (MsWindow *self, GFile *file);

/* Both go through the desktop's dialog. NULL stands for the current page's square. */
void ms_window_export_worksheet (MsWindow *self, MsWorksheet *worksheet);
void ms_window_print_worksheet (MsWindow *self, MsWorksheet *worksheet);
