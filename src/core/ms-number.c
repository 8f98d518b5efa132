/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-number.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

#define DECIMAL_SCALE G_GINT64_CONSTANT (1000000000000000000)
#define FULL_WIDTH_FIRST 0xFF01
#define FULL_WIDTH_LAST 0xFF5E
#define MINUS_SIGN 0x2212
#define BYTE_ORDER_MARK 0xFEFF

static char *
append_digits (char *end, MsUnsignedWide value)
{
  char reversed[40];
  int count = 0;

  /* Wide division is slow, so leave it as soon as the rest fits a word. */
  for (; value > G_MAXUINT64; value /= 10)
    reversed[count++] = (char) ('0' + (int) (value % 10));
  for (guint64 rest = (guint64) value; rest > 0 || count == 0; rest /= 10)
    reversed[count++] = (char) ('0' + (int) (rest % 10));

  while (count > 0)
    *end++ = reversed[--count];
  return end;
}

static char *
append_ratio (char *end, MsWide numerator, MsWide denominator)
{
  if (DECIMAL_SCALE % denominator != 0)
    {
      end = append_digits (end, numerator);
      *end++ = '/';
      return append_digits (end, denominator);
    }

  end = append_digits (end, numerator / denominator);
  if (denominator > 1)
    *end++ = '.';
  for (MsWide rest = numerator % denominator; rest != 0; rest = rest * 10 % denominator)
    *end++ = (char) ('0' + (int) (rest * 10 / denominator));
  return end;
}

const char *
ms_number_format (MsWide numerator, gint64 denominator, MsNumberText *buffer)
{
  MsWide magnitude = ABS (numerator);
  char *end = buffer->text;

  g_assert (denominator > 0);

  if (numerator < 0)
    *end++ = '-';

  if (denominator == 1)
    end = append_digits (end, magnitude);
  else
    {
      MsWide common = ms_number_gcd (magnitude, denominator);

      end = append_ratio (end, magnitude / common, denominator / common);
    }

  *end = '\0';
  return buffer->text;
}

int
ms_number_get_width (MsWide numerator, gint64 denominator)
{
  MsNumberText buffer;

  return (int) strlen (ms_number_format (numerator, denominator, &buffer));
}

int
ms_number_compare (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

MsWide
ms_number_gcd (MsWide a, MsWide b)
{
  while (b != 0)
    {
      MsWide rest = a % b;

      a = b;
      b = rest;
    }
  return ABS (a);
}

/* Not NFKC, which would read "5²" as 52. */
gunichar
ms_number_normalize_character (gunichar character)
{
  if (g_unichar_isdigit (character))
    return '0' + g_unichar_digit_value (character);
  if (g_unichar_isspace (character) || character == BYTE_ORDER_MARK)
    return ' ';
  if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
    return character - FULL_WIDTH_FIRST + '!';
  return character == MINUS_SIGN ? '-' : character;
}

char *
ms_number_normalize (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *plain = g_string_new (NULL);

  for (const char *rest = valid; *rest != '\0'; rest = g_utf8_next_char (rest))
    g_string_append_unichar (plain, ms_number_normalize_character (g_utf8_get_char (rest)));

  return g_strstrip (g_string_free (plain, FALSE));
}

gboolean
ms_number_parse_whole (const char *text, gint64 *value, GError **error)
{
  g_return_val_if_fail (text != NULL && value != NULL, FALSE);

  g_autofree char *plain = ms_number_normalize (text);
  g_autofree char *excerpt = NULL;
  g_autoptr (GError) cause = NULL;

  if (g_ascii_string_to_signed (plain, 10, -G_MAXINT64, G_MAXINT64, value, &cause))
    return TRUE;

  excerpt = ms_error_excerpt (plain);
  if (cause->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    return ms_error_too_large (error, _ ("“%s” has too many digits."), excerpt);
  if (*plain == '\0')
    return ms_error_invalid (error, _ ("No number was given."));
  return ms_error_invalid (error, _ ("“%s” is not a whole number."), excerpt);
}
