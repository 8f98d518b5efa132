/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-outcome.h"

#include <glib/gi18n.h>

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
ms_completion_say_uniqueness (MsCompletion *self, gboolean is_unique)
{
  g_return_if_fail (self != NULL);

  self->is_unique = is_unique ? MS_ANSWER_YES : MS_ANSWER_NO;
  ms_completion_say (self, "%s",
                     is_unique ? _ ("It is the only completion.")
                               : _ ("There are other completions too."));
}

static const char *
describe_kind (const MsSquare *square, const MsSquare *givens)
{
  g_autoptr (MsNumbers) all = ms_numbers_new_from_square (square);
  int order = ms_square_get_order (square);
  gboolean positive = TRUE;
  gboolean distinct = TRUE;

  for (int i = 0; i < order * order; i++)
    {
      positive &= ms_square_get (square, i / order, i % order) > 0 ||
                  ms_square_get (givens, i / order, i % order) != MS_BLANK;
      distinct &= i == 0 || g_array_index (all->numerators, gint64, i) !=
                                g_array_index (all->numerators, gint64, i - 1);
    }

  if (all->denominator != 1)
    return distinct ? _ ("distinct numbers, not all whole")
                    : _ ("numbers that repeat and are not all whole");
  if (!distinct)
    return _ ("whole numbers, some repeated");
  return positive ? _ ("distinct positive whole numbers")
                  : _ ("distinct whole numbers, not all positive");
}

char *
ms_completion_describe_numbers (const MsSquare *square, const MsSquare *givens)
{
  g_autoptr (MsNumbers) used = NULL;
  g_autofree char *listed = NULL;

  g_return_val_if_fail (square != NULL && !ms_square_has_blanks (square) && givens != NULL, NULL);

  used = ms_numbers_new_from_square (square);
  listed = ms_numbers_describe (used);
  /* Translators: a kind of numbers, as "distinct positive whole numbers", and a list of them. */
  return g_strdup_printf (_ ("%s: %s"), describe_kind (square, givens), listed);
}
