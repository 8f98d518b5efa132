/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "judge/ms-scratch.h"

/* Turns an executable, or a C, C++ or Python source file, into a command that runs it. A name with
 * no folder that is no file here is looked for on the PATH.
 *
 * What is compiled goes into @scratch. If the compiler refuses the file, @compiler_output gets what
 * it said. Fails too if cancelled. */
GStrv ms_program_prepare (const char *path,
                          const char *const *arguments,
                          const MsScratch *scratch,
                          char **compiler_output,
                          const MsMonitor *monitor,
                          GError **error);

/* Rewords @error, which came from starting the program at @path, for a person. */
void ms_program_explain_failure (const char *path, GError **error);
