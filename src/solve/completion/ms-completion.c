/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-completion.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-orientation.h"
#include "core/ms-stored-square.h"
#include "solve/completion/ms-any-numbers.h"
#include "solve/ms-explanation.h"

/* A few hundredths of a second. */
#define UNIQUENESS_STEPS 300000

typedef struct
{
  MsCompletion *result;
  MsProblem *problem;
  MsBoard *board; /* NULL if there is an obstacle */
  char *obstacle;
  char *numbers; /* in words */
  MsSolver solver;

  gboolean up_to_symmetry;
  MsCompletionFunc visit;
  gpointer user_data;
} Job;

#define say(job, ...) g_ptr_array_add ((job)->result->report, g_strdup_printf (__VA_ARGS__))

void
ms_completion_free (MsCompletion *self)
{
  g_clear_pointer (&self->givens, ms_square_unref);
  g_clear_pointer (&self->square, ms_square_unref);
  g_ptr_array_unref (self->report);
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
  gboolean has_zeros = FALSE;

  for (int i = 0; i < order * order && !ms_square_has_blanks (square); i++)
    if (ms_cell_store_get (cells, i).numerator == 0)
      {
        ms_cell_store_set (cells, i, MS_NUMERAL_WHOLE (MS_BLANK));
        has_zeros = TRUE;
      }
  job->result->givens = ms_stored_square_new_take (order, cells, NULL);
  if (has_zeros)
    say (job, _ ("The grid has no other blank, so its zeros were taken as blanks."));
}

static gboolean
job_start (Job *job, const MsCompletionRequest *request, const MsMonitor *monitor, GError **error)
{
  job->solver = ms_solver_start (request->seed, request->time_limit, monitor);
  job->result = g_new0 (MsCompletion, 1);
  job->result->report = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  /* A square past the limit is not worth copying. */
  if (ms_square_get_order (request->square) <= MS_PROBLEM_LARGEST_ORDER)
    take_givens (job, request->square);
  job->problem =
      ms_problem_new (job->result->givens != NULL ? job->result->givens : request->square,
                      request->numbers, request->sum, error);
  if (job->problem == NULL)
    return FALSE;

  job->numbers = ms_numbers_describe (job->problem->numbers);
  job->board = ms_problem_make_board (job->problem, &job->obstacle);
  return TRUE;
}

static MsCompletion *
job_finish (Job *job, GError **error)
{
  double seconds = (double) (g_get_monotonic_time () - job->solver.start_time) / G_USEC_PER_SEC;

  if (!ms_monitor_report (job->solver.monitor, 1, error))
    return NULL;
  if (job->result->exists == MS_ANSWER_UNKNOWN)
    say (job, _ ("Gave up after %.1f seconds, trying the numbers %s. Nothing is proved."), seconds,
         job->numbers);
  return g_steal_pointer (&job->result);
}

static void
say_none (Job *job)
{
  say (job, _ ("There is no completion with the numbers %s."), job->numbers);
  say (job, "%s",
       job->obstacle != NULL ? job->obstacle : _ ("A full search ruled out every arrangement."));
}

static void
say_uniqueness (Job *job, MsAnswer unique)
{
  if (unique != MS_ANSWER_UNKNOWN)
    say (job, "%s",
         unique == MS_ANSWER_YES ? _ ("It is the only completion.")
                                 : _ ("There are other completions too."));
}

/* Checks @cells afresh, so that a fault in a search can never reach the user as an answer. */
static gboolean
verify (const MsProblem *problem, const gint64 *cells, gboolean uses_numbers, gint64 *constant)
{
  int count = problem->order * problem->order;
  g_autoptr (MsBoard) board = ms_board_new (problem->order, cells, 0, NULL);
  g_autofree gint64 *sorted = g_memdup2 (cells, count * sizeof *cells);
  gboolean right = board->n_blanks == 0;

  *constant = -board->lacks[0];
  for (int line = 0; line < ms_line_count (problem->order); line++)
    right &= board->lacks[line] == -*constant;
  for (int i = 0; i < count; i++)
    right &= problem->cells[i] == MS_BLANK || problem->cells[i] == cells[i];

  qsort (sorted, count, sizeof *sorted, ms_number_compare);
  return right && (problem->sum == MS_BLANK || problem->sum == *constant) &&
         (!uses_numbers ||
          memcmp (sorted, problem->numbers->numerators->data, count * sizeof *sorted) == 0);
}

static gboolean
accept (Job *job, const gint64 *cells, gboolean uses_numbers, gint64 *constant, GError **error)
{
  const MsProblem *problem = job->problem;
  MsCellStore *store;

  if (!verify (problem, cells, uses_numbers, constant))
    return ms_error_invalid (error, _ ("The solver’s answer failed its check. This is a bug."));

  /* The givens stay as they were written. */
  store = ms_square_copy_cells (job->result->givens);
  for (int i = 0; i < problem->order * problem->order; i++)
    if (problem->cells[i] == MS_BLANK)
      ms_cell_store_set (store, i, ms_numbers_get_numeral (problem->numbers, cells[i]));
  job->result->square = ms_stored_square_new_take (problem->order, store, error);
  return job->result->square != NULL;
}

