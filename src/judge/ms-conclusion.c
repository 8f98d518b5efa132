/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-conclusion.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

/* Order 3 uses every rule too, but is so small that a wrong move can come right by chance. */
#define SMALLEST_PROOF 5

/* A whole square that starts elsewhere was turned in printing, or by all the rules together. */
static gboolean
shows_rule (const MsComparison *comparison)
{
  return comparison->has_rule &&
         (comparison->kind != MS_COMPARISON_REORIENTED || comparison->rule != MS_RULE_START);
}

static const MsAttempt *
find_telling (const GPtrArray *attempts)
{
  const MsAttempt *telling = NULL;

  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];
      gboolean is_right =
          attempt->result == MS_RESULT_ACCEPTED || attempt->result == MS_RESULT_FORMAT;

      /* Rules that work at one order work at all. */
      if (telling == NULL && is_right && attempt->order >= SMALLEST_PROOF)
        return NULL;
      if (telling == NULL && shows_rule (&attempt->comparison))
        telling = attempt;
    }
  return telling;
}

/* @previous is the order before the first failure, which was accepted. */
static char *
suggest (const MsAttempt *failure, int previous)
{
  if (previous < SMALLEST_PROOF || failure->result == MS_RESULT_FORMAT ||
      failure->result == MS_RESULT_OUTPUT_LIMIT)
    return NULL;
  if (failure->result == MS_RESULT_TIME_LIMIT)
    return g_strdup_printf (
        _ ("It is right up to N = %d, so it may be too slow, or an array may be too small."),
        previous);
  return g_strdup_printf (_ ("It is right up to N = %d, so the rules work. An array is probably "
                             "too small, or its type cannot hold N²."),
                          previous);
}

static char *
advise (const MsConclusion *self, int previous)
{
  const MsAttempt *failure = self->first_failure;
  g_autofree char *suggestion = suggest (failure, previous);
  g_autofree char *later = NULL;

  /* The step that a small array spoils first says nothing about the rules. */
  if (suggestion != NULL && failure->comparison.method != NULL)
    return g_steal_pointer (&suggestion);
  if (suggestion != NULL)
    return ms_sentences_join (suggestion, failure->sentence);

  if (self->telling != NULL && self->telling != failure)
    later = g_strdup_printf (_ ("At N = %d: %s"), self->telling->order, self->telling->sentence);
  return ms_sentences_join (failure->sentence, later);
}

void
ms_conclusion_init (MsConclusion *self, const GPtrArray *attempts)
{
  guint failures = 0;
  int previous = 0;

  *self = (MsConclusion){ .telling = find_telling (attempts) };
  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];

      if (attempt->result != MS_RESULT_ACCEPTED && failures++ == 0)
        self->first_failure = attempt;
      if (failures == 0)
        previous = attempt->order;
    }

  if (self->first_failure == NULL)
    {
      self->headline = g_strdup_printf (
          ngettext ("Accepted at %u order.", "Accepted at all %u orders.", attempts->len),
          attempts->len);
      self->advice = g_strdup ("");
      return;
    }

  self->headline = failures == 1
                       ? g_strdup_printf (_ ("Fails at N = %d."), self->first_failure->order)
                       : g_strdup_printf (_ ("Fails at %u of %u orders, first at N = %d."),
                                          failures, attempts->len, self->first_failure->order);
  self->advice = advise (self, previous);
}

void
ms_conclusion_clear (MsConclusion *self)
{
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->advice, g_free);
}
