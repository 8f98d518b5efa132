/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-expression.h"

/* How a square's cells become linear expressions, and how those are written.
 *
 * With sums they are such already. With products a cell is its logarithm: 12x is 2 log 2 + log 3 +
 * log x. The logarithm of the prime p is a term for the unknown -p, which nothing ever solves for,
 * so the same equations serve for both. */
typedef struct
{
  gboolean multiplies;
  gboolean as_fractions;
} MsNotation;

/* @cell is no bare blank. With products it fails for one that has no logarithm. */
MsExpression *ms_notation_read (MsNotation self, MsNumeral cell, GError **error);

/* FALSE if no cell could hold it. With products only a number can be written, and no root. */
gboolean ms_notation_write (MsNotation self, const MsExpression *expression, MsNumeral *cell);

char *ms_notation_format (MsNotation self, const MsExpression *expression);

/* Appends it to a sum or product in @text, in brackets if need be. If @takes_away, it is subtracted
 * or divides. */
void ms_notation_append (MsNotation self,
                         GString *text,
                         const MsExpression *expression,
                         gboolean takes_away);

/* The terms that are not a prime's. */
int ms_expression_count_unknowns (const MsExpression *expression);

/* TRUE for the logarithm of a number such as the square root of 2. */
gboolean ms_expression_is_root (const MsExpression *expression);
