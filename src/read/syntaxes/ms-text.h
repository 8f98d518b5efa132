/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-syntax.h"
#include "read/syntaxes/ms-bullets.h"
#include "read/syntaxes/ms-splitter.h"

/* Text with a row on each line: plain, CSV, Markdown and drawn tables. The syntaxes of lists and
 * printouts have such lines too. */
typedef struct
{
  MsLineSource *source;
  MsTables *tables;
  MsDialect dialect;
  MsBullets bullets;
  gboolean circles_are_blanks;
} MsText;

MsText ms_text_start (MsLineSource *source, MsTables *tables);

/* Reads @line, which is decoded, and is the source's line or the end of it. */
gboolean ms_text_read_line (const MsText *self, char *line, GError **error);

/* The "#", "%" or "//" that starts a comment in @line, or NULL. */
char *ms_text_find_comment (char *line);

/* The length of the "[8]" or "[ ]" at @text, or 0. */
gsize ms_text_measure_boxed_cell (const char *text);

/* The bracket of a line such as "Row 1: [8, 1, 6]", which is a row with a label; or NULL. */
char *ms_text_find_named_list (char *line);
