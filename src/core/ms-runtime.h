/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The first call of both programs: sets up the locale, translations and signals. */
void ms_runtime_init (void);

/* @name inside the build folder that the program runs from, or NULL if it is installed. */
char *ms_runtime_find_in_build (const char *name);

/* FLATPAK_ID would not do: it is inherited by programs that a sandbox starts outside itself. */
gboolean ms_runtime_is_in_flatpak (void);
