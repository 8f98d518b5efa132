/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* @line as UTF-8, taking it for GBK or Latin-1 if it is not, with the digits and punctuation of any
 * script in ASCII. NULL if it has bytes that no text has. */
char *ms_line_decode (const char *line);

/* What ms_line_decode() makes of a no-break space, which may part cells or group digits. */
#define MS_NO_BREAK_SPACE '\v'
