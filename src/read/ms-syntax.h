/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-line-source.h"
#include "read/ms-tables.h"

/* A way of writing tables. The reader chooses one for the whole file: the first in its list whose
 * test passes. A syntax has one of the two parsers. */
typedef struct
{
  /* @head is the start of the input, with a NUL after it: at least 4 kB, if there is that much. */
  gboolean (*test) (const char *head, gsize length);

  gboolean (*parse_text) (MsLineSource *source, MsTables *tables, GError **error);

  /* For a binary syntax, which gets the whole input as it is. */
  gboolean (*parse_bytes) (GBytes *bytes,
                           MsTables *tables,
                           const MsMonitor *monitor,
                           GError **error);

  /* What any file of this syntax may hold that its parser passes over. */
  MsExtras extras;
} MsSyntax;

extern const MsSyntax ms_syntax_workbook;
extern const MsSyntax ms_syntax_old_workbook;
extern const MsSyntax ms_syntax_flat_workbook;
extern const MsSyntax ms_syntax_picture;
extern const MsSyntax ms_syntax_program;
extern const MsSyntax ms_syntax_html;
extern const MsSyntax ms_syntax_latex;
extern const MsSyntax ms_syntax_console;
extern const MsSyntax ms_syntax_lists;
extern const MsSyntax ms_syntax_text;

/* Chooses the syntax of @source, and has it fill @tables. */
gboolean
ms_syntax_parse (MsLineSource *source, MsTables *tables, const MsMonitor *monitor, GError **error);

/* Takes one line, as ms_line_source_next() gives it. */
typedef gboolean (*MsLineFunc) (gpointer parser, char *line, GError **error);

/* For a parser that goes line by line. */
gboolean ms_syntax_read_lines (MsLineSource *source,
                               MsTables *tables,
                               MsLineFunc read_line,
                               gpointer parser,
                               GError **error);
