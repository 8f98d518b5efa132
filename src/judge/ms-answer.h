/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Holds what a program wrote against the right square. */

/* NULL if a judge would accept @answer: the rows, with single spaces, and white space only at the
 * ends of lines and of the whole. Otherwise a sentence on the first line that it would not. */
char *ms_answer_find_flaw (const GString *answer, const MsSquare *right);

/* TRUE if the numbers of @right come one after another, with no other number among them. */
gboolean ms_answer_contains (const GString *answer, const MsSquare *right);

/* The last square in @answer, read as a file would be. It is of @order if it can be. */
MsSquare *ms_answer_read (const GString *answer, int order, GError **error);
