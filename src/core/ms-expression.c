/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-expression.h"

MsExpression *
ms_expression_new (MsRational constant)
{
  MsExpression *self = g_new (MsExpression, 1);

  *self = (MsExpression){ constant, g_array_new (FALSE, FALSE, sizeof (MsTerm)) };
  return self;
}

MsExpression *
ms_expression_new_unknown (gint64 unknown)
{
  MsExpression *self = ms_expression_new (MS_RATIONAL_WHOLE (0));

  ms_expression_add_term (self, unknown, MS_RATIONAL_WHOLE (1));
  return self;
}

MsExpression *
ms_expression_copy (const MsExpression *self)
{
  MsExpression *copy;

  g_return_val_if_fail (self != NULL, NULL);

  copy = ms_expression_new (self->constant);
  g_array_append_vals (copy->terms, self->terms->data, self->terms->len);
  return copy;
}

void
ms_expression_free (MsExpression *self)
{
  g_array_unref (self->terms);
  g_free (self);
}

/* TRUE if it has a term for @unknown. @index is where that is, or else would be. */
static gboolean
find_term (const MsExpression *self, gint64 unknown, guint *index)
{
  guint end = self->terms->len;

  for (*index = 0; *index < end;)
    {
      guint middle = (*index + end) / 2;

      if (ms_expression_get_term (self, middle)->unknown < unknown)
        *index = middle + 1;
      else
        end = middle;
    }
  return end < self->terms->len && ms_expression_get_term (self, end)->unknown == unknown;
}

void
ms_expression_add_term (MsExpression *self, gint64 unknown, MsRational factor)
{
  MsTerm *term;
  guint index;

  g_return_if_fail (self != NULL);

  if (!find_term (self, unknown, &index))
    g_array_insert_vals (self->terms, index, &(MsTerm){ unknown, MS_RATIONAL_WHOLE (0) }, 1);
  term = &g_array_index (self->terms, MsTerm, index);
  term->factor = ms_rational_add (term->factor, factor);
  if (ms_rational_is (term->factor, 0))
    g_array_remove_index (self->terms, index);
}

void
ms_expression_add (MsExpression *self, const MsExpression *other, MsRational factor)
{
  g_return_if_fail (self != NULL && other != NULL && other != self);

  self->constant = ms_rational_add (self->constant, ms_rational_multiply (other->constant, factor));
  for (guint i = 0; i < other->terms->len; i++)
    {
      const MsTerm *term = ms_expression_get_term (other, i);

      ms_expression_add_term (self, term->unknown, ms_rational_multiply (term->factor, factor));
    }
}

void
ms_expression_scale (MsExpression *self, MsRational factor)
{
  g_return_if_fail (self != NULL);

  self->constant = ms_rational_multiply (self->constant, factor);
  if (ms_rational_is (factor, 0))
    g_array_set_size (self->terms, 0);
  for (guint i = 0; i < self->terms->len; i++)
    {
      MsTerm *term = &g_array_index (self->terms, MsTerm, i);

      term->factor = ms_rational_multiply (term->factor, factor);
    }
}

void
ms_expression_substitute (MsExpression *self, gint64 unknown, const MsExpression *value)
{
  MsRational factor;
  guint index;

  g_return_if_fail (self != NULL && value != NULL);

  if (!find_term (self, unknown, &index))
    return;
  factor = ms_expression_get_term (self, index)->factor;
  g_array_remove_index (self->terms, index);
  ms_expression_add (self, value, factor);
}

MsRational
ms_expression_get_factor (const MsExpression *self, gint64 unknown)
{
  guint index;

  g_return_val_if_fail (self != NULL, MS_RATIONAL_WHOLE (0));

  return find_term (self, unknown, &index) ? ms_expression_get_term (self, index)->factor
                                           : MS_RATIONAL_WHOLE (0);
}

gboolean
ms_expression_is_valid (const MsExpression *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < self->terms->len; i++)
    if (ms_expression_get_term (self, i)->factor.denominator == 0)
      return FALSE;
  return self->constant.denominator != 0;
}

