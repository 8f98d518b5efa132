/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-number.h"

/* A number as it was written: 0.80 is 80 over 100, and stays so. */
typedef struct
{
  gint64 numerator; /* or MS_BLANK */
  gint64 denominator;
  gboolean is_fraction; /* or else the denominator is a power of ten */
  gunichar letter;      /* the expression, if that is one letter; or 0 */
  /* What a blank stands for, as "2x+1"; or NULL. It is interned, so a numeral owns nothing. */
  const char *expression;
} MsNumeral;

#define MS_NUMERAL_WHOLE(value) ((MsNumeral){ (value), 1, FALSE })

/* The shortest way to write @numerator / @denominator. */
MsNumeral ms_numeral_reduce (gint64 numerator, gint64 denominator);

/* @interned is an expression's text. ms-expression.h and its parser make those. */
MsNumeral ms_numeral_from_expression (const char *interned);

/* A blank is "", unless it has an expression. */
const char *ms_numeral_format (MsNumeral self, MsNumberText *buffer);

/* Reads a whole number, a decimal or a fraction. ms-field.h has the other notations. */
gboolean ms_numeral_parse (const char *text, MsNumeral *self, GError **error);

/* The numerator that @self has over @denominator. FALSE if that is not whole, or overflows. */
gboolean ms_numeral_rescale (MsNumeral self, gint64 denominator, gint64 *numerator);

/* Makes @denominator the least multiple of itself over which @self is whole. FALSE on overflow. */
gboolean ms_numeral_widen_denominator (MsNumeral self, gint64 *denominator);
