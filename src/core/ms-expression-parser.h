/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-expression.h"

/* Reading algebra as it is written at school: x, 2x, 3a-b+1, x/2, -(n+1). */

typedef enum
{
  MS_ALGEBRA_NONE, /* a word, or anything else with no unknown in it */
  MS_ALGEBRA_LINEAR,
  MS_ALGEBRA_NONLINEAR, /* x^2, 2xy, 1/x */
} MsAlgebraKind;

/* @text is normalized as by ms_field_normalize(). If it is linear, @cell gets it as it was written,
 * less its spaces. */
MsAlgebraKind ms_expression_parse_cell (const char *text, MsNumeral *cell);

/* What a cell holds, be it a number or an expression. NULL for a blank. */
MsExpression *ms_expression_new_from_numeral (MsNumeral numeral);
