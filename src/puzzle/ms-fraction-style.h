/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* The ways in which a worksheet writes its fractions. */

typedef enum
{
  MS_FRACTIONS_LOWEST, /* 3/2 */
  MS_FRACTIONS_MIXED,  /* 1 1/2 */
  MS_FRACTIONS_COMMON, /* 6/4 beside 1/4 */
} MsFractionStyle;

/* An MsChoiceFunc, whose indices are the styles. */
const char *ms_fraction_style_get_id (int index);
const char *ms_fraction_style_get_name (int index);

/* @text with each of its numbers in that style, or NULL for NULL. @denominator is the common one.
 */
char *ms_fraction_style_apply (MsFractionStyle self, const char *text, gint64 denominator);

/* @square with each number written over @denominator, which must be a multiple of its own. */
MsSquare *ms_square_new_over_denominator (const MsSquare *square, gint64 denominator);
