/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-enumeration.h"

#include "solve/search/ms-counter.h"
#include "solve/search/ms-strategies.h"
#include "solve/search/ms-worker-pool.h"

/* Planning goes on, with ever larger budgets, while it costs little beside the search. */
#define PLANS_PER_ROUND 2
#define FIRST_PLANNING_BUDGET 10000
#define LAST_PLANNING_BUDGET 3000000
#define WORK_PER_PLANNING_BUDGET 200

/* Weeks of search. A list of such a tree never ends, and its first parts may be barren for hours.
 */
#define ENDLESS_WORK 1e14
#define FIRST_BEAM_BUDGET 100000
#define LAST_BEAM_BUDGET 20000000

/* Less is not worth a counter's tables. */
#define LEAST_COUNTER_WORK 1e7

typedef struct
{
  MsSolver *solver;
  MsPreparedBoard *prepared;
  MsSymmetry *symmetry;

  /* The round of planning in hand. */
  gint64 budget;
  guint64 seed;
  MsPlan *plans[PLANS_PER_ROUND];

  MsBeam *parts;
  gint64 *counts; /* for each part */
  gboolean (*found) (const gint64 *cells, gpointer user_data);
  gpointer user_data;
  gboolean is_refused; /* by that */
  GHashTable *listed;  /* fingerprints of the families of an endless list */
} Enumeration;

/* What one thread has of it. */
typedef struct
{
  Enumeration *whole;
  MsWorkItem *item; /* NULL outside a workers */
  MsSearch *search;
  MsCounter *counter;
  gint64 count;
} Part;

