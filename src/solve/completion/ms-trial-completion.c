/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-trial-completion.h"

#include <glib/gi18n.h>

#include "solve/algebra/ms-trials.h"
#include "solve/completion/ms-algebra-report.h"
#include "solve/completion/ms-number-completion.h"
#include "solve/completion/ms-verification.h"

typedef struct
{
  const MsCompletionRequest *request;
  const MsListing *listing; /* or NULL */
  gboolean stops_at_first;
  MsSolver solver;
  MsSquare *square;    /* the completion to give */
  MsUnknowns *settled; /* as they are in it */
  gint64 count;        /* at least so many exist */
  gboolean is_unsure;  /* there may be more */
  GError *error;
} Run;

static void
run_clear (Run *self)
{
  g_clear_pointer (&self->square, ms_square_unref);
  g_clear_pointer (&self->settled, ms_unknowns_free);
  g_clear_error (&self->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_clear)

static gboolean
was_seen (const Run *self)
{
  const MsSquare *seen = self->request->other_than;
  int order = ms_square_get_order (self->square);

  if (seen == NULL || ms_square_get_order (seen) != order ||
      ms_square_get_denominator (seen) != ms_square_get_denominator (self->square))
    return FALSE;
  for (int i = 0; i < order * order; i++)
    if (ms_square_get (seen, i / order, i % order) !=
        ms_square_get (self->square, i / order, i % order))
      return FALSE;
  return TRUE;
}

/* TRUE while it wants another: to give, or to know that there is one. */
static gboolean
keep (Run *self, MsSquare *square, const MsUnknowns *settled)
{
  if (self->square == NULL || was_seen (self))
    {
      run_clear (self);
      self->square = ms_square_ref (square);
      self->settled = ms_unknowns_copy (settled);
    }
  return was_seen (self) || (self->count < 2 && !self->stops_at_first);
}

static gboolean
on_products_settled (const MsUnknowns *settled, gpointer user_data)
{
  Run *self = user_data;
  g_autoptr (MsSquare) square = ms_unknowns_make_square (settled, FALSE, NULL);

  if (square == NULL)
    return TRUE;
  if (!ms_verify_algebra (settled, square, self->request->rules, self->request->sum, &self->error))
    return FALSE;
  self->count++;
  if (self->listing == NULL)
    return keep (self, square, settled);
  return self->listing->visit == NULL || self->listing->visit (square, self->listing->user_data);
}

static gboolean
on_letters_settled (const MsUnknowns *settled, gpointer user_data)
{
  Run *self = user_data;
  g_autoptr (MsSquare) square = ms_unknowns_make_square (settled, TRUE, &self->error);
  g_autoptr (MsCompletion) rest = NULL;
  MsCompletionRequest request = *self->request;

  request.square = square;
  request.time_limit =
      MAX (request.time_limit - (g_get_monotonic_time () - self->solver.start_time), 1);
  if (square != NULL && self->listing != NULL)
    rest = ms_number_completion_list (&request, *self->listing, self->solver.monitor, &self->error);
  else if (square != NULL)
    rest = ms_number_completion_find (&request, FALSE, self->solver.monitor, &self->error);
  if (rest == NULL || rest->exists == MS_ANSWER_UNKNOWN)
    return FALSE;

  self->count += rest->count;
  if (rest->square == NULL)
    return TRUE;
  self->count += rest->is_unique == MS_ANSWER_NO ? 2 : 1;
  self->is_unsure |= rest->is_unique == MS_ANSWER_UNKNOWN;
  return keep (self, rest->square, settled);
}

/* The numbers fix the sum, which spares most trials. Fails for one that has no logarithm. */
static gboolean
fix_sum (MsUnknowns *unknowns, const MsNumbers *numbers, GError **error)
{
  g_autoptr (MsExpression) zero = ms_expression_copy (unknowns->sum);
  gint64 unknown;

  for (guint i = 0; i < numbers->numerators->len; i++)
    {
      g_autoptr (MsExpression) number = ms_notation_read (
          unknowns->notation,
          ms_numbers_get_numeral (numbers, g_array_index (numbers->numerators, gint64, i)), error);

      if (number == NULL)
        return FALSE;
      ms_expression_add (zero, number,
                         ms_rational_new (-1, ms_square_get_order (unknowns->square)));
    }
  if (ms_expression_count_unknowns (zero) > 0)
    ms_expression_free (ms_unknowns_eliminate (unknowns, zero, &unknown));
  return TRUE;
}

static MsCompletion *
report_answer (const Run *self, const char *numbers)
{
  MsCompletion *result = ms_completion_new (MS_ANSWER_YES);
  g_autofree char *sum = ms_notation_format (self->settled->notation, self->settled->sum);

  result->square = ms_square_ref (self->square);
  if (self->settled->notation.multiplies)
    ms_algebra_report_answer (result, self->settled);
  else
    ms_completion_say (result, _ ("Completed with the numbers %s; the sum is %s."), numbers, sum);
  if (self->count > 1 || self->stops_at_first || !self->is_unsure)
    ms_completion_say_uniqueness (result, self->count == 1 && !self->stops_at_first, NULL);
  ms_algebra_report_choice (result, self->settled);
  return result;
}

static MsCompletion *
report (const Run *self, const char *numbers)
{
  MsCompletion *result;

  if (self->square != NULL)
    return report_answer (self, numbers);

  result = ms_completion_new (self->is_unsure ? MS_ANSWER_UNKNOWN
                                              : (self->count > 0 ? MS_ANSWER_YES : MS_ANSWER_NO));
  result->count = self->count;
  if (self->is_unsure)
    ms_completion_say (result, _ ("Gave up trying numbers. Nothing is proved."));
  else if (self->count > 0)
    ms_completion_say (result, _ ("The numbers used are %s."), numbers);
  else
    ms_completion_say (result, _ ("There is no completion with the numbers %s."), numbers);
  return result;
}

MsCompletion *
ms_trial_completion_run (const MsCompletionRequest *request,
                         const MsUnknowns *unknowns,
                         const MsListing *listing,
                         const MsMonitor *monitor,
                         GError **error)
{
  g_auto (Run) self = { request, listing, request->numbers == NULL && listing == NULL,
                        ms_solver_start (request->seed, request->time_limit, monitor) };
  g_autoptr (MsUnknowns) open = ms_unknowns_copy (unknowns);
  g_autoptr (MsProblem) problem = NULL;
  g_autofree char *numbers = NULL;
  gboolean multiplies = unknowns->notation.multiplies;

  g_return_val_if_fail (multiplies || !self.stops_at_first, NULL);

  if (self.stops_at_first)
    {
      ms_trials_pick_factors (open, &self.solver, on_products_settled, &self);
      self.is_unsure = TRUE;
    }
  else
    {
      problem = ms_problem_new (request->square, request->numbers, NULL, error);
      if (problem == NULL || !fix_sum (open, problem->numbers, error))
        return NULL;
      numbers = ms_numbers_describe (problem->numbers);
      if (!ms_trials_place_numbers (open, problem->numbers, !multiplies, &self.solver,
                                    multiplies ? on_products_settled : on_letters_settled, &self))
        self.is_unsure = TRUE;
    }

  if (self.error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&self.error));
      return NULL;
    }
  return ms_monitor_report (monitor, 1, error) ? report (&self, numbers) : NULL;
}
