/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-outcome.h"

#include <glib/gi18n.h>

#include "core/ms-product.h"
#include "core/ms-sentences.h"

MsCompletion *
ms_completion_new (MsAnswer exists)
{
  MsCompletion *self = g_new (MsCompletion, 1);

  *self = (MsCompletion){ exists, MS_ANSWER_UNKNOWN,
                          .report = g_ptr_array_new_null_terminated (1, g_free, TRUE) };
  return self;
}

void
ms_completion_free (MsCompletion *self)
{
  g_clear_pointer (&self->givens, ms_square_unref);
  g_clear_pointer (&self->square, ms_square_unref);
  g_ptr_array_unref (self->report);
  g_strfreev (self->sum_steps);
  g_strfreev (self->steps);
  g_free (self);
}

void
ms_completion_say_uniqueness (MsCompletion *self, gboolean is_unique, const char *assumed_numbers)
{
  g_return_if_fail (self != NULL);

  self->is_unique = is_unique ? MS_ANSWER_YES : MS_ANSWER_NO;
  if (!is_unique)
    ms_completion_say (self, _ ("There are other completions too."));
  else if (assumed_numbers != NULL)
    ms_completion_say (self, _ ("It is the only completion with the numbers %s."), assumed_numbers);
  else
    ms_completion_say (self, _ ("It is the only completion."));
  self->uniqueness = self->report->pdata[self->report->len - 1];
}

static char *
state_sum (const MsCompletion *self)
{
  MsLine first = { MS_LINE_ROW, 0 };
  g_autoptr (MsExpression) sum = ms_line_add_up (first, self->square);
  MsExpressionStyle style = MS_EXPRESSION_SPACED;
  g_autofree char *text = NULL;

  if ((self->rules & MS_RULE_PRODUCTS) != 0)
    {
      text = ms_line_multiply (first, self->square);
      return g_strdup_printf (_ ("The product is %s."), text);
    }
  if (ms_square_has_fractions (self->square))
    style |= MS_EXPRESSION_FRACTIONS;
  text = ms_expression_format (sum, style);
  return g_strdup_printf (_ ("The sum is %s."), text);
}

char *
ms_completion_get_headline (const MsCompletion *self)
{
  g_autofree char *sum = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  if (self->square == NULL)
    return g_strdup (self->report->pdata[0]);
  sum = state_sum (self);
  return self->letters != NULL ? ms_sentences_join (self->letters, sum, self->uniqueness)
                               : ms_sentences_join (sum, self->uniqueness);
}

char *
ms_completion_get_details (const MsCompletion *self)
{
  GString *details;

  g_return_val_if_fail (self != NULL, NULL);

  details = g_string_new (NULL);
  for (guint i = self->square == NULL; i < self->report->len; i++)
    if (self->report->pdata[i] != self->letters && self->report->pdata[i] != self->uniqueness)
      ms_sentences_append (details, self->report->pdata[i]);
  return g_string_free (details, FALSE);
}

static const char *
describe_kind (const MsNumbers *all)
{
  gboolean positive = g_array_index (all->numerators, gint64, 0) > 0;
  gboolean distinct = !ms_numbers_have_repeats (all);

  if (all->denominator != 1)
    return distinct ? _ ("distinct numbers, not all whole")
                    : _ ("numbers that repeat and are not all whole");
  if (!distinct)
    return _ ("whole numbers, some repeated");
  return positive ? _ ("distinct positive whole numbers")
                  : _ ("distinct whole numbers, not all positive");
}

char *
ms_completion_describe_numbers (const MsSquare *square)
{
  g_autoptr (MsNumbers) used = NULL;
  g_autofree char *listed = NULL;

  g_return_val_if_fail (square != NULL && !ms_square_has_blanks (square), NULL);

  used = ms_numbers_new_from_square (square);
  listed = ms_numbers_describe (used);
  /* Translators: a kind of numbers, as "distinct positive whole numbers", and a list of them. */
  return g_strdup_printf (_ ("%s: %s"), describe_kind (used), listed);
}
