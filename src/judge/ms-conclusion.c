/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-conclusion.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

/* Order 3 uses every rule too, but is so small that a wrong move can come right by chance. */
#define SMALLEST_PROOF 5

/* The order up to which the square is right, or 0. */
static int
find_last_right (const GPtrArray *attempts)
{
  int order = 0;

  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];

      if (ms_attempt_is_broken (attempt))
        break;
      order = attempt->order;
    }
  return order;
}

static int
get_blamed (const MsAttempt *attempt, MsWording contest)
{
  MsStep step = ms_walk_get_step (attempt->order, attempt->answer.comparison.number);

  return ms_step_get_rule_index (&step, contest);
}

/* The first attempt that names the rule on which the orders agree, or NULL. Order 1 uses no rule
 * but the start, and so has a say only if it is alone. */
static const MsAttempt *
find_agreed_rule (const GPtrArray *attempts, MsWording contest)
{
  const MsAttempt *telling = NULL;
  guint n_squares = 0, n_naming = 0, n_symptoms = 0;

  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];

      if (attempt->order == 1 && attempts->len > 1)
        continue;
      /* Rules that work at one order work at all. */
      if (telling == NULL && !ms_attempt_is_broken (attempt) && attempt->order >= SMALLEST_PROOF)
        return NULL;
      n_squares += attempt->answer.comparison.kind != MS_COMPARISON_SAME;
      n_symptoms += attempt->answer.comparison.symptom != NULL;
      if (!attempt->answer.comparison.has_rule)
        continue;
      if (telling != NULL && get_blamed (attempt, contest) != get_blamed (telling, contest))
        return NULL;
      telling = telling != NULL ? telling : attempt;
      n_naming++;
    }
  return n_naming > n_symptoms && 3 * n_naming >= n_squares ? telling : NULL;
}

static const MsAttempt *
settle_rule (GPtrArray *attempts, const MsInvestigation *investigation, MsWording contest)
{
  const MsAttempt *telling =
      investigation->clears_rules ? NULL : find_agreed_rule (attempts, contest);

  for (guint i = 0; i < attempts->len; i++)
    {
      MsAttempt *attempt = attempts->pdata[i];

      if (attempt->answer.comparison.has_rule &&
          (telling == NULL || get_blamed (attempt, contest) != get_blamed (telling, contest)))
        ms_attempt_withdraw_rule (attempt, contest);
    }
  return telling;
}

static guint
count_symptom (const GPtrArray *attempts, const char *symptom)
{
  guint count = 0;

  for (guint i = 0; i < attempts->len; i++)
    count += ((MsAttempt *) attempts->pdata[i])->answer.comparison.symptom == symptom;
  return count;
}

/* How much a failure says about the program. */
static guint
weigh (const MsAttempt *attempt, const GPtrArray *attempts)
{
  const char *symptom = attempt->answer.comparison.symptom;

  if (attempt->result == MS_RESULT_ACCEPTED)
    return 0;
  if (attempt->result == MS_RESULT_FORMAT)
    return attempt->order == 1 ? 1 : 2;
  if (attempt->order == 1)
    return 3;
  /* One order alone may show it by chance. */
  return 4 + (symptom != NULL ? count_symptom (attempts, symptom) - 1 : 0);
}

static const MsAttempt *
find_lead (const GPtrArray *attempts)
{
  const MsAttempt *lead = NULL;
  guint most = 0;

  for (guint i = 0; i < attempts->len; i++)
    {
      guint weight = weigh (attempts->pdata[i], attempts);

      if (weight > most)
        lead = attempts->pdata[i];
      most = MAX (most, weight);
    }
  return lead;
}

static void
append_attempt (GString *advice, const MsAttempt *attempt, const MsConclusion *self)
{
  g_autofree char *placed =
      g_strdup_printf (_ ("At N = %d: %s"), attempt->order, attempt->sentence);

  ms_sentences_append (advice, g_str_equal (attempt->sentence, self->first_failure->sentence)
                                   ? attempt->sentence
                                   : placed);
}

static void
append_lines (GString *advice, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    ms_sentences_append (advice, ((MsSourceLine *) lines->pdata[i])->message);
}

