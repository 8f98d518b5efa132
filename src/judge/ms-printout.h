/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Holds what a program wrote against the right square. */

/* NULL if a judge would accept @printout: the rows, with single spaces, and white space only at the
 * ends of lines and of the whole. Otherwise a sentence on the first line that it would not. */
char *ms_printout_find_flaw (const GString *printout, const MsSquare *right);

/* TRUE if the numbers of @right come one after another, with no other number among them. */
gboolean ms_printout_contains (const GString *printout, const MsSquare *right);

/* The last square in @printout, read as a file would be. It is of @order if it can be. */
MsSquare *ms_printout_read (const GString *printout, int order, GError **error);

/* NULL unless @printout is @order² whole numbers in any spacing, and nothing else. */
MsSquare *ms_printout_read_numbers (const GString *printout, int order);

/* A sentence if @printout is a block of numbers of another size than @order; or else NULL. */
char *ms_printout_explain_shape (const GString *printout, int order);
