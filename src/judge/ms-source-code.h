/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-language.h"

/* The text of a tested program, and remarks on its lines. */
typedef struct _MsSourceCode MsSourceCode;

typedef struct
{
  int line;      /* from 1 */
  char *text;    /* of that line, as valid UTF-8 with no indentation */
  char *message; /* one translated sentence */
} MsSourceLine;

MsSourceCode *ms_source_code_load (const char *path, const MsLanguage *language, GError **error);
void ms_source_code_free (MsSourceCode *self);

/* What tools call the file. It starts as the last part of its path. */
const char *ms_source_code_get_name (const MsSourceCode *self);

const MsLanguage *ms_source_code_get_language (const MsSourceCode *self);
const char *ms_source_code_get_text (const MsSourceCode *self);

/* Java wants a file named after its public class, and a class hands in files named after pupils.
 * Writes such a copy in @folder, takes its name, and returns the class to run. */
char *ms_source_code_copy_as_java (MsSourceCode *self, const char *folder, GError **error);

/* The bytes of a line with its comments and strings blanked; "" if there is no such line. */
const char *ms_source_code_get_line (const MsSourceCode *self, int line);

/* The first of those lines that matches @pattern, or 0. */
int ms_source_code_find (const MsSourceCode *self, const char *pattern);

/* A contestant often keeps the files of a trial behind #ifdef. */
gboolean ms_source_code_has_conditionals (const MsSourceCode *self);

/* The first line of C or C++ that makes an array and leaves its contents to chance, or 0. */
int ms_source_code_find_unset_array (const MsSourceCode *self);

/* An empty list of MsSourceLine. */
GPtrArray *ms_source_lines_new (void);

/* Adds a message to @lines, unless @line has one or they are many. */
void ms_source_code_remark (const MsSourceCode *self,
                            GPtrArray *lines,
                            int line,
                            const char *format,
                            ...) G_GNUC_PRINTF (4, 5);

/* The matches of @pattern in what a tool wrote. In the pattern, "FILE" is this file, by any path.
 */
GMatchInfo *
ms_source_code_match (const MsSourceCode *self, const char *pattern, const char *report);

/* Group @index of @match, as a number. */
int ms_match_get_number (const GMatchInfo *match, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsSourceCode, ms_source_code_free)