gboolean
ms_expression_equal (const MsExpression *a, const MsExpression *b)
{
  g_return_val_if_fail (a != NULL && b != NULL, FALSE);

  g_autoptr (MsExpression) difference = ms_expression_copy (a);

  ms_expression_add (difference, b, MS_RATIONAL_WHOLE (-1));
  return difference->terms->len == 0 && ms_rational_is (difference->constant, 0);
}

/* Returns @number without it. */
static MsRational
append_sign (GString *text, MsRational number, MsExpressionStyle style)
{
  gboolean is_negative = number.numerator < 0;

  if (text->len > 0 && (style & MS_EXPRESSION_SPACED) != 0)
    g_string_append (text, is_negative ? " - " : " + ");
  else if (text->len > 0 || is_negative)
    g_string_append_c (text, is_negative ? '-' : '+');
  return is_negative ? ms_rational_negate (number) : number;
}

static void
append_constant (GString *text, MsRational constant, MsExpressionStyle style)
{
  MsRational size = append_sign (text, constant, style);
  MsNumberText buffer;

  g_string_append (text,
                   ms_rational_format (size, (style & MS_EXPRESSION_FRACTIONS) != 0, &buffer));
}

static void
append_term (GString *text, const MsTerm *term, MsExpressionStyle style)
{
  MsRational size = append_sign (text, term->factor, style);
  MsNumberText buffer;

  if (size.numerator != 1)
    g_string_append (text, ms_number_format (size.numerator, 1, &buffer));
  g_string_append_unichar (text, (gunichar) term->unknown);
  if (size.denominator != 1)
    g_string_append_printf (text, "/%" G_GINT64_FORMAT, size.denominator);
}

/* The term to write first, so that it reads as y-x or 5-x. NULL for the constant, which also comes
 * first in 1+2e, since 2e+1 is twenty. */
static const MsTerm *
find_leader (const MsExpression *self)
{
  const MsTerm *leader = self->terms->len > 0 ? ms_expression_get_term (self, 0) : NULL;

  for (guint i = self->terms->len; i-- > 0;)
    if (ms_expression_get_term (self, i)->factor.numerator > 0)
      leader = ms_expression_get_term (self, i);
  if (leader == NULL || ms_rational_is (self->constant, 0))
    return leader;
  if ((leader->factor.numerator < 0 && self->constant.numerator > 0) ||
      ((leader->unknown == 'e' || leader->unknown == 'E') && ABS (leader->factor.numerator) != 1))
    return NULL;
  return leader;
}

char *
ms_expression_format (const MsExpression *self, MsExpressionStyle style)
{
  const MsTerm *leader;
  GString *text;

  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->terms->len; i++)
    if (ms_expression_get_term (self, i)->factor.denominator != 1)
      style |= MS_EXPRESSION_FRACTIONS;

  text = g_string_new (NULL);
  leader = find_leader (self);
  if (leader != NULL)
    append_term (text, leader, style);
  else
    append_constant (text, self->constant, style);
  for (guint i = 0; i < self->terms->len; i++)
    if (ms_expression_get_term (self, i) != leader)
      append_term (text, ms_expression_get_term (self, i), style);
  if (leader != NULL && !ms_rational_is (self->constant, 0))
    append_constant (text, self->constant, style);
  return g_string_free (text, FALSE);
}

gboolean
ms_expression_to_numeral (const MsExpression *self, gboolean as_fractions, MsNumeral *numeral)
{
  g_autofree char *text = NULL;

  g_return_val_if_fail (self != NULL && numeral != NULL, FALSE);

  for (guint i = 0; i < self->terms->len; i++)
    if (!ms_rational_to_numeral (ms_expression_get_term (self, i)->factor, TRUE, numeral))
      return FALSE;
  if (!ms_rational_to_numeral (self->constant, as_fractions, numeral))
    return FALSE;
  if (self->terms->len == 0)
    return TRUE;

  text = ms_expression_format (self, as_fractions ? MS_EXPRESSION_FRACTIONS : 0);
  if (strlen (text) > MS_LONGEST_EXPRESSION)
    return FALSE;
  *numeral = ms_numeral_from_expression (g_intern_string (text));
  return TRUE;
}
