/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-number.h"

/* A number as it was written: 0.80 is 80 over 100, and stays so. */
typedef struct
{
  gint64 numerator; /* or MS_BLANK */
  gint64 denominator;
  gboolean is_fraction; /* or else the denominator is a power of ten */
} MsNumeral;

#define MS_NUMERAL_WHOLE(value) ((MsNumeral){ (value), 1, FALSE })

/* The shortest way to write @numerator / @denominator. */
MsNumeral ms_numeral_reduce (gint64 numerator, gint64 denominator);

/* A blank is "". */
const char *ms_numeral_format (MsNumeral self, MsNumberText *buffer);
