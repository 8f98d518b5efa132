/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-number-completion.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-stored-square.h"
#include "solve/completion/ms-any-numbers.h"
#include "solve/completion/ms-sum-steps.h"
#include "solve/completion/ms-verification.h"
#include "solve/ms-explanation.h"
#include "solve/search/ms-enumeration.h"

/* A few hundredths of a second. */
#define UNIQUENESS_STEPS 300000
/* With any numbers, each try draws afresh. */
#define TRIES_FOR_ANOTHER 8
/* With more, the equations would take longer than the search did. */
#define MOST_BLANKS_TO_ELIMINATE 64

typedef struct
{
  const MsCompletionRequest *request;
  MsCompletion *result;
  MsProblem *problem;
  MsBoard *board; /* NULL if there is an obstacle */
  char *obstacle;
  char *numbers; /* in words */
  gboolean explains_numbers;
  MsSolver solver;
} Attempt;

#define say(attempt, ...) ms_completion_say ((attempt)->result, __VA_ARGS__)

static void
attempt_clear (Attempt *attempt)
{
  g_clear_pointer (&attempt->result, ms_completion_free);
  g_clear_pointer (&attempt->problem, ms_problem_free);
  g_clear_pointer (&attempt->board, ms_board_free);
  g_free (attempt->obstacle);
  g_free (attempt->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static gboolean
attempt_start (Attempt *attempt,
               const MsCompletionRequest *request,
               const MsMonitor *monitor,
               GError **error)
{
  attempt->request = request;
  attempt->solver = ms_solver_start (request->seed, request->time_limit, monitor);
  attempt->result = ms_completion_new (MS_ANSWER_YES);
  attempt->problem = ms_problem_new (request->square, request->numbers, request->sum, error);
  if (attempt->problem == NULL ||
      !ms_problem_require (attempt->problem, request->requirements, error))
    return FALSE;

  if ((request->rules & MS_RULE_NO_DIAGONALS) != 0)
    ms_problem_drop_diagonals (attempt->problem);
  attempt->numbers = ms_numbers_describe (attempt->problem->numbers);
  attempt->board = ms_problem_make_board (attempt->problem, &attempt->obstacle);
  return TRUE;
}

static MsCompletion *
attempt_finish (Attempt *attempt, GError **error)
{
  if (!ms_monitor_report (attempt->solver.monitor, 1, error))
    return NULL;
  return g_steal_pointer (&attempt->result);
}

/* A search that has time left has ended at a limit of its own. */
static void
give_up (Attempt *attempt)
{
  double seconds = (double) (g_get_monotonic_time () - attempt->solver.start_time) / G_USEC_PER_SEC;

  attempt->result->exists = MS_ANSWER_UNKNOWN;
  if (ms_solver_may_go_on (&attempt->solver))
    say (attempt,
         _ ("This square has too many blanks for an exact search, which takes %d at most, and %d "
            "more than there are open lines. Nothing is proved."),
         MS_ENUMERATION_MOST_BLANKS, MS_ENUMERATION_MOST_CHOICES);
  else
    say (attempt, _ ("Gave up after %.1f seconds, trying the numbers %s. Nothing is proved."),
         seconds, attempt->numbers);
  if (attempt->solver.searched >= 0.01)
    say (attempt, _ ("It had searched %d%% of the possibilities."),
         (int) (100 * attempt->solver.searched));
}

static void
say_obstacle (Attempt *attempt)
{
  say (attempt, "%s",
       attempt->obstacle != NULL ? attempt->obstacle
                                 : _ ("A full search ruled out every arrangement of them."));
}

static void
say_none (Attempt *attempt)
{
  say (attempt, _ ("There is no completion with the numbers %s."), attempt->numbers);
  say_obstacle (attempt);
}

static gboolean
accept (Attempt *attempt,
        const gint64 *cells,
        gboolean uses_numbers,
        gint64 *constant,
        GError **error)
{
  const MsProblem *problem = attempt->problem;
  MsCellStore *store;

  if (!ms_verify (problem, cells, uses_numbers, constant, error))
    return FALSE;

  /* The givens stay as they were written. */
  store = ms_square_copy_cells (attempt->request->square);
  for (int i = 0; i < problem->order * problem->order; i++)
    if (problem->cells[i] == MS_BLANK)
      ms_cell_store_set (store, i, ms_numbers_get_numeral (problem->numbers, cells[i]));
  attempt->result->square = ms_stored_square_new_take (problem->order, store, error);
  return attempt->result->square != NULL;
}

/* TRUE if @cells, over @scale times the problem's denominator, are what the user has seen. */
static gboolean
is_known (const Attempt *attempt, const gint64 *cells, gint64 scale)
{
  const MsSquare *known = attempt->request->other_than;
  int order = attempt->problem->order;
  gint64 denominator;

  if (known == NULL || ms_square_get_order (known) != order ||
      __builtin_mul_overflow (attempt->problem->numbers->denominator, scale, &denominator))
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
explain (Attempt *attempt, const MsBoard *board, GPtrArray *steps)
{
  attempt->result->sum_steps = g_strdupv ((GStrv) steps->pdata);
  if (ms_board_explain_blanks (board, attempt->problem->numbers, steps))
    attempt->result->steps = g_strdupv ((GStrv) steps->pdata);
}

/* Whether numbers other than 1 to N², which nobody named, might give another completion. */
static gboolean
rests_on_assumed_numbers (const Attempt *attempt)
{
  return attempt->request->numbers == NULL &&
         (attempt->board->n_blanks > MOST_BLANKS_TO_ELIMINATE ||
          !ms_problem_is_decided_by_sums (attempt->problem));
}

static gboolean
complete_with_numbers (Attempt *attempt, GError **error)
{
  gsize size = sizeof (gint64) * attempt->problem->order * attempt->problem->order;
  g_autofree gint64 *cells = g_malloc (size);
  g_autofree gint64 *other = g_malloc (size);
  g_autoptr (GPtrArray) steps = steps_new ();
  MsAnswer has_other = MS_ANSWER_NO;
  gboolean known;
  MsNumberText text;
  gint64 constant;

  attempt->result->exists =
      attempt->board != NULL
          ? ms_solver_find (&attempt->solver, attempt->board, MS_SOLVER_NO_LIMIT, cells)
          : MS_ANSWER_NO;
  if (attempt->result->exists == MS_ANSWER_UNKNOWN)
    give_up (attempt);
  if (attempt->result->exists != MS_ANSWER_YES)
    return TRUE;

  g_ptr_array_add (steps, ms_board_explain_constant (attempt->board, attempt->problem->numbers));
  explain (attempt, attempt->board, steps);
  known = is_known (attempt, cells, 1);
  if (attempt->result->steps == NULL)
    has_other = ms_solver_find_other (&attempt->solver, attempt->board, cells,
                                      known ? MS_SOLVER_NO_LIMIT : UNIQUENESS_STEPS, other);
  if (!accept (attempt, known && has_other == MS_ANSWER_YES ? other : cells, TRUE, &constant,
               error))
    return FALSE;

  say (attempt, _ ("Completed with the numbers %s; the sum is %s."), attempt->numbers,
       ms_numbers_format (attempt->problem->numbers, constant, &text));
  if (has_other != MS_ANSWER_UNKNOWN)
    ms_completion_say_uniqueness (
        attempt->result, has_other == MS_ANSWER_NO,
        has_other == MS_ANSWER_NO && rests_on_assumed_numbers (attempt) ? attempt->numbers : NULL);
  else if (known)
    say (attempt, _ ("No other completion was found."));
  return TRUE;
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
accept_any (Attempt *attempt, const MsEquations *equations, const gint64 *cells, GError **error)
{
  const MsProblem *problem = attempt->problem;
  g_autoptr (GPtrArray) steps = steps_new ();
  g_autoptr (MsBoard) board = NULL;
  g_autofree char *listed = NULL;
  gint64 constant;
  MsNumberText text;

  if (!accept (attempt, cells, FALSE, &constant, error))
    return FALSE;

  attempt->result->exists = MS_ANSWER_YES;
  listed = ms_completion_describe_numbers (attempt->result->square);
  say (attempt, _ ("Completed with %s; the sum is %s."), listed,
       ms_numbers_format (problem->numbers, constant, &text));
  ms_completion_say_uniqueness (attempt->result,
                                ms_equations_get_free_unknowns (equations)->len == 0, NULL);
  if (attempt->explains_numbers)
    {
      say (attempt, _ ("The numbers %s would not do."), attempt->numbers);
      say_obstacle (attempt);
    }

  board = ms_board_new (problem->lines, problem->cells, constant, NULL);
  ms_sum_steps_add (steps, board, problem, equations);
  if (ms_equations_fix_constant (equations))
    explain (attempt, board, steps);
  else
    attempt->result->sum_steps = g_strdupv ((GStrv) steps->pdata);
  return TRUE;
}

static gboolean
complete_with_any (Attempt *attempt, GError **error)
{
  g_autoptr (MsEquations) equations = ms_equations_solve (attempt->problem);
  g_autofree gint64 *cells = NULL;
  gint64 scale = 1;

  if (equations == NULL)
    {
      attempt->result->exists = MS_ANSWER_UNKNOWN;
      say (attempt,
           _ ("Nothing is proved: at this order, these requirements make too large a system "
              "of sums to solve for any numbers."));
      say (attempt, _ ("The numbers %s would not do."), attempt->numbers);
      say_obstacle (attempt);
      return TRUE;
    }
  if (!ms_equations_are_consistent (equations))
    {
      say_none (attempt);
      say (attempt, _ ("Nor is there one with any other numbers: the sums contradict each other."));
      return TRUE;
    }

  for (int i = 0;
       i == 0 || (i < TRIES_FOR_ANOTHER && cells != NULL && is_known (attempt, cells, scale)); i++)
    {
      g_free (cells);
      cells = ms_any_numbers_pick (&attempt->solver, attempt->problem, equations, &scale);
    }

  /* A search that the clock cut short would not give its seed's result. */
  if (cells != NULL && !ms_solver_may_go_on (&attempt->solver))
    {
      give_up (attempt);
      return TRUE;
    }
  if (cells == NULL || !scale_problem (attempt->problem, scale))
    return ms_error_too_large (error, _ ("The solver takes numbers of up to 15 digits."));
  return accept_any (attempt, equations, cells, error);
}

MsCompletion *
ms_number_completion_find (const MsCompletionRequest *request,
                           gboolean explains_numbers,
                           const MsMonitor *monitor,
                           GError **error)
{
  g_auto (Attempt) attempt = { .explains_numbers = explains_numbers };

  g_return_val_if_fail (request != NULL, NULL);

  if (!attempt_start (&attempt, request, monitor, error) ||
      !complete_with_numbers (&attempt, error))
    return NULL;

  if (attempt.result->exists == MS_ANSWER_NO && request->numbers != NULL)
    say_none (&attempt);
  else if (attempt.result->exists == MS_ANSWER_NO && !complete_with_any (&attempt, error))
    return NULL;
  return attempt_finish (&attempt, error);
}

MsCompletion *
ms_number_completion_list (const MsCompletionRequest *request,
                           MsListing listing,
                           const MsMonitor *monitor,
                           GError **error)
{
  g_auto (Attempt) attempt = { 0 };

  g_return_val_if_fail (request != NULL, NULL);

  if (!attempt_start (&attempt, request, monitor, error) ||
      (attempt.board != NULL &&
       !ms_listing_run (&listing, &attempt.solver, attempt.problem, attempt.board, error)))
    return NULL;

  attempt.result->count = listing.count;
  if (attempt.board != NULL && !listing.is_complete)
    give_up (&attempt);
  else if (listing.count > 0)
    {
      MsNumberText shapes;

      if (listing.n_shapes > 0 && listing.n_shapes < listing.count)
        say (&attempt, _ ("Up to turning and mirroring: %s."),
             ms_number_format (listing.n_shapes, 1, &shapes));
      say (&attempt, _ ("The numbers used are %s."), attempt.numbers);
    }
  else
    {
      attempt.result->exists = MS_ANSWER_NO;
      say_none (&attempt);
    }
  return attempt_finish (&attempt, error);
}
