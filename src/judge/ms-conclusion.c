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

/* The fault that a wrong square shows by itself, as a key; or NULL. */
static gconstpointer
get_symptom (const MsAttempt *attempt)
{
  static const char reoriented, renumbered;
  const MsComparison *comparison = &attempt->answer.comparison;

  if (comparison->kind == MS_COMPARISON_REORIENTED)
    return &reoriented;
  if (comparison->symptom == NULL && comparison->kind != MS_COMPARISON_SAME &&
      (comparison->sequence.start != 1 || comparison->sequence.increment != 1))
    return &renumbered;
  return comparison->symptom;
}

/* A few orders may show one by chance, and one that a rule could cause must be in them all. */
static gboolean
has_common_symptom (const MsAttempt *attempt, const GPtrArray *attempts)
{
  guint n_wrong = 0, n_alike = 0;

  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *other = attempts->pdata[i];

      n_wrong += other->order > 1 && other->answer.comparison.kind != MS_COMPARISON_SAME;
      n_alike += other->order > 1 && get_symptom (other) == get_symptom (attempt);
    }
  if (attempt->answer.comparison.symptom != NULL && !attempt->answer.comparison.clears_rules)
    return n_alike == n_wrong && n_alike > 0;
  return get_symptom (attempt) != NULL && 2 * n_alike > n_wrong;
}

/* How much a failure says about the program. */
static guint
weigh (const MsAttempt *attempt, const GPtrArray *attempts)
{
  if (attempt->result == MS_RESULT_ACCEPTED)
    return 0;
  if (attempt->result == MS_RESULT_FORMAT)
    return attempt->order == 1 ? 1 : 2;
  if (attempt->order == 1)
    return 3;
  if (attempt->answer.comparison.has_rule)
    return 7;
  if (get_symptom (attempt) != NULL)
    return has_common_symptom (attempt, attempts) ? 6 : 4;
  return 5;
}

/* Leaves the attempts only the rule that the whole bears out. A slip in the source could pass for
 * any rule's fault, and so could a symptom. */
static MsSuspicion
settle_rule (GPtrArray *attempts, const MsInvestigation *investigation, MsWording contest)
{
  gboolean is_explained =
      investigation->clears_rules || investigation->has_slip || investigation->has_formula ||
      (investigation->has_small_array && find_last_right (attempts) >= SMALLEST_PROOF);
  MsSuspicion suspicion = { 0 };

  for (guint i = 0; i < attempts->len; i++)
    is_explained |= has_common_symptom (attempts->pdata[i], attempts);
  if (!is_explained)
    suspicion = ms_suspicion_find (attempts);

  for (guint i = 0; i < attempts->len; i++)
    {
      MsAttempt *attempt = attempts->pdata[i];
      const MsComparison *comparison = &attempt->answer.comparison;

      if (comparison->has_rule && (!suspicion.has_rule || comparison->rule != suspicion.rule))
        ms_attempt_withdraw_rule (attempt, contest);
    }
  return suspicion;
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
      g_strdup_printf (_ ("With N = %d as input: %s"), attempt->order, attempt->sentence);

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
  else if (self->lead->result == MS_RESULT_TIME_LIMIT && !investigation->explains_crash)
    reach =
        g_strdup_printf (_ ("It is right up to N = %d, so it may only be too slow."), last_right);
  else
    reach = g_strdup_printf (_ ("It is right up to N = %d, so the rules work."), last_right);
  ms_sentences_append (advice, reach);
}

static gboolean
ignores_order (const GPtrArray *attempts)
{
  const MsAttempt *first = attempts->pdata[0];
  gboolean has_square = FALSE;

  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];

      if (!g_str_equal (attempt->output, first->output))
        return FALSE;
      has_square |= attempt->order > 1 && !ms_attempt_is_broken (attempt);
    }
  return has_square && attempts->len > 1;
}

static char *
advise (const MsConclusion *self, const GPtrArray *attempts, const MsInvestigation *investigation)
{
  const MsComparison *comparison = &self->lead->answer.comparison;
  int last_right = find_last_right (attempts);
  g_autofree char *suspects = ms_suspicion_explain (&self->suspicion, comparison->has_rule);
  gboolean names_cause =
      comparison->has_rule || (has_common_symptom (self->lead, attempts) &&
                               !investigation->clears_rules && !investigation->has_slip);
  /* A line says more than a signal does, or than a number that is out of place for no known cause.
   */
  gboolean is_outdone =
      comparison->method != NULL
          ? investigation->lines->len > 0 || suspects != NULL
          : investigation->explains_crash && (self->lead->result == MS_RESULT_CRASH ||
                                              self->lead->result == MS_RESULT_TIME_LIMIT);
  GString *advice = g_string_new (NULL);

  if (investigation->hidden_file != NULL)
    ms_sentences_append (advice, investigation->hidden_file);
  if (ignores_order (attempts))
    ms_sentences_append (advice, _ ("It writes the same for every N, so it may not read N."));
  if (last_right >= SMALLEST_PROOF && ms_attempt_is_broken (self->lead) &&
      !investigation->clears_rules)
    append_reach (advice, self, investigation, last_right);
  if (names_cause)
    append_attempt (advice, self->lead, self);
  if (suspects != NULL)
    ms_sentences_append (advice, suspects);
  append_lines (advice, investigation->lines);
  if (!names_cause && !is_outdone)
    append_attempt (advice, self->lead, self);

  if (self->first_failure->result == MS_RESULT_FORMAT && ms_attempt_is_broken (self->lead))
    {
      g_autofree char *also = g_strdup_printf (
          _ ("Also, at N = %d: %s"), self->first_failure->order, self->first_failure->sentence);

      ms_sentences_append (advice, also);
    }
  return g_string_free (advice, FALSE);
}

static char *
warn_of_luck (const GPtrArray *lines)
{
  GString *advice = g_string_new (NULL);

  if (lines->len > 0)
    ms_sentences_append (advice, _ ("But it is right only by luck, and may fail elsewhere."));
  append_lines (advice, lines);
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
      self->advice = warn_of_luck (investigation->lines);
      return;
    }

  self->suspicion = settle_rule (attempts, investigation, contest);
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
