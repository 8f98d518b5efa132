/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* @line without a terminal's colours, and with U+FFFD for what is not UTF-8. NULL if it has bytes
 * that no text has. */
char *ms_decode_line (const char *line);

/* The lines at the start of a file, decoded and normalized, for choosing how to read it. */
GStrv ms_decode_head (const char *head);

/* Sets @plain to @text as ms_field_normalize() leaves it, with spaces for their entities, and
 * without a Chinese full stop at its end. */
void ms_decode_normalize (GString *plain, const char *text);

/* If @text has rows, and all its numbers are in comments, this blanks out the comments' marks and
 * returns TRUE. */
gboolean ms_decode_uncomment (char *text);
