/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-dealer.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-orientation.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "solve/search/ms-enumeration.h"

#define STEPS_FOR_NAMED_NUMBERS 30000000
#define STEPS_FOR_DRAWN_NUMBERS 300000

/* After so many old squares in a row, new ones are too rare to be left to chance. */
#define MOST_FINDS 3
#define MOST_LISTED 10000

#define MOST_DRAWS 100000
#define DRAWS_FOR_NEW_SUM 200
#define DRAWS_FOR_PROMISED_SUM 20000
/* Each time that so many go by, numbers may have been used once more. */
#define DRAWS_FOR_NEW_NUMBERS 1500
/* A small pool has few sets, each of which must serve often. */
#define DRAWS_FOR_NEW_POOL_NUMBERS 50
/* An uneven pool may hold no square, which only searching its draws can tell. */
#define MOST_FRUITLESS_SEARCHES 5000
#define MOST_UNFINISHED_SEARCHES 40

struct _MsDealer
{
  int order;
  MsSolver *solver;
  gboolean has_run_out;

  /* From the bytes of some numbers to how often they were dealt. */
  GHashTable *sums;
  GHashTable *sets;
  GHashTable *squares;
};

/* The best square so far for one deal. */
typedef struct
{
  MsDealer *dealer;
  MsProblem *problem; /* holds it */
  int staleness;
  int n_seen;
} Choice;

static GHashTable *
tally_new (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

static GBytes *
make_key (const gint64 *numerators, int count, gint64 denominator)
{
  gint64 *key = g_new (gint64, count + 1);

  memcpy (key, numerators, count * sizeof *key);
  key[count] = denominator;
  return g_bytes_new_take (key, (count + 1) * sizeof *key);
}

static int
tally_get (GHashTable *tally, GBytes *key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (tally, key));
}

static void
tally_add (GHashTable *tally, GBytes *key)
{
  g_hash_table_insert (tally, g_bytes_ref (key), GINT_TO_POINTER (tally_get (tally, key) + 1));
}

MsDealer *
ms_dealer_new (int order, MsSolver *solver)
{
  g_return_val_if_fail (solver != NULL, NULL);

  MsDealer *self = g_new (MsDealer, 1);

  *self = (MsDealer){ order, solver, FALSE, tally_new (), tally_new (), tally_new () };
  return self;
}

void
ms_dealer_free (MsDealer *self)
{
  g_hash_table_unref (self->sums);
  g_hash_table_unref (self->sets);
  g_hash_table_unref (self->squares);
  g_free (self);
}

static void
turn (int order, MsOrientation orientation, const gint64 *cells, gint64 *turned)
{
  for (int i = 0; i < order * order; i++)
    turned[i] = cells[ms_orientation_get_source_index (orientation, order, i)];
}

/* A search has its habits, so the first way to turn its result is a random one. */
static gboolean
consider (const gint64 *cells, gpointer user_data)
{
  Choice *choice = user_data;
  MsDealer *self = choice->dealer;
  int count = self->order * self->order;
  int first = (int) ms_random_below (&self->solver->random, MS_N_ORIENTATIONS);
  g_autofree gint64 *turned = g_new (gint64, count);
  MsOrientation rarest = first;
  int fewest = G_MAXINT;
  int in_all = 0;
  int staleness;

  for (int i = 0; i < MS_N_ORIENTATIONS; i++)
    {
      MsOrientation orientation = (first + i) % MS_N_ORIENTATIONS;
      g_autoptr (GBytes) key = NULL;
      int uses;

      turn (self->order, orientation, cells, turned);
      key = make_key (turned, count, choice->problem->numbers->denominator);
      uses = tally_get (self->squares, key);
      in_all += uses;
      rarest = uses < fewest ? orientation : rarest;
      fewest = MIN (fewest, uses);
    }

  staleness = fewest * G_MAXINT16 + in_all;
  if (staleness < choice->staleness)
    {
      choice->staleness = staleness;
      turn (self->order, rarest, cells, choice->problem->cells);
    }
  return choice->staleness > 0 && ++choice->n_seen < MOST_LISTED;
}

static MsAnswer
fill (MsDealer *self, MsProblem *problem, gint64 most_steps, char **obstacle)
{
  int count = self->order * self->order;
  g_autoptr (MsBoard) board = ms_problem_make_board (problem, obstacle);
  g_autofree gint64 *cells = g_new (gint64, count);
  g_autoptr (GBytes) key = NULL;
  Choice choice = { self, problem, G_MAXINT };
  MsAnswer exists =
      board != NULL ? ms_solver_find (self->solver, board, most_steps, cells) : MS_ANSWER_NO;

  if (exists != MS_ANSWER_YES)
    return exists;

  while (consider (cells, &choice) && choice.n_seen < MOST_FINDS &&
         ms_solver_find (self->solver, board, most_steps, cells) == MS_ANSWER_YES)
    ;
  if (choice.staleness > 0)
    ms_enumeration_list (self->solver, board, consider, &choice);

  self->has_run_out |= choice.staleness > 0;
  key = make_key (problem->cells, count, problem->numbers->denominator);
  tally_add (self->squares, key);
  return MS_ANSWER_YES;
}

