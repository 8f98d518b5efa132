/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A compiler, an interpreter or another command that the person has installed. */

/* Its absolute path, or NULL if it is not on the PATH. Adds what it needs to see to @readable,
 * and to @variables what its environment needs. Both own their strings. */
char *ms_tool_find (const char *name, GPtrArray *readable, GPtrArray *variables);

/* The same for the interpreter that the first line of @script names, if that is on the PATH. */
void ms_tool_find_for_script (const char *script, GPtrArray *readable, GPtrArray *variables);
