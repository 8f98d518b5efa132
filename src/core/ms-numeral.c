/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-numeral.h"

MsNumeral
ms_numeral_reduce (gint64 numerator, gint64 denominator)
{
  gint64 common;

  if (numerator == MS_BLANK || denominator == 1)
    return MS_NUMERAL_WHOLE (numerator);

  common = (gint64) ms_number_gcd (numerator, denominator);
  numerator /= common;
  denominator /= common;
  for (MsWide power = 1; power <= G_MAXINT64; power *= 10)
    if (power % denominator == 0 && ABS (numerator) * (power / denominator) <= G_MAXINT64)
      return (MsNumeral){ (gint64) (numerator * (power / denominator)), (gint64) power, FALSE };
  return (MsNumeral){ numerator, denominator, TRUE };
}

const char *
ms_numeral_format (MsNumeral self, MsNumberText *buffer)
{
  MsNumberText scratch;

  if (self.numerator == MS_BLANK)
    return "";

  if (self.is_fraction)
    g_snprintf (buffer->text, sizeof buffer->text, "%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT,
                self.numerator, self.denominator);
  else if (self.denominator == 1)
    ms_number_format (self.numerator, 1, buffer);
  else
    {
      /* Adding the denominator keeps the zeros after the point. */
      MsWide places = (MsWide) ABS (self.numerator) % self.denominator + self.denominator;

      g_snprintf (buffer->text, sizeof buffer->text, "%s%" G_GINT64_FORMAT ".%s",
                  self.numerator < 0 ? "-" : "", ABS (self.numerator) / self.denominator,
                  ms_number_format (places, 1, &scratch) + 1);
    }
  return buffer->text;
}