static void
enumeration_clear (Enumeration *self)
{
  g_clear_pointer (&self->parts, ms_beam_free);
  g_clear_pointer (&self->symmetry, ms_symmetry_free);
  g_clear_pointer (&self->prepared, ms_prepared_board_free);
  g_free (self->counts);
  g_clear_pointer (&self->listed, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Enumeration, enumeration_clear)

static gboolean
may_go_on (gpointer user_data)
{
  Part *part = user_data;

  return part->item != NULL ? ms_work_item_may_go_on (part->item)
                            : ms_solver_may_go_on (part->whole->solver);
}

static gboolean
on_progress (double done, gpointer user_data)
{
  Enumeration *self = user_data;

  self->solver->searched = self->parts != NULL ? done : 0;
  return !self->is_refused && ms_solver_may_go_on (self->solver);
}

static gboolean
run_workers (Enumeration *self, int n_chores, gboolean shares, MsWorkItemFunc work)
{
  MsWorkerPool workers = { n_chores, shares ? self->solver->n_threads : 1, work, on_progress,
                           self };
  gpointer nothing;

  return ms_worker_pool_run (&workers, &nothing);
}

static gpointer
make_plan (MsWorkItem *item, int index, gpointer user_data)
{
  Enumeration *self = user_data;

  self->plans[index] =
      ms_strategies_plan (self->prepared, ms_symmetry_get_inequalities (self->symmetry),
                          self->budget, &(MsRandom){ self->seed + index },
                          &(MsSearchListener){ NULL, may_go_on, &(Part){ self, item } });
  return NULL;
}

static gboolean
is_within_limits (const MsPreparedBoard *prepared)
{
  int choices = prepared->board->n_blanks;

  for (int line = 0; line < prepared->board->n_lines; line++)
    choices -= prepared->board->blanks[line] > 0;
  return ms_prepared_board_can_plan (prepared) && choices <= MS_ENUMERATION_MOST_CHOICES;
}

/* Plans the search and cuts it into parts, in random order so that progress is even. */
static gboolean
prepare (Enumeration *self)
{
  MsPreparedBoard *prepared = self->prepared;
  gboolean goes_on = TRUE;

  if (!is_within_limits (prepared))
    return FALSE;

  self->symmetry = ms_symmetry_new (prepared->board);
  for (self->budget = FIRST_PLANNING_BUDGET; goes_on; self->budget *= 2)
    {
      gboolean ended;

      self->seed = ms_random_next (&self->solver->random);
      ended = run_workers (self, PLANS_PER_ROUND,
                           self->budget >= MS_PREPARED_BOARD_LEAST_SHARED_WORK, make_plan);
      ms_prepared_board_take_plans (prepared, self->plans, PLANS_PER_ROUND);
      if (!ended)
        return FALSE;
      goes_on = 2 * self->budget <= LAST_PLANNING_BUDGET &&
                (double) self->budget * WORK_PER_PLANNING_BUDGET < prepared->plan->work;
    }

  self->parts = ms_strategies_cut (prepared->plan, FALSE, &self->solver->random,
                                   &(MsSearchListener){ NULL, may_go_on, &(Part){ self } });
  return self->parts != NULL;
}

static void
search_part (Part *part, int index, gboolean (*found) (const gint64 *cells, gpointer user_data))
{
  ms_beam_search_node (part->whole->parts, index, part->search, &(gint64){ MS_SOLVER_NO_LIMIT },
                       &(MsSearchListener){ found, may_go_on, part });
}

static gboolean
list_family (const gint64 *cells, gpointer user_data)
{
  Enumeration *self = ((Part *) user_data)->whole;
  g_autofree gint64 *member = g_malloc (ms_prepared_board_get_size (self->prepared));

  for (int i = 0; i < ms_symmetry_count_family (self->symmetry, cells) && !self->is_refused; i++)
    {
      ms_symmetry_get_member (self->symmetry, cells, i, member);
      self->is_refused = !self->found (member, self->user_data);
    }
  return may_go_on (user_data) && !self->is_refused;
}

static gpointer
list_part (MsWorkItem *item, int index, gpointer user_data)
{
  Enumeration *self = user_data;
  g_autoptr (MsSearch) search = ms_search_new (self->prepared->plan);

  search_part (&(Part){ self, item, search }, index, list_family);
  return NULL;
}

static gboolean
list_new_family (const gint64 *cells, gpointer user_data)
{
  Enumeration *self = ((Part *) user_data)->whole;
  guint64 fingerprint = 0;

  for (int i = 0; i < self->prepared->board->order * self->prepared->board->order; i++)
    fingerprint = ms_random_next (&(MsRandom){ fingerprint + cells[i] });
  return !g_hash_table_add (self->listed, GSIZE_TO_POINTER (fingerprint)) ||
         list_family (cells, user_data);
}

/* Lists what one beam after another finds, until it is stopped. */
static gboolean
list_endlessly (Enumeration *self)
{
  MsSearchListener listener = { list_new_family, may_go_on, &(Part){ self } };
  gint64 budget = FIRST_BEAM_BUDGET;
  MsSearchEnd end = MS_SEARCH_OUT_OF_STEPS;

  self->listed = g_hash_table_new (NULL, NULL);
  while (end == MS_SEARCH_OUT_OF_STEPS)
    {
      end = ms_strategies_beam (self->prepared->plan, budget, &self->solver->random, &listener);
      budget = MIN (2 * budget, LAST_BEAM_BUDGET);
    }
  return end == MS_SEARCH_EXHAUSTED;
}

gboolean
ms_enumeration_list (MsSolver *solver,
                     const MsBoard *board,
                     gboolean (*found) (const gint64 *cells, gpointer user_data),
                     gpointer user_data)
{
  g_auto (Enumeration) self = { solver, ms_prepared_board_new (board), .found = found,
                                .user_data = user_data };

  if (self.prepared == NULL)
    return TRUE;
  if (self.prepared->board->n_blanks == 0)
    return found (self.prepared->board->cells, user_data);
  if (!prepare (&self))
    return FALSE;
  if (self.prepared->plan->work >= ENDLESS_WORK)
    return list_endlessly (&self);
  return run_workers (&self, ms_beam_get_size (self.parts), FALSE, list_part);
}

static gboolean
count_family (const gint64 *cells, gpointer user_data)
{
  Part *part = user_data;

  part->count += ms_symmetry_count_family (part->whole->symmetry, cells);
  return TRUE;
}

/* The cells that decide the size of a family have bounds, so they lie above the counter. */
static gboolean
count_families_below (const gint64 *cells, gpointer user_data)
{
  Part *part = user_data;

  part->count += ms_symmetry_count_family (part->whole->symmetry, cells) *
                 ms_counter_count (part->counter, ms_search_get_values (part->search));
  return may_go_on (part);
}

static gpointer
count_part (MsWorkItem *item, int index, gpointer user_data)
{
  Enumeration *self = user_data;
  const MsPlan *plan = self->prepared->plan;
  int depth = MAX (ms_counter_get_first_depth (plan), ms_beam_get_depth (self->parts));
  gboolean has_counter = depth < plan->n_stages && plan->work >= LEAST_COUNTER_WORK;
  g_autoptr (MsSearch) search = ms_search_new (plan);
  g_autoptr (MsCounter) counter = has_counter ? ms_counter_new (plan, depth) : NULL;
  Part part = { self, item, search, counter };

  if (has_counter)
    ms_search_end_at (search, depth);
  search_part (&part, index, has_counter ? count_families_below : count_family);
  self->counts[index] = part.count;
  return NULL;
}

gboolean
ms_enumeration_count (MsSolver *solver, const MsBoard *board, gint64 *count)
{
  g_auto (Enumeration) self = { solver, ms_prepared_board_new (board) };
  int n_parts;

  *count = self.prepared != NULL && self.prepared->board->n_blanks == 0;
  if (self.prepared == NULL || self.prepared->board->n_blanks == 0)
    return TRUE;
  if (!prepare (&self))
    return FALSE;

  n_parts = ms_beam_get_size (self.parts);
  self.counts = g_new0 (gint64, n_parts);
  if (!run_workers (&self, n_parts,
                    self.prepared->plan->work >= MS_PREPARED_BOARD_LEAST_SHARED_WORK, count_part))
    return FALSE;
  for (int i = 0; i < n_parts; i++)
    *count += self.counts[i];
  return TRUE;
}
