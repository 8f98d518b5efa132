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
} Attempt;

#define say(attempt, ...) g_ptr_array_add ((attempt)->result->report, g_strdup_printf (__VA_ARGS__))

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
attempt_clear (Attempt *attempt)
{
  g_clear_pointer (&attempt->result, ms_completion_free);
  g_clear_pointer (&attempt->problem, ms_problem_free);
  g_clear_pointer (&attempt->board, ms_board_free);
  g_free (attempt->obstacle);
  g_free (attempt->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, attempt_clear)

static void
take_givens (Attempt *attempt, const MsSquare *square)
{
  int order = ms_square_get_order (square);
  MsCellStore *cells = ms_square_copy_cells (square);

  for (int i = 0; i < order * order && !ms_square_has_blanks (square); i++)
    if (ms_cell_store_get (cells, i).numerator == 0)
      {
        ms_cell_store_set (cells, i, MS_NUMERAL_WHOLE (MS_BLANK));
        attempt->took_zeros = TRUE;
      }
  attempt->result->givens = ms_stored_square_new_take (order, cells, NULL);
}

static gboolean
attempt_start (Attempt *attempt,
               const MsCompletionRequest *request,
               const MsMonitor *monitor,
               GError **error)
{
  attempt->request = request;
  attempt->solver = ms_solver_start (request->seed, request->time_limit, monitor);
  attempt->result = g_new0 (MsCompletion, 1);
  attempt->result->report = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  /* A square past the limit is not worth copying. */
  if (ms_square_get_order (request->square) <= MS_PROBLEM_LARGEST_ORDER)
    take_givens (attempt, request->square);
  attempt->problem =
      ms_problem_new (attempt->result->givens != NULL ? attempt->result->givens : request->square,
                      request->numbers, request->sum, error);
  if (attempt->problem == NULL ||
      !ms_problem_require (attempt->problem, request->requirements, error))
    return FALSE;

  attempt->numbers = ms_numbers_describe (attempt->problem->numbers);
  attempt->board = ms_problem_make_board (attempt->problem, &attempt->obstacle);
  return TRUE;
}

static MsCompletion *
attempt_finish (Attempt *attempt, GError **error)
{
  const MsSquare *answer = attempt->result->square;
  g_autofree char *letters =
      answer != NULL ? ms_letters_describe (attempt->request->square, answer) : NULL;

  if (!ms_monitor_report (attempt->solver.monitor, 1, error))
    return NULL;
  if (letters != NULL)
    say (attempt, "%s", letters);
  if (attempt->request->requirements != MS_REQUIRE_NOTHING)
    g_ptr_array_add (attempt->result->report,
                     ms_requirements_describe (attempt->request->requirements));
  if (attempt->took_zeros)
    say (attempt, _ ("The grid has no other blank, so its zeros were taken as blanks."));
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

static void
say_uniqueness (Attempt *attempt, gboolean unique)
{
  say (attempt, "%s",
       unique ? _ ("It is the only completion.") : _ ("There are other completions too."));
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
  store = ms_square_copy_cells (attempt->result->givens);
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
    say_uniqueness (attempt, has_other == MS_ANSWER_NO);
  else if (known)
    say (attempt, _ ("No other completion was found."));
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
accept_any (Attempt *attempt, const MsEquations *equations, const gint64 *cells, GError **error)
{
  const MsProblem *problem = attempt->problem;
  g_autoptr (GPtrArray) steps = steps_new ();
  g_autoptr (MsBoard) board = NULL;
  g_autoptr (MsNumbers) used = NULL;
  g_autofree char *listed = NULL;
  gint64 constant;
  MsNumberText text;

  if (!accept (attempt, cells, FALSE, &constant, error))
    return FALSE;

  attempt->result->exists = MS_ANSWER_YES;
  used = ms_numbers_new_from_square (attempt->result->square);
  listed = ms_numbers_describe (used);
  /* Translators: a kind of numbers, as "distinct positive whole numbers"; the numbers; the sum. */
  say (attempt, _ ("Completed with %s: %s; the sum is %s."),
       describe_kind (attempt->result->square, attempt->result->givens), listed,
       ms_numbers_format (problem->numbers, constant, &text));
  say_uniqueness (attempt, ms_equations_get_free_unknowns (equations)->len == 0);
  say (attempt, _ ("The numbers %s would not do."), attempt->numbers);
  say_obstacle (attempt);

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
ms_completion_find (const MsCompletionRequest *request, const MsMonitor *monitor, GError **error)
{
  g_auto (Attempt) attempt = { 0 };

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
ms_completion_list (const MsCompletionRequest *request,
                    gboolean up_to_symmetry,
                    MsCompletionFunc visit,
                    gpointer user_data,
                    const MsMonitor *monitor,
                    GError **error)
{
  g_auto (Attempt) attempt = { 0 };
  MsListing listing = { .up_to_symmetry = up_to_symmetry, .visit = visit, .user_data = user_data };

  if (!attempt_start (&attempt, request, monitor, error) ||
      (attempt.board != NULL &&
       !ms_listing_run (&listing, &attempt.solver, attempt.problem, attempt.board, error)))
    return NULL;

  attempt.result->count = listing.count;
  if (attempt.board != NULL && !listing.is_complete)
    give_up (&attempt);
  else if (listing.count > 0)
    say (&attempt, _ ("The numbers used are %s."), attempt.numbers);
  else
    {
      attempt.result->exists = MS_ANSWER_NO;
      say_none (&attempt);
    }
  return attempt_finish (&attempt, error);
}
