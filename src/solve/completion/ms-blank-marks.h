/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/completion/ms-outcome.h"

/* What marks the cells that are to be found. */

typedef enum
{
  MS_MARKS_BLANKS,  /* no cell has a letter */
  MS_MARKS_NAMES,   /* each letter stands alone, in one cell */
  MS_MARKS_ALGEBRA, /* letters repeat, or are calculated with */
} MsBlankMarks;

MsBlankMarks ms_blank_marks_survey (const MsSquare *square);

/* The request's square, with blanks for what only stood for blanks: zeros where there is no other
 * blank, or a letter that marks the blanks and could not be one number. @remark then says so.
 * @lists is whether all completions are wanted, which are made of distinct numbers by default. */
MsSquare *ms_blank_marks_remove (const MsCompletionRequest *request, gboolean lists, char **remark);
