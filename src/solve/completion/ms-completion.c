/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-completion.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-stored-square.h"
#include "solve/completion/ms-any-numbers.h"
#include "solve/completion/ms-letters.h"
#include "solve/completion/ms-sum-steps.h"
#include "solve/completion/ms-verification.h"
#include "solve/ms-explanation.h"
#include "solve/search/ms-enumeration.h"

/* A few hundredths of a second. */
#define UNIQUENESS_STEPS 300000
/* With any numbers, each try draws afresh. */
#define TRIES_FOR_ANOTHER 8

typedef struct
{
  const MsCompletionRequest *request;
  MsCompletion *result;
  MsProblem *problem;
  MsBoard *board; /* NULL if there is an obstacle */
  char *obstacle;
  char *numbers; /* in words */
  gboolean took_zeros;
  MsSolver solver;
} Job;

#define say(job, ...) g_ptr_array_add ((job)->result->report, g_strdup_printf (__VA_ARGS__))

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

static void
job_clear (Job *job)
{
  g_clear_pointer (&job->result, ms_completion_free);
  g_clear_pointer (&job->problem, ms_problem_free);
  g_clear_pointer (&job->board, ms_board_free);
  g_free (job->obstacle);
  g_free (job->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static void
take_givens (Job *job, const MsSquare *square)
{
  int order = ms_square_get_order (square);
  MsCellStore *cells = ms_square_copy_cells (square);

  for (int i = 0; i < order * order && !ms_square_has_blanks (square); i++)
    if (ms_cell_store_get (cells, i).numerator == 0)
      {
        ms_cell_store_set (cells, i, MS_NUMERAL_WHOLE (MS_BLANK));
        job->took_zeros = TRUE;
      }
  job->result->givens = ms_stored_square_new_take (order, cells, NULL);
}

static gboolean
job_start (Job *job, const MsCompletionRequest *request, const MsMonitor *monitor, GError **error)
{
  job->request = request;
  job->solver = ms_solver_start (request->seed, request->time_limit, monitor);
  job->result = g_new0 (MsCompletion, 1);
  job->result->report = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  /* A square past the limit is not worth copying. */
  if (ms_square_get_order (request->square) <= MS_PROBLEM_LARGEST_ORDER)
    take_givens (job, request->square);
  job->problem =
      ms_problem_new (job->result->givens != NULL ? job->result->givens : request->square,
                      request->numbers, request->sum, error);
  if (job->problem == NULL || !ms_problem_require (job->problem, request->requirements, error))
    return FALSE;

  job->numbers = ms_numbers_describe (job->problem->numbers);
  job->board = ms_problem_make_board (job->problem, &job->obstacle);
  return TRUE;
}

static MsCompletion *
job_finish (Job *job, GError **error)
{
  const MsSquare *answer = job->result->square;
  g_autofree char *letters =
      answer != NULL ? ms_letters_describe (job->request->square, answer) : NULL;

  if (!ms_monitor_report (job->solver.monitor, 1, error))
    return NULL;
  if (letters != NULL)
    say (job, "%s", letters);
  if (job->request->requirements != MS_REQUIRE_NOTHING)
    g_ptr_array_add (job->result->report, ms_requirements_describe (job->request->requirements));
  if (job->took_zeros)
    say (job, _ ("The grid has no other blank, so its zeros were taken as blanks."));
  return g_steal_pointer (&job->result);
}

/* A search that has time left has ended at a limit of its own. */
static void
give_up (Job *job)
{
  double seconds = (double) (g_get_monotonic_time () - job->solver.start_time) / G_USEC_PER_SEC;

  job->result->exists = MS_ANSWER_UNKNOWN;
  if (ms_solver_may_go_on (&job->solver))
    say (job,
         _ ("This square has too many blanks for an exact search, which takes %d at most, and %d "
            "more than there are open lines. Nothing is proved."),
         MS_ENUMERATION_MOST_BLANKS, MS_ENUMERATION_MOST_CHOICES);
  else
    say (job, _ ("Gave up after %.1f seconds, trying the numbers %s. Nothing is proved."), seconds,
         job->numbers);
  if (job->solver.searched >= 0.01)
    say (job, _ ("It had searched %d%% of the possibilities."), (int) (100 * job->solver.searched));
}

static void
say_obstacle (Job *job)
{
  say (job, "%s",
       job->obstacle != NULL ? job->obstacle
                             : _ ("A full search ruled out every arrangement of them."));
}

static void
say_none (Job *job)
{
  say (job, _ ("There is no completion with the numbers %s."), job->numbers);
  say_obstacle (job);
}

static void
say_uniqueness (Job *job, gboolean unique)
{
  say (job, "%s",
       unique ? _ ("It is the only completion.") : _ ("There are other completions too."));
}

static gboolean
accept (Job *job, const gint64 *cells, gboolean uses_numbers, gint64 *constant, GError **error)
{
  const MsProblem *problem = job->problem;
  MsCellStore *store;

  if (!ms_verify (problem, cells, uses_numbers, constant, error))
    return FALSE;

  /* The givens stay as they were written. */
  store = ms_square_copy_cells (job->result->givens);
  for (int i = 0; i < problem->order * problem->order; i++)
    if (problem->cells[i] == MS_BLANK)
      ms_cell_store_set (store, i, ms_numbers_get_numeral (problem->numbers, cells[i]));
  job->result->square = ms_stored_square_new_take (problem->order, store, error);
  return job->result->square != NULL;
}

/* TRUE if @cells, over @scale times the problem's denominator, are what the user has seen. */
static gboolean
is_known (const Job *job, const gint64 *cells, gint64 scale)
{
  const MsSquare *known = job->request->other_than;
  int order = job->problem->order;
  gint64 denominator;

  if (known == NULL || ms_square_get_order (known) != order ||
      __builtin_mul_overflow (job->problem->numbers->denominator, scale, &denominator))
    return FALSE;
  for (int i = 0; i < order * order; i++)
    if ((MsWide) ms_square_get (known, i / order, i % order) * denominator !=
        (MsWide) cells[i] * ms_square_get_denominator (known))
      return FALSE;
  return TRUE;
}

static GPtrArray *
steps_new (void)
{
  return g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

/* @steps have led to the sum and to @board. It adds the rest if it can, and keeps copies. */
static void
explain (Job *job, const MsBoard *board, GPtrArray *steps)
{
  job->result->sum_steps = g_strdupv ((GStrv) steps->pdata);
  if (ms_board_explain_blanks (board, job->problem->numbers, steps))
    job->result->steps = g_strdupv ((GStrv) steps->pdata);
}

static gboolean
complete_with_numbers (Job *job, GError **error)
{
  gsize size = sizeof (gint64) * job->problem->order * job->problem->order;
  g_autofree gint64 *cells = g_malloc (size);
  g_autofree gint64 *other = g_malloc (size);
  g_autoptr (GPtrArray) steps = steps_new ();
  MsAnswer has_other = MS_ANSWER_NO;
  gboolean known;
  MsNumberText text;
  gint64 constant;

  job->result->exists = job->board != NULL
                            ? ms_solver_find (&job->solver, job->board, MS_SOLVER_NO_LIMIT, cells)
                            : MS_ANSWER_NO;
  if (job->result->exists == MS_ANSWER_UNKNOWN)
    give_up (job);
  if (job->result->exists != MS_ANSWER_YES)
    return TRUE;

  g_ptr_array_add (steps, ms_board_explain_constant (job->board, job->problem->numbers));
  explain (job, job->board, steps);
  known = is_known (job, cells, 1);
  if (job->result->steps == NULL)
    has_other = ms_solver_find_other (&job->solver, job->board, cells,
                                      known ? MS_SOLVER_NO_LIMIT : UNIQUENESS_STEPS, other);
  if (!accept (job, known && has_other == MS_ANSWER_YES ? other : cells, TRUE, &constant, error))
    return FALSE;

  say (job, _ ("Completed with the numbers %s; the sum is %s."), job->numbers,
       ms_numbers_format (job->problem->numbers, constant, &text));
  if (has_other != MS_ANSWER_UNKNOWN)
    say_uniqueness (job, has_other == MS_ANSWER_NO);
  else if (known)
    say (job, _ ("No other completion was found."));
  return TRUE;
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

static gboolean
scale_problem (MsProblem *problem, gint64 scale)
{
  for (int i = 0; i < problem->order * problem->order; i++)
    problem->cells[i] *= problem->cells[i] != MS_BLANK ? scale : 1;
  return (problem->sum == MS_BLANK ||
          !__builtin_mul_overflow (problem->sum, scale, &problem->sum)) &&
         !__builtin_mul_overflow (problem->numbers->denominator, scale,
                                  &problem->numbers->denominator);
}

static gboolean
accept_any (Job *job, const MsEquations *equations, const gint64 *cells, GError **error)
{
  const MsProblem *problem = job->problem;
  g_autoptr (GPtrArray) steps = steps_new ();
  g_autoptr (MsBoard) board = NULL;
  g_autoptr (MsNumbers) used = NULL;
  g_autofree char *listed = NULL;
  gint64 constant;
  MsNumberText text;

  if (!accept (job, cells, FALSE, &constant, error))
    return FALSE;

  job->result->exists = MS_ANSWER_YES;
  used = ms_numbers_new_from_square (job->result->square);
  listed = ms_numbers_describe (used);
  /* Translators: a kind of numbers, as "distinct positive whole numbers"; the numbers; the sum. */
  say (job, _ ("Completed with %s: %s; the sum is %s."),
       describe_kind (job->result->square, job->result->givens), listed,
       ms_numbers_format (problem->numbers, constant, &text));
  say_uniqueness (job, ms_equations_get_free_unknowns (equations)->len == 0);
  say (job, _ ("The numbers %s would not do."), job->numbers);
  say_obstacle (job);

  board = ms_board_new (problem->lines, problem->cells, constant, NULL);
  ms_sum_steps_add (steps, board, problem, equations);
  if (ms_equations_fix_constant (equations))
    explain (job, board, steps);
  else
    job->result->sum_steps = g_strdupv ((GStrv) steps->pdata);
  return TRUE;
}

static gboolean
complete_with_any (Job *job, GError **error)
{
  g_autoptr (MsEquations) equations = ms_equations_solve (job->problem);
  g_autofree gint64 *cells = NULL;
  gint64 scale = 1;

  if (equations == NULL)
    {
      job->result->exists = MS_ANSWER_UNKNOWN;
      say (job, _ ("Nothing is proved: at this order, these requirements make too large a system "
                   "of sums to solve for any numbers."));
      say (job, _ ("The numbers %s would not do."), job->numbers);
      say_obstacle (job);
      return TRUE;
    }
  if (!ms_equations_are_consistent (equations))
    {
      say_none (job);
      say (job, _ ("Nor is there one with any other numbers: the sums contradict each other."));
      return TRUE;
    }

  for (int i = 0;
       i == 0 || (i < TRIES_FOR_ANOTHER && cells != NULL && is_known (job, cells, scale)); i++)
    {
      g_free (cells);
      cells = ms_any_numbers_pick (&job->solver, job->problem, equations, &scale);
    }

  /* A search that the clock cut short would not give its seed's result. */
  if (cells != NULL && !ms_solver_may_go_on (&job->solver))
    {
      give_up (job);
      return TRUE;
    }
  if (cells == NULL || !scale_problem (job->problem, scale))
    return ms_error_too_large (error, _ ("The solver takes numbers of up to 15 digits."));
  return accept_any (job, equations, cells, error);
}

MsCompletion *
ms_completion_find (const MsCompletionRequest *request, const MsMonitor *monitor, GError **error)
{
  g_auto (Job) job = { 0 };

  if (!job_start (&job, request, monitor, error) || !complete_with_numbers (&job, error))
    return NULL;

  if (job.result->exists == MS_ANSWER_NO && request->numbers != NULL)
    say_none (&job);
  else if (job.result->exists == MS_ANSWER_NO && !complete_with_any (&job, error))
    return NULL;
  return job_finish (&job, error);
}

MsCompletion *
ms_completion_list (const MsCompletionRequest *request,
                    gboolean up_to_symmetry,
                    MsCompletionFunc visit,
                    gpointer user_data,
                    const MsMonitor *monitor,
                    GError **error)
{
  g_auto (Job) job = { 0 };
  MsListing listing = { .up_to_symmetry = up_to_symmetry, .visit = visit, .user_data = user_data };

  if (!job_start (&job, request, monitor, error) ||
      (job.board != NULL && !ms_listing_run (&listing, &job.solver, job.problem, job.board, error)))
    return NULL;

  job.result->count = listing.count;
  if (job.board != NULL && !listing.is_complete)
    give_up (&job);
  else if (listing.count > 0)
    say (&job, _ ("The numbers used are %s."), job.numbers);
  else
    {
      job.result->exists = MS_ANSWER_NO;
      say_none (&job);
    }
  return job_finish (&job, error);
}
