/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* @line with U+FFFD for what is not UTF-8. NULL if it has bytes that no text has. */
char *ms_decode_line (const char *line);

/* The lines at the start of a file, decoded and normalized, for choosing how to read it. */
GStrv ms_decode_head (const char *head);