static MsProblem *
start_problem (MsDealer *self, const MsNumbers *numbers, GError **error)
{
  g_autoptr (MsSquare) empty = ms_stored_square_new_blank (self->order);

  return ms_monitor_report (self->solver->monitor, 0, error)
             ? ms_problem_new (empty, numbers, NULL, error)
             : NULL;
}

static MsProblem *
give_up (MsDealer *self, GError **error)
{
  if (ms_monitor_report (self->solver->monitor, 0, error))
    ms_error_invalid (error, _ ("No magic square of these numbers was found."));
  return NULL;
}

MsProblem *
ms_dealer_deal (MsDealer *self, const MsNumbers *numbers, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (MsProblem) problem = start_problem (self, numbers, error);
  g_autofree char *obstacle = NULL;
  g_autofree char *message = NULL;
  MsAnswer exists;

  if (problem == NULL)
    return NULL;

  exists = fill (self, problem, STEPS_FOR_NAMED_NUMBERS, &obstacle);
  if (exists == MS_ANSWER_YES)
    return g_steal_pointer (&problem);
  if (exists == MS_ANSWER_UNKNOWN)
    return give_up (self, error);

  message = ms_sentences_join (_ ("These numbers make no magic square."),
                               obstacle != NULL ? obstacle
                                                : _ ("A full search ruled out every arrangement."));
  ms_error_invalid (error, "%s", message);
  return NULL;
}

static GBytes *
make_total_key (const MsNumbers *numbers)
{
  MsWide total = 0;
  gint64 common;

  for (guint i = 0; i < numbers->numerators->len; i++)
    total += g_array_index (numbers->numerators, gint64, i);
  common = (gint64) ms_number_gcd (total, numbers->denominator);
  return make_key (&(gint64){ (gint64) (total / common) }, 1, numbers->denominator / common);
}

/* From @pool unless that is NULL, and otherwise of @kind. */
static MsProblem *
deal_drawn (MsDealer *self, MsNumberPool *pool, MsKind kind, int n_sums, GError **error)
{
  int draws_for_sum = n_sums > 0 ? DRAWS_FOR_PROMISED_SUM : DRAWS_FOR_NEW_SUM;
  int draws_for_set = pool != NULL ? DRAWS_FOR_NEW_POOL_NUMBERS : DRAWS_FOR_NEW_NUMBERS;
  MsRandom *random = &self->solver->random;
  int n_fruitless = 0;
  int n_unfinished = 0;

  for (int draw = 0; draw < MOST_DRAWS; draw++)
    {
      g_autoptr (MsNumbers) numbers = pool != NULL
                                          ? ms_number_pool_draw (pool, random)
                                          : ms_kind_draw (kind, self->order, n_sums, random);
      g_autoptr (MsProblem) problem = NULL;
      g_autoptr (GBytes) sum = NULL;
      g_autoptr (GBytes) set = NULL;
      MsAnswer exists;

      if (numbers == NULL)
        continue;
      sum = make_total_key (numbers);
      set = make_key (&g_array_index (numbers->numerators, gint64, 0), self->order * self->order,
                      numbers->denominator);
      if (draw < draws_for_sum
              ? tally_get (self->sums, sum) > 0
              : tally_get (self->sets, set) > (draw - draws_for_sum) / draws_for_set)
        continue;

      problem = start_problem (self, numbers, error);
      if (problem == NULL)
        return NULL;
      exists = fill (self, problem, STEPS_FOR_DRAWN_NUMBERS, NULL);
      if (exists == MS_ANSWER_YES)
        {
          tally_add (self->sums, sum);
          tally_add (self->sets, set);
          return g_steal_pointer (&problem);
        }
      n_unfinished += exists == MS_ANSWER_UNKNOWN;
      if (pool != NULL &&
          (++n_fruitless == MOST_FRUITLESS_SEARCHES || n_unfinished == MOST_UNFINISHED_SEARCHES))
        break;
    }

  if (pool == NULL || !ms_monitor_report (self->solver->monitor, 0, NULL))
    return give_up (self, error);
  ms_error_invalid (error, _ ("No magic square was found in this pool: its numbers lie too far "
                              "apart, and too unevenly. Add numbers between them."));
  return NULL;
}

MsProblem *
ms_dealer_deal_kind (MsDealer *self, MsKind kind, int n_sums, GError **error)
{
  g_return_val_if_fail (self != NULL && kind != MS_KIND_OWN, NULL);

  return deal_drawn (self, NULL, kind, n_sums, error);
}

MsProblem *
ms_dealer_deal_from_pool (MsDealer *self, MsNumberPool *pool, GError **error)
{
  g_return_val_if_fail (self != NULL && pool != NULL, NULL);

  return deal_drawn (self, pool, MS_KIND_OWN, 0, error);
}

gboolean
ms_dealer_has_run_out (MsDealer *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->has_run_out;
}
