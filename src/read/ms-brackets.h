/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-transcript.h"

/* Reads lists in brackets: JSON, Python, NumPy, Wolfram, MATLAB and C. They may span lines. */
typedef struct
{
  int depth;
  int opening_line;
  int skipped_depth; /* above this depth is a JSON member that is not the square; 0 if none */
  int row_breaks;    /* at semicolons */
  int line_breaks;   /* inside a list that has no lists in it */
} MsBrackets;

/* TRUE if @text is inside a list or starts one. */
gboolean ms_brackets_claim (const MsBrackets *self, const char *text);

gboolean
ms_brackets_read (MsBrackets *self, MsTranscript *transcript, const char *text, GError **error);

/* Fails if a list is still open. */
gboolean ms_brackets_finish (const MsBrackets *self, MsTranscript *transcript, GError **error);
