/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-rational.h"

/* Its numerator is not 0, so that it never passes for a term that has cancelled. */
#define INVALID ((MsRational){ 1, 0 })
#define LARGEST_NUMERATOR ((MsWide) 1 << 120)

MsRational
ms_rational_new (MsWide numerator, MsWide denominator)
{
  MsWide common;

  if (denominator == 0 || numerator > LARGEST_NUMERATOR || numerator < -LARGEST_NUMERATOR)
    return INVALID;
  if (denominator == 1)
    return MS_RATIONAL_WHOLE (numerator);

  common = ms_number_gcd (numerator, denominator) * (denominator < 0 ? -1 : 1);
  if (denominator / common > G_MAXINT64)
    return INVALID;
  return (MsRational){ numerator / common, (gint64) (denominator / common) };
}

MsRational
ms_rational_from_numeral (MsNumeral numeral)
{
  g_return_val_if_fail (numeral.numerator != MS_BLANK, INVALID);

  return ms_rational_new (numeral.numerator, numeral.denominator);
}

MsRational
ms_rational_add (MsRational a, MsRational b)
{
  MsWide first, second;

  if (__builtin_mul_overflow (a.numerator, b.denominator, &first) ||
      __builtin_mul_overflow (b.numerator, a.denominator, &second) ||
      __builtin_add_overflow (first, second, &first))
    return INVALID;
  return ms_rational_new (first, (MsWide) a.denominator * b.denominator);
}

MsRational
ms_rational_multiply (MsRational a, MsRational b)
{
  MsWide product;

  if (__builtin_mul_overflow (a.numerator, b.numerator, &product))
    return INVALID;
  return ms_rational_new (product, (MsWide) a.denominator * b.denominator);
}

MsRational
ms_rational_divide (MsRational a, MsRational b)
{
  if (b.denominator == 0)
    return INVALID;
  return ms_rational_multiply (a, ms_rational_new (b.denominator, b.numerator));
}

MsRational
ms_rational_negate (MsRational self)
{
  return (MsRational){ -self.numerator, self.denominator };
}

gboolean
ms_rational_to_numeral (MsRational self, gboolean as_fraction, MsNumeral *numeral)
{
  g_return_val_if_fail (numeral != NULL, FALSE);

  if (self.denominator == 0 || ABS (self.numerator) > G_MAXINT64)
    return FALSE;
  *numeral = as_fraction && self.denominator > 1
                 ? (MsNumeral){ (gint64) self.numerator, self.denominator, TRUE }
                 : ms_numeral_reduce ((gint64) self.numerator, self.denominator);
  return TRUE;
}

const char *
ms_rational_format (MsRational self, gboolean as_fraction, MsNumberText *buffer)
{
  MsNumberText above;

  g_return_val_if_fail (buffer != NULL, NULL);

  if (self.denominator == 0)
    return "?";
  if (!as_fraction || self.denominator == 1)
    return ms_number_format (self.numerator, self.denominator, buffer);
  g_snprintf (buffer->text, sizeof buffer->text, "%s/%" G_GINT64_FORMAT,
              ms_number_format (self.numerator, 1, &above), self.denominator);
  return buffer->text;
}
