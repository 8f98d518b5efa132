/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The first call of both programs: sets up the locale, translations and signals. Where they are not
 * installed, MAGIC_SQUARE_LOCALEDIR names the folder of the translations. */
void ms_runtime_init (void);

/* FLATPAK_ID would not do: it is inherited by programs that a sandbox starts outside itself. */
gboolean ms_runtime_is_in_flatpak (void);