static void
append_reach (GString *advice,
              const MsConclusion *self,
              const MsInvestigation *investigation,
              int last_right)
{
  g_autofree char *reach = NULL;

  if (investigation->has_small_array)
    reach = g_strdup_printf (_ ("It is right up to N = %d, and then an array is too small."),
                             last_right);
  else if (self->lead->result == MS_RESULT_TIME_LIMIT)
    reach =
        g_strdup_printf (_ ("It is right up to N = %d, so it may only be too slow."), last_right);
  else
    reach = g_strdup_printf (_ ("It is right up to N = %d, so the rules work."), last_right);
  ms_sentences_append (advice, reach);
}

static char *
advise (const MsConclusion *self, const GPtrArray *attempts, const MsInvestigation *investigation)
{
  const MsComparison *comparison = &self->lead->answer.comparison;
  int last_right = find_last_right (attempts);
  gboolean names_cause =
      self->has_rule || (comparison->symptom != NULL && !investigation->clears_rules);
  /* A line says more than a signal does, or than a number that is out of place for no known cause.
   */
  gboolean is_outdone = self->lead->result == MS_RESULT_CRASH
                            ? investigation->explains_crash
                            : comparison->method != NULL && investigation->lines->len > 0;
  GString *advice = g_string_new (NULL);

  if (last_right >= SMALLEST_PROOF && ms_attempt_is_broken (self->lead) &&
      !investigation->clears_rules)
    append_reach (advice, self, investigation, last_right);
  if (!names_cause)
    append_lines (advice, investigation->lines);
  if (names_cause || !is_outdone)
    append_attempt (advice, self->lead, self);
  if (names_cause)
    append_lines (advice, investigation->lines);

  if (self->first_failure->result == MS_RESULT_FORMAT && ms_attempt_is_broken (self->lead))
    {
      g_autofree char *also = g_strdup_printf (
          _ ("Also, at N = %d: %s"), self->first_failure->order, self->first_failure->sentence);

      ms_sentences_append (advice, also);
    }
  return g_string_free (advice, FALSE);
}

static void
find_other_judges (MsConclusion *self, const GPtrArray *attempts)
{
  guint orientations = G_MAXUINT;

  self->suits_any = TRUE;
  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];

      self->suits_any &= attempt->answer.suits_any;
      orientations &= attempt->answer.suited_orientations;
    }
  self->suited_orientation = g_bit_nth_lsf (orientations, -1);
}

void
ms_conclusion_init (MsConclusion *self,
                    GPtrArray *attempts,
                    const MsInvestigation *investigation,
                    MsWording contest)
{
  guint failures;

  g_return_if_fail (self != NULL && investigation != NULL);
  g_return_if_fail (attempts != NULL && attempts->len > 0);

  *self = (MsConclusion){ .suited_orientation = -1 };
  for (guint i = attempts->len; i-- > 0;)
    if (((MsAttempt *) attempts->pdata[i])->result == MS_RESULT_ACCEPTED)
      self->n_accepted++;
    else
      self->first_failure = attempts->pdata[i];

  if (self->first_failure == NULL)
    {
      self->headline = g_strdup_printf (
          ngettext ("Accepted at %u order.", "Accepted at all %u orders.", attempts->len),
          attempts->len);
      self->advice = g_strdup ("");
      return;
    }

  self->lead = settle_rule (attempts, investigation, contest);
  self->has_rule = self->lead != NULL;
  if (!self->has_rule)
    self->lead = find_lead (attempts);
  find_other_judges (self, attempts);

  failures = attempts->len - self->n_accepted;
  self->headline = failures == 1
                       ? g_strdup_printf (_ ("Fails at N = %d."), self->first_failure->order)
                       : g_strdup_printf (_ ("Fails at %u of %u orders, first at N = %d."),
                                          failures, attempts->len, self->first_failure->order);
  self->advice = advise (self, attempts, investigation);
}

void
ms_conclusion_clear (MsConclusion *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->advice, g_free);
}

char *
ms_conclusion_get_suited_options (const MsConclusion *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->suited_orientation >= 0)
    return g_strconcat ("--orient ", ms_orientation_get_id (self->suited_orientation), NULL);
  return self->suits_any ? g_strdup ("--any") : NULL;
}
