/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* The paths from @folder of the programs in it and below it, sorted as a file manager would. They
 * are source files, and executables that have no source of their name beside them; nothing hidden.
 * Fails if there are none or too many, if a folder cannot be read, or if cancelled. Sets @left_out
 * to a translated sentence on other files that may be a pupil's, or to NULL. */
GPtrArray *ms_program_folder_list (const char *folder,
                                   char **left_out,
                                   const MsMonitor *monitor,
                                   GError **error);
