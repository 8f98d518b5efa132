/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-solver.h"

#include "solve/search/ms-balancing.h"

#define SMALLEST_BALANCED_ORDER 6
#define FIRST_ROUND_STEPS 100000
#define QUICK_PLAN_WIDTH 4
#define WIDEST_PLAN 200
/* A plan is worth widening by one for each so many steps that it expects. */
#define STEPS_PER_PLAN_WIDTH 5000
#define PLANNING_BUDGET 400000

/* With fewer completions than this to expect, restarts only repeat work. */
#define FEW_SOLUTIONS 16
#define ENDLESS_WORK 1e11
#define FULL_SEARCH_BATCH 20000
#define STEPS_PER_BATCHED_NODE 20000

typedef struct
{
  MsSolver *solver;
  MsBoard *board;
  MsPool pool;
  gboolean searchable;

  gboolean (*found) (const gint64 *cells, gpointer user_data);
  gpointer user_data;
} Job;

typedef struct
{
  gsize size;
  const gint64 *unwanted; /* or NULL */
  gint64 *cells;
  gboolean caught;
} Catch;

MsSolver
ms_solver_start (guint64 seed, gint64 time_limit, const MsMonitor *monitor)
{
  return (MsSolver){ { seed }, g_get_monotonic_time (), time_limit, monitor };
}

gboolean
ms_solver_may_go_on (MsSolver *self)
{
  gint64 elapsed = g_get_monotonic_time () - self->start_time;

  return elapsed < self->time_limit &&
         ms_monitor_report (self->monitor, (double) elapsed / (double) self->time_limit, NULL);
}

