/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/session/ms-workspace.h"

/* Shows a workspace, and closes with it. */
#define MS_TYPE_WINDOW (ms_window_get_type ())
G_DECLARE_FINAL_TYPE (MsWindow, ms_window, MS, WINDOW, AdwApplicationWindow)

MsWindow *ms_window_new (GtkApplication *application, MsWorkspace *workspace);

MsWorkspace *ms_window_get_workspace (MsWindow *self);
