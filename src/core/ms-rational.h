/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-numeral.h"

/* An exact fraction in lowest terms. A result that outgrows it is invalid, and so is all that is
 * worked out from that, so a long calculation needs one check at its end. */
typedef struct
{
  MsWide numerator;
  gint64 denominator; /* positive, or 0 if it is invalid */
} MsRational;

#define MS_RATIONAL_WHOLE(value) ((MsRational){ (value), 1 })

MsRational ms_rational_new (MsWide numerator, MsWide denominator);
MsRational ms_rational_from_numeral (MsNumeral numeral);

MsRational ms_rational_add (MsRational a, MsRational b);
MsRational ms_rational_multiply (MsRational a, MsRational b);
MsRational ms_rational_divide (MsRational a, MsRational b);
MsRational ms_rational_negate (MsRational self);

/* A decimal where it ends, unless @as_fraction. FALSE if no cell could hold it. */
gboolean ms_rational_to_numeral (MsRational self, gboolean as_fraction, MsNumeral *numeral);
const char *ms_rational_format (MsRational self, gboolean as_fraction, MsNumberText *buffer);

static inline gboolean
ms_rational_is (MsRational self, int whole)
{
  return self.numerator == whole && self.denominator == 1;
}