static void
job_clear (Job *job)
{
  g_clear_pointer (&job->board, ms_board_free);
  ms_pool_clear (&job->pool);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

/* FALSE if that already shows that there is no completion. */
static gboolean
fill_lone_blanks (MsBoard *board)
{
  for (int line = 0; line < board->n_lines; line++)
    if (board->blanks[line] == 1)
      {
        if (!ms_board_place (board, ms_board_find_blank (board, line), board->lacks[line]))
          return FALSE;
        line = -1;
      }
  return ms_board_find_hopeless_line (board) < 0;
}

static gboolean
job_start (Job *job, const MsBoard *board)
{
  int free_choices;

  job->board = ms_board_copy (board);
  if (!fill_lone_blanks (job->board))
    return FALSE;

  free_choices = job->board->n_blanks;
  for (int line = 0; line < board->n_lines; line++)
    free_choices -= job->board->blanks[line] > 0;
  job->searchable = job->board->n_blanks > 0 && job->board->n_blanks <= MS_SOLVER_MOST_BLANKS &&
                    free_choices <= MS_SOLVER_MOST_CHOICES && ms_pool_init (&job->pool, job->board);
  return TRUE;
}

static gboolean
on_found (const gint64 *cells, gpointer user_data)
{
  Job *job = user_data;

  return job->found (cells, job->user_data);
}

static gboolean
on_proceed (gpointer user_data)
{
  return ms_solver_may_go_on (((Job *) user_data)->solver);
}

static MsPlan *
make_plan (Job *job, gint64 most_steps)
{
  MsPlan *plan = ms_plan_new (job->board, &job->pool, QUICK_PLAN_WIDTH, &job->solver->random);
  double steps = MIN (plan->work / MAX (plan->solutions, 1), (double) most_steps);
  int affordable = PLANNING_BUDGET / (job->board->n_blanks * job->board->n_blanks);
  int width = (int) MIN (steps / STEPS_PER_PLAN_WIDTH, MIN (affordable, WIDEST_PLAN));

  if (width <= QUICK_PLAN_WIDTH)
    return plan;
  ms_plan_free (plan);
  return ms_plan_new (job->board, &job->pool, width, &job->solver->random);
}

static MsSearchEnd
search (Job *job, const MsPlan *plan, gint64 most_steps, gint64 batch_size)
{
  MsSearchListener listener = { on_found, on_proceed, job };

  return ms_search_run (job->board, &job->pool, plan, most_steps,
                        CLAMP (batch_size, 1, FULL_SEARCH_BATCH), &job->solver->random, &listener);
}

static gboolean
catch_cells (const gint64 *cells, gpointer user_data)
{
  Catch *catch = user_data;

  if (catch->unwanted != NULL && memcmp (cells, catch->unwanted, catch->size) == 0)
    return TRUE;
  memcpy (catch->cells, cells, catch->size);
  catch->caught = TRUE;
  return FALSE;
}

static void
balance (Job *job, gint64 most_steps, Catch *catch)
{
  g_autofree gint64 *cells = g_malloc (catch->size);

  for (gint64 steps = 0; steps < most_steps && !catch->caught && ms_solver_may_go_on (job->solver);)
    if (ms_balance (job->board, &job->solver->random, cells, &steps, on_proceed, job))
      catch_cells (cells, catch);
}

/* Local search and restarts of the exact one take turns, in ever longer rounds. A board with few
 * completions to expect gets one full exact search instead. */
static MsAnswer
find (MsSolver *self, const MsBoard *board, gint64 most_steps, Catch *catch)
{
  g_auto (Job) job = { .solver = self, .found = catch_cells, .user_data = catch };
  MsSearchEnd end = MS_SEARCH_OUT_OF_STEPS;

  if (!job_start (&job, board))
    return MS_ANSWER_NO;
  if (job.board->n_blanks == 0)
    return catch_cells (job.board->cells, catch) ? MS_ANSWER_NO : MS_ANSWER_YES;

  for (gint64 steps = FIRST_ROUND_STEPS;
       end == MS_SEARCH_OUT_OF_STEPS && most_steps > 0 && ms_solver_may_go_on (self);
       steps += steps / 3)
    {
      g_autoptr (MsPlan) plan = NULL;

      if (!job.searchable && !ms_lines_are_plain (board->lines))
        break;
      if (!job.searchable ||
          (board->order >= SMALLEST_BALANCED_ORDER && ms_lines_are_plain (board->lines) &&
           job.board->n_blanks > board->order * board->order / 3))
        balance (&job, steps / 4, catch);
      if (catch->caught)
        break;

      plan = job.searchable ? make_plan (&job, most_steps) : NULL;
      if (plan != NULL && plan->solutions < FEW_SOLUTIONS && plan->work < ENDLESS_WORK)
        {
          end = search (&job, plan, most_steps, most_steps / STEPS_PER_BATCHED_NODE);
          break;
        }
      if (plan != NULL)
        end = search (&job, plan, steps,
                      board->order >= SMALLEST_BALANCED_ORDER ? steps / STEPS_PER_BATCHED_NODE : 1);
      most_steps -= steps;
    }

  if (catch->caught)
    return MS_ANSWER_YES;
  return end == MS_SEARCH_EXHAUSTED ? MS_ANSWER_NO : MS_ANSWER_UNKNOWN;
}

MsAnswer
ms_solver_find (MsSolver *self, const MsBoard *board, gint64 most_steps, gint64 *cells)
{
  return find (self, board, most_steps,
               &(Catch){ .size = sizeof *cells * board->order * board->order, .cells = cells });
}

MsAnswer
ms_solver_find_other (MsSolver *self,
                      const MsBoard *board,
                      const gint64 *known,
                      gint64 most_steps,
                      gint64 *cells)
{
  return find (self, board, most_steps,
               &(Catch){ sizeof *cells * board->order * board->order, known, cells });
}

MsAnswer
ms_solver_is_unique (MsSolver *self, const MsBoard *board, const gint64 *cells, gint64 most_steps)
{
  g_autofree gint64 *other = g_new (gint64, board->order * board->order);
  MsAnswer has_other = ms_solver_find_other (self, board, cells, most_steps, other);

  if (has_other == MS_ANSWER_UNKNOWN)
    return MS_ANSWER_UNKNOWN;
  return has_other == MS_ANSWER_YES ? MS_ANSWER_NO : MS_ANSWER_YES;
}

gboolean
ms_solver_list (MsSolver *self,
                const MsBoard *board,
                gboolean (*found) (const gint64 *cells, gpointer user_data),
                gpointer user_data)
{
  g_auto (Job) job = { .solver = self, .found = found, .user_data = user_data };
  g_autoptr (MsPlan) plan = NULL;

  if (!job_start (&job, board))
    return TRUE;
  if (job.board->n_blanks == 0)
    return found (job.board->cells, user_data);
  if (!job.searchable)
    return FALSE;

  plan = make_plan (&job, MS_SOLVER_NO_LIMIT);
  return search (&job, plan, MS_SOLVER_NO_LIMIT, 2) == MS_SEARCH_EXHAUSTED;
}
