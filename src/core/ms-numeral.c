/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-numeral.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

#define DIGITS "0123456789"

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

MsNumeral
ms_numeral_from_expression (const char *interned)
{
  gboolean is_letter = *g_utf8_next_char (interned) == '\0';

  return (MsNumeral){ MS_BLANK, 1, FALSE, is_letter ? g_utf8_get_char (interned) : 0, interned };
}

const char *
ms_numeral_format (MsNumeral self, MsNumberText *buffer)
{
  MsNumberText scratch;

  if (self.numerator == MS_BLANK)
    return self.expression != NULL ? self.expression : "";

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

/* Appends @count digits to @value. FALSE on overflow. */
static gboolean
append_digits (const char *digits, gsize count, gint64 *value)
{
  for (gsize i = 0; i < count; i++)
    if (__builtin_mul_overflow (*value, 10, value) ||
        __builtin_add_overflow (*value, digits[i] - '0', value))
      return FALSE;
  return TRUE;
}

/* @mark is what follows the first @before digits: a point, a slash or the end. */
static gboolean
read_digits (const char *digits, gsize before, char mark, gsize after, MsNumeral *self)
{
  const char *rest = digits + before + 1;

  *self = (MsNumeral){ 0, mark == '/' ? 0 : 1, mark == '/' };
  if (!append_digits (digits, before, &self->numerator))
    return FALSE;
  if (self->is_fraction)
    return append_digits (rest, after, &self->denominator);

  /* 8.00 is the whole number 8. */
  if (after == 0 || strspn (rest, "0") == after)
    return TRUE;
  for (gsize i = 0; i < after; i++)
    if (!append_digits ("0", 1, &self->denominator))
      return FALSE;
  return append_digits (rest, after, &self->numerator);
}

gboolean
ms_numeral_parse (const char *text, MsNumeral *self, GError **error)
{
  g_autofree char *plain =
      g_str_is_ascii (text) ? g_strstrip (g_strdup (text)) : ms_number_normalize (text);
  const char *digits = plain + (*plain == '-' || *plain == '+');
  gsize before = strspn (digits, DIGITS);
  char mark = digits[before];
  gboolean has_mark = mark == '.' || mark == '/';
  gsize after = has_mark ? strspn (digits + before + 1, DIGITS) : 0;
  gboolean well_formed = digits[before + has_mark + after] == '\0' &&
                         (mark == '/' ? before > 0 && after > 0 : before + after > 0);
  gboolean fits = well_formed && read_digits (digits, before, mark, after, self);
  g_autofree char *excerpt = NULL;

  if (fits && self->denominator != 0)
    {
      self->numerator *= *plain == '-' ? -1 : 1;
      return TRUE;
    }

  excerpt = ms_error_excerpt (plain);
  if (well_formed && !fits)
    return ms_error_too_large (error, _ ("“%s” has too many digits."), excerpt);
  return ms_error_invalid (error, _ ("“%s” is not a number."), excerpt);
}

gboolean
ms_numeral_rescale (MsNumeral self, gint64 denominator, gint64 *numerator)
{
  MsWide product = (MsWide) self.numerator * denominator;

  *numerator = (gint64) (product / self.denominator);
  return product % self.denominator == 0 && ABS (product / self.denominator) <= G_MAXINT64;
}

gboolean
ms_numeral_widen_denominator (MsNumeral self, gint64 *denominator)
{
  gint64 own = self.denominator / (gint64) ms_number_gcd (self.numerator, self.denominator);

  return !__builtin_mul_overflow (*denominator / (gint64) ms_number_gcd (*denominator, own), own,
                                  denominator);
}
