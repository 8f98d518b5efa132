/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-solver.h"

#include "solve/search/ms-domains.h"
#include "solve/search/ms-planner.h"
#include "solve/search/ms-ready-made.h"
#include "solve/search/ms-strategies.h"
#include "solve/search/ms-worker-pool.h"

/* The same for any number of threads, so that a seed has one result. */
#define ATTEMPTS_PER_ROUND 2
#define FIRST_BUDGET 10000
#define LARGEST_BUDGET 1000000000
#define PLANS_PER_BUDGET 4
/* With fewer, the first rounds rarely spend their budget. */
#define FEWEST_SHARED_BLANKS 30

/* A full search begins once it takes no more than this many budgets. */
#define BUDGETS_PER_FULL_SEARCH 128
/* Where it takes more than this, many fresh starts of an ample budget do better than a few larger.
 */
#define HOPELESS_WORK 1e11
#define AMPLE_BUDGET 300000

/* Balancing wants this many blanks in a line, and then gets this share of the budget. */
#define SMALLEST_BALANCED_ORDER 6
#define BLANKS_PER_BALANCED_LINE 10
#define BALANCINGS_PER_BUDGET 4

/* Squares from a search have more variety, so the methods' own wait for this budget. */
#define READY_MADE_BUDGET 500000

/* The search for one completion. */
typedef struct
{
  MsSolver *solver;
  MsPreparedBoard *prepared;
  const gint64 *unwanted; /* or NULL */
  gint64 steps_left;

  /* The round in hand, and what each of its attempts leaves. */
  gint64 budget;
  guint64 seed;
  MsPlan *plans[ATTEMPTS_PER_ROUND];
  MsSearchEnd ends[ATTEMPTS_PER_ROUND];
  gint64 balancing_steps[ATTEMPTS_PER_ROUND];

  MsBeam *parts; /* of the full search */
} Hunt;

/* What one thread has of it. */
typedef struct
{
  Hunt *hunt;
  MsWorkItem *item; /* NULL outside a workers */
  gint64 *cells;    /* that it found */
} Errand;

MsSolver
ms_solver_start (guint64 seed, gint64 time_limit, const MsMonitor *monitor)
{
  return (MsSolver){
    { seed }, g_get_monotonic_time (), time_limit, monitor, (int) g_get_num_processors ()
  };
}

gboolean
ms_solver_may_go_on (MsSolver *self)
{
  gint64 elapsed = g_get_monotonic_time () - self->start_time;
  double spent = (double) elapsed / (double) self->time_limit;

  return elapsed < self->time_limit &&
         ms_monitor_report (self->monitor, MAX (spent, self->searched), NULL);
}

static gboolean
may_go_on (gpointer user_data)
{
  Errand *errand = user_data;

  return errand->item != NULL ? ms_work_item_may_go_on (errand->item)
                              : ms_solver_may_go_on (errand->hunt->solver);
}

static gboolean
catch_cells (const gint64 *cells, gpointer user_data)
{
  Errand *errand = user_data;
  const Hunt *hunt = errand->hunt;

  if (hunt->unwanted != NULL &&
      memcmp (cells, hunt->unwanted, ms_prepared_board_get_size (hunt->prepared)) == 0)
    return TRUE;
  errand->cells = g_memdup2 (cells, ms_prepared_board_get_size (hunt->prepared));
  return FALSE;
}

static gboolean
on_progress (double done, gpointer user_data)
{
  return ms_solver_may_go_on (((Hunt *) user_data)->solver);
}

static gboolean
run_workers (Hunt *self, int n_chores, gboolean shares, MsWorkItemFunc work, gpointer *cells)
{
  MsWorkerPool workers = { n_chores, shares ? self->solver->n_threads : 1, work, on_progress,
                           self };

  return ms_worker_pool_run (&workers, cells);
}

static gboolean
can_balance (const MsPreparedBoard *prepared)
{
  const MsBoard *board = prepared->board;
  gboolean is_nearly_empty = 5 * board->n_blanks >= 4 * board->order * board->order;

  return ms_lines_are_plain (board->lines) && board->order >= SMALLEST_BALANCED_ORDER &&
         (is_nearly_empty || board->n_blanks >= BLANKS_PER_BALANCED_LINE * board->order ||
          !ms_prepared_board_can_plan (prepared));
}

static gpointer
make_attempt (MsWorkItem *item, int index, gpointer user_data)
{
  Hunt *self = user_data;
  const MsPreparedBoard *prepared = self->prepared;
  Errand errand = { self, item };
  MsSearchListener listener = { catch_cells, may_go_on, &errand };
  MsRandom random = { self->seed + index };

  self->ends[index] = MS_SEARCH_OUT_OF_STEPS;
  if (index == 0 && ms_domains_suit (prepared->board))
    {
      self->ends[index] = ms_domains_search (prepared->board, self->budget, &random, &listener);
      return errand.cells;
    }

  self->balancing_steps[index] += self->budget / BALANCINGS_PER_BUDGET + 1;
  if (can_balance (prepared) &&
      ms_strategies_balance (prepared->board, &self->balancing_steps[index], &random, &listener))
    return errand.cells;

  if (ms_prepared_board_can_plan (prepared))
    {
      self->plans[index] =
          ms_strategies_plan (prepared, NULL, self->budget / PLANS_PER_BUDGET, &random, &listener);
      self->ends[index] = ms_strategies_beam (self->plans[index], self->budget, &random, &listener);
    }
  return errand.cells;
}

