/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/algebra/ms-notation.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-expression-parser.h"

/* What is left of a number is a prime if it is below the square of this. */
#define LARGEST_DIVISOR 1000000

/* Adds the logarithm of @number to @self, @sign times. FALSE if it cannot be factored in time. */
static gboolean
add_logarithm (MsExpression *self, gint64 number, int sign)
{
  for (gint64 divisor = 2; divisor <= number / divisor; divisor += divisor > 2 ? 2 : 1)
    {
      if (divisor > LARGEST_DIVISOR)
        return FALSE;
      for (; number % divisor == 0; number /= divisor)
        ms_expression_add_term (self, -divisor, MS_RATIONAL_WHOLE (sign));
    }
  if (number > 1)
    ms_expression_add_term (self, -number, MS_RATIONAL_WHOLE (sign));
  return TRUE;
}

MsExpression *
ms_notation_read (MsNotation self, MsNumeral cell, GError **error)
{
  g_autoptr (MsExpression) plain = ms_expression_new_from_numeral (cell);
  g_autoptr (MsExpression) logarithm = NULL;
  MsNumberText text;
  MsRational number;

  g_return_val_if_fail (plain != NULL, NULL);

  if (!self.multiplies)
    return g_steal_pointer (&plain);

  number = plain->terms->len > 0 ? ms_expression_get_term (plain, 0)->factor : plain->constant;
  logarithm = plain->terms->len > 0
                  ? ms_expression_new_unknown (ms_expression_get_term (plain, 0)->unknown)
                  : ms_expression_new (MS_RATIONAL_WHOLE (0));
  if (plain->terms->len + !ms_rational_is (plain->constant, 0) != 1 || number.numerator <= 0)
    ms_error_invalid (error,
                      _ ("Products are solved for positive numbers and for cells such as x or 2x, "
                         "and “%s” is neither."),
                      ms_numeral_format (cell, &text));
  else if (!add_logarithm (logarithm, (gint64) number.numerator, 1) ||
           !add_logarithm (logarithm, number.denominator, -1))
    ms_error_too_large (error, _ ("The prime factors of %s are too large to find."),
                        ms_numeral_format (cell, &text));
  else
    return g_steal_pointer (&logarithm);
  return NULL;
}

int
ms_expression_count_unknowns (const MsExpression *expression)
{
  guint primes = 0;

  while (primes < expression->terms->len &&
         ms_expression_get_term (expression, primes)->unknown < 0)
    primes++;
  return (int) (expression->terms->len - primes);
}

gboolean
ms_expression_is_root (const MsExpression *expression)
{
  gboolean has_root = FALSE;

  for (guint i = 0; i < expression->terms->len; i++)
    has_root |= ms_expression_get_term (expression, i)->factor.denominator != 1;
  return has_root && ms_expression_count_unknowns (expression) == 0;
}

/* Multiplies @number by the power that @term stands for. FALSE, with @number as it was, unless that
 * is a whole power of a prime and the result fits. */
static gboolean
multiply_by_power (MsRational *number, const MsTerm *term)
{
  MsRational prime = MS_RATIONAL_WHOLE (-term->unknown);
  MsRational result = *number;

  if (term->unknown > 0 || term->factor.denominator != 1)
    return FALSE;
  for (int i = 0; i < ABS (term->factor.numerator) && result.denominator != 0; i++)
    result =
        (term->factor.numerator > 0 ? ms_rational_multiply : ms_rational_divide) (result, prime);
  if (result.denominator != 0)
    *number = result;
  return result.denominator != 0;
}

gboolean
ms_notation_write (MsNotation self, const MsExpression *expression, MsNumeral *cell)
{
  MsRational number = MS_RATIONAL_WHOLE (1);

  if (!self.multiplies)
    return ms_expression_to_numeral (expression, self.as_fractions, cell);
  for (guint i = 0; i < expression->terms->len; i++)
    if (!multiply_by_power (&number, ms_expression_get_term (expression, i)))
      return FALSE;
  return ms_rational_to_numeral (number, self.as_fractions, cell);
}

static void
append_power (GString *text, const MsTerm *term)
{
  MsRational exponent = { ABS (term->factor.numerator), term->factor.denominator };
  MsNumberText buffer;

  if (term->unknown < 0)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT, text->len > 0 ? "·" : "", -term->unknown);
  else
    g_string_append_unichar (text, (gunichar) term->unknown);

  if (ms_rational_is (exponent, 2) || ms_rational_is (exponent, 3))
    g_string_append (text, exponent.numerator == 2 ? "²" : "³");
  else if (!ms_rational_is (exponent, 1))
    g_string_append_printf (text, exponent.denominator == 1 ? "^%s" : "^(%s)",
                            ms_rational_format (exponent, TRUE, &buffer));
}

/* The factors above the line if @sign is 1, or else those below. Returns how many it wrote. */
static int
write_factors (GString *text, const MsExpression *logarithm, int sign)
{
  g_autoptr (GString) powers = g_string_new (NULL);
  MsRational number = MS_RATIONAL_WHOLE (1);
  MsNumberText buffer;
  int count = 0;

  for (guint i = 0; i < logarithm->terms->len; i++)
    {
      MsTerm term = *ms_expression_get_term (logarithm, i);

      term.factor.numerator *= sign;
      if (term.factor.numerator > 0 && !multiply_by_power (&number, &term))
        {
          append_power (powers, &term);
          count++;
        }
    }
  if (number.numerator != 1 || count == 0)
    g_string_append_printf (text, "%s%s", ms_rational_format (number, TRUE, &buffer),
                            g_ascii_isdigit (*powers->str) ? "·" : "");
  g_string_append (text, powers->str);
  return count + (number.numerator != 1);
}

char *
ms_notation_format (MsNotation self, const MsExpression *expression)
{
  g_autoptr (GString) below = NULL;
  MsNumberText buffer;
  MsNumeral number;
  GString *text;
  int count;

  if (!self.multiplies)
    return ms_expression_format (expression, MS_EXPRESSION_SPACED |
                                                 (self.as_fractions ? MS_EXPRESSION_FRACTIONS : 0));
  if (ms_notation_write (self, expression, &number))
    return g_strdup (ms_numeral_format (number, &buffer));

  text = g_string_new (NULL);
  below = g_string_new (NULL);
  write_factors (text, expression, 1);
  count = write_factors (below, expression, -1);
  if (count > 0)
    g_string_append_printf (text, count > 1 ? "/(%s)" : "/%s", below->str);
  return g_string_free (text, FALSE);
}

void
ms_notation_append (MsNotation self,
                    GString *text,
                    const MsExpression *expression,
                    gboolean takes_away)
{
  static const char *const signs[2][2] = { { " + ", " - " }, { " × ", " ÷ " } };
  g_autofree char *part = ms_notation_format (self, expression);
  gboolean needs_brackets =
      self.multiplies ? strchr (part, '/') != NULL : strchr (part, ' ') != NULL || *part == '-';

  if (self.multiplies && takes_away && ms_expression_count_unknowns (expression) > 0)
    needs_brackets |= g_utf8_strlen (part, -1) > 1;
  if (text->len > 0)
    g_string_append (text, signs[self.multiplies != FALSE][takes_away != FALSE]);
  g_string_append_printf (text, needs_brackets ? "(%s)" : "%s", part);
}
