/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What names a worksheet on paper, as "4711-KMRTB": the seed that it was made from, and letters
 * that are hashed from its puzzles. */

#define MS_SHEET_CODE_LETTERS 5

typedef struct
{
  gint64 seed;
  char letters[MS_SHEET_CODE_LETTERS + 1]; /* "" for a bare seed */
} MsSheetCode;

/* @contents is any text that differs whenever the puzzles do. */
MsSheetCode ms_sheet_code_compute (gint64 seed, const char *contents);

/* Reads a code or a bare seed, as a person typed it. */
gboolean ms_sheet_code_parse (const char *text, MsSheetCode *self, GError **error);

char *ms_sheet_code_to_string (MsSheetCode self);

/* FALSE if @self has letters, and they are not those of the sheet that was @made. */
gboolean ms_sheet_code_matches (MsSheetCode self, MsSheetCode made);

/* Says that neither the recent sheets nor the options gave the sheet of this code. */
void ms_sheet_code_refuse (MsSheetCode self, GError **error);