static gpointer
search_part (MsWorkItem *item, int index, gpointer user_data)
{
  Hunt *self = user_data;
  Errand errand = { self, item };
  g_autoptr (MsSearch) search = self->steps_left > 0 ? ms_search_new (self->prepared->plan) : NULL;
  gint64 plenty = MS_SOLVER_NO_LIMIT;

  if (search != NULL)
    ms_beam_search_node (self->parts, index, search,
                         self->steps_left == MS_SOLVER_NO_LIMIT ? &plenty : &self->steps_left,
                         &(MsSearchListener){ catch_cells, may_go_on, &errand });
  return errand.cells;
}

/* TRUE if it got through the whole tree. Threads cannot share a limited number of steps and still
 * give one result. */
static gboolean
search_fully (Hunt *self, gpointer *cells)
{
  const MsPlan *plan = self->prepared->plan;
  gboolean shares =
      self->steps_left == MS_SOLVER_NO_LIMIT && plan->work >= MS_PREPARED_BOARD_LEAST_SHARED_WORK;
  g_autoptr (MsBeam) parts = self->parts = ms_strategies_cut (
      plan, TRUE, &self->solver->random, &(MsSearchListener){ NULL, may_go_on, &(Errand){ self } });

  return parts != NULL &&
         run_workers (self, ms_beam_get_size (parts), shares, search_part, cells) &&
         self->steps_left > 0;
}

static MsSearchEnd
run_round (Hunt *self, gint64 budget, gpointer *cells)
{
  gboolean shares = budget >= MS_PREPARED_BOARD_LEAST_SHARED_WORK ||
                    self->prepared->board->n_blanks >= FEWEST_SHARED_BLANKS;
  gboolean ended;

  self->budget = MIN (budget, self->steps_left / ATTEMPTS_PER_ROUND + 1);
  self->seed = ms_random_next (&self->solver->random);
  if (self->steps_left != MS_SOLVER_NO_LIMIT)
    self->steps_left -= ATTEMPTS_PER_ROUND * self->budget;

  ended = run_workers (self, ATTEMPTS_PER_ROUND, shares, make_attempt, cells);
  ms_prepared_board_take_plans (self->prepared, self->plans, ATTEMPTS_PER_ROUND);
  if (!ended || *cells != NULL)
    return MS_SEARCH_STOPPED;
  for (int i = 0; i < ATTEMPTS_PER_ROUND; i++)
    if (self->ends[i] == MS_SEARCH_EXHAUSTED)
      return MS_SEARCH_EXHAUSTED;
  return MS_SEARCH_OUT_OF_STEPS;
}

static gpointer
try_ready_made (Hunt *self)
{
  Errand errand = { self };

  ms_ready_made_try (self->prepared->board, &self->solver->random, catch_cells, &errand);
  return errand.cells;
}

/* Rounds of attempts, each with a larger budget, until a full search is within reach. A completion
 * goes into @cells. If none does, TRUE proves that there is none. */
static gboolean
hunt (Hunt *self, gpointer *cells)
{
  const MsPreparedBoard *prepared = self->prepared;
  gboolean awaits_ready_made = !ms_lines_are_plain (prepared->board->lines);
  gint64 budget = CLAMP (ms_planner_get_cost (prepared->board), FIRST_BUDGET, READY_MADE_BUDGET);

  while (self->steps_left > 0)
    {
      MsSearchEnd end;
      double work;

      if (awaits_ready_made && budget >= READY_MADE_BUDGET)
        {
          *cells = try_ready_made (self);
          if (*cells != NULL || !ms_prepared_board_can_plan (prepared))
            return FALSE;
          awaits_ready_made = FALSE;
        }

      end = run_round (self, budget, cells);
      if (end != MS_SEARCH_OUT_OF_STEPS)
        return end == MS_SEARCH_EXHAUSTED;
      work = prepared->plan != NULL ? prepared->plan->work : G_MAXDOUBLE;
      if (work < (double) budget * BUDGETS_PER_FULL_SEARCH)
        return search_fully (self, cells);

      budget += budget > AMPLE_BUDGET && work > HOPELESS_WORK ? budget / 8 : budget;
      budget = MIN (budget, LARGEST_BUDGET);
    }
  return FALSE;
}

MsAnswer
ms_solver_find_other (MsSolver *self,
                      const MsBoard *board,
                      const gint64 *known,
                      gint64 most_steps,
                      gint64 *cells)
{
  g_autoptr (MsPreparedBoard) prepared = ms_prepared_board_new (board);
  Hunt state = { self, prepared, known, most_steps };
  Errand errand = { &state };
  g_autofree gpointer found = NULL;
  gboolean is_settled = TRUE;

  if (prepared == NULL)
    return MS_ANSWER_NO;
  if (prepared->board->n_blanks > 0)
    is_settled = hunt (&state, &found);
  else if (!catch_cells (prepared->board->cells, &errand))
    found = errand.cells;

  if (found == NULL)
    return is_settled ? MS_ANSWER_NO : MS_ANSWER_UNKNOWN;
  memcpy (cells, found, ms_prepared_board_get_size (prepared));
  return MS_ANSWER_YES;
}

MsAnswer
ms_solver_find (MsSolver *self, const MsBoard *board, gint64 most_steps, gint64 *cells)
{
  return ms_solver_find_other (self, board, NULL, most_steps, cells);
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