static gboolean
complete_with_numbers (Job *job, GError **error)
{
  g_autofree gint64 *cells = g_new (gint64, job->problem->order * job->problem->order);
  MsNumberText text;
  gint64 constant;

  job->result->exists = job->board != NULL
                            ? ms_solver_find (&job->solver, job->board, MS_SOLVER_NO_LIMIT, cells)
                            : MS_ANSWER_NO;
  if (job->result->exists == MS_ANSWER_NO)
    say_none (job);
  if (job->result->exists != MS_ANSWER_YES)
    return TRUE;
  if (!accept (job, cells, TRUE, &constant, error))
    return FALSE;

  say (job, _ ("Completed with the numbers %s; the sum is %s."), job->numbers,
       ms_numbers_format (job->problem->numbers, constant, &text));
  job->result->steps = ms_board_explain_all (job->board, job->problem->numbers);
  say_uniqueness (job, job->result->steps != NULL ? MS_ANSWER_YES
                                                  : ms_solver_is_unique (&job->solver, job->board,
                                                                         cells, UNIQUENESS_STEPS));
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
complete_with_any (Job *job, GError **error)
{
  MsProblem *problem = job->problem;
  g_autoptr (MsEquations) equations = ms_equations_solve (problem);
  g_autoptr (MsBoard) board = NULL;
  g_autoptr (MsNumbers) used = NULL;
  g_autofree gint64 *cells = NULL;
  g_autofree char *listed = NULL;
  gint64 scale, constant;
  MsNumberText text;

  if (!equations->consistent)
    {
      say (job, _ ("Nor is there one with any other numbers: the sums contradict each other."));
      return TRUE;
    }

  cells = ms_any_numbers_pick (&job->solver, problem, equations, &scale);
  /* A search that the clock cut short would not give its seed's result. */
  job->result->exists =
      cells == NULL || ms_solver_may_go_on (&job->solver) ? MS_ANSWER_YES : MS_ANSWER_UNKNOWN;
  if (job->result->exists == MS_ANSWER_UNKNOWN)
    return TRUE;
  if (cells == NULL || !scale_problem (problem, scale))
    return ms_error_too_large (error, _ ("The solver takes numbers of up to 15 digits."));
  if (!accept (job, cells, FALSE, &constant, error))
    return FALSE;

  used = ms_numbers_new_from_square (job->result->square);
  listed = ms_numbers_describe (used);
  /* Translators: a kind of numbers, as "distinct positive whole numbers"; the numbers; the sum. */
  say (job, _ ("Completed instead with %s: %s; the sum is %s."),
       describe_kind (job->result->square, job->result->givens), listed,
       ms_numbers_format (problem->numbers, constant, &text));
  say_uniqueness (job, equations->free_unknowns->len == 0 ? MS_ANSWER_YES : MS_ANSWER_NO);

  board = ms_board_new (problem->order, problem->cells, constant, NULL);
  if (equations->free_unknowns->len == 0)
    job->result->steps = ms_board_explain_all (board, problem->numbers);
  return TRUE;
}

MsCompletion *
ms_completion_find (const MsCompletionRequest *request, const MsMonitor *monitor, GError **error)
{
  g_auto (Job) job = { 0 };

  if (!job_start (&job, request, monitor, error) || !complete_with_numbers (&job, error))
    return NULL;

  if (job.result->exists == MS_ANSWER_NO && request->numbers == NULL)
    {
      if (job.problem->order > MS_EQUATIONS_LARGEST_ORDER)
        say (&job, _ ("Other numbers are tried only up to order %d."), MS_EQUATIONS_LARGEST_ORDER);
      else if (!complete_with_any (&job, error))
        return NULL;
    }
  return job_finish (&job, error);
}

/* TRUE if turning or mirroring @cells gives a completion that comes before it. */
static gboolean
has_earlier_twin (const MsProblem *problem, const gint64 *cells)
{
  int order = problem->order;

  for (MsOrientation orientation = 1; orientation < MS_N_ORIENTATIONS; orientation++)
    {
      gboolean keeps_givens = TRUE;
      int difference = 0;

      for (int i = 0; i < order * order && keeps_givens && difference <= 0; i++)
        {
          const gint64 *value = &cells[ms_orientation_get_source_index (orientation, order, i)];

          keeps_givens = problem->cells[i] == MS_BLANK || problem->cells[i] == *value;
          difference = difference != 0 ? difference : ms_number_compare (value, &cells[i]);
        }
      if (keeps_givens && difference < 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
on_listed (const gint64 *cells, gpointer user_data)
{
  Job *job = user_data;
  g_autoptr (MsSquare) square = NULL;
  g_autoptr (MsCollection) found = NULL;

  if (job->up_to_symmetry && has_earlier_twin (job->problem, cells))
    return TRUE;

  job->result->count++;
  if (job->visit == NULL)
    return TRUE;
  square = ms_problem_make_square (job->problem, cells);
  found = ms_collection_new (NULL);
  ms_collection_add (found, square, NULL);
  return job->visit (found, job->user_data);
}

MsCompletion *
ms_completion_list (const MsCompletionRequest *request,
                    gboolean up_to_symmetry,
                    MsCompletionFunc visit,
                    gpointer user_data,
                    const MsMonitor *monitor,
                    GError **error)
{
  g_auto (Job) job = { .up_to_symmetry = up_to_symmetry, .visit = visit, .user_data = user_data };

  if (!job_start (&job, request, monitor, error))
    return NULL;

  if (job.board != NULL && !ms_solver_list (&job.solver, job.board, on_listed, &job))
    job.result->exists = MS_ANSWER_UNKNOWN;
  else if (job.result->count > 0)
    say (&job, _ ("The numbers used are %s."), job.numbers);
  else
    {
      job.result->exists = MS_ANSWER_NO;
      say_none (&job);
    }
  return job_finish (&job, error);
}
