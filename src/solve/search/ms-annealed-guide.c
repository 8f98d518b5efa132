/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-annealed-guide.h"

/* A move's number is drawn to the mean by this, over the square of the moves that are left and a
 * few more. A line's miss counts 1. Both are squared. */
#define PULL 150
#define EXTRA_MOVES 6

#define TEMPERATURES 40
#define LOG_COLDEST 1
/* In standard deviations of a line's miss: how far apart in rank swapped numbers may be. */
#define REACH 3

struct _MsAnnealedGuide
{
  const MsPlan *plan;
  int count;
  double gap;
  int *moves;     /* by the size of their numbers */
  double *values; /* for each move */

  /* The moves that were left at the last call, in the same order. */
  int *later_moves;
  int first_move;
};

/* Numbers are in gaps, from their mean. */
typedef struct
{
  const MsMove *plan_moves;
  int *moves;
  double *numbers; /* ascending */
  double *pulls;   /* for each move */
  double *misses;  /* for each line */
} Annealing;

/* Adds @amount to a move's lines, and returns how that changes their squared misses. */
static double
shift (Annealing *self, int move, double amount)
{
  const int *lines = self->plan_moves[move].lines;
  double change = 0;

  for (int i = 0; i < self->plan_moves[move].n_lines; i++)
    {
      change += amount * (2 * self->misses[lines[i]] + amount);
      self->misses[lines[i]] += amount;
    }
  return change;
}

static void
try_swap (Annealing *self, int low, int high, double tolerance)
{
  int first = self->moves[low];
  int second = self->moves[high];
  double amount = self->numbers[high] - self->numbers[low];
  double change = (self->pulls[first] - self->pulls[second]) * amount *
                  (self->numbers[high] + self->numbers[low]);

  change += shift (self, first, amount);
  change += shift (self, second, -amount);
  if (change < tolerance)
    {
      self->moves[low] = second;
      self->moves[high] = first;
      return;
    }
  shift (self, first, -amount);
  shift (self, second, amount);
}

/* The colder it gets, the nearer in size the numbers that it swaps. */
static void
anneal (Annealing *self, int count, gint64 swaps, MsRandom *random)
{
  double log_hottest = 2 * ms_rough_log2 (count) - 3;

  for (int i = 0; i < TEMPERATURES; i++)
    {
      double log_temperature = log_hottest + (LOG_COLDEST - log_hottest) * i / (TEMPERATURES - 1);
      double temperature = ms_rough_exp2 (log_temperature);
      int reach = (int) MIN (REACH * (1 + ms_rough_exp2 (log_temperature / 2)), count - 1);

      for (gint64 j = 0; j < swaps / TEMPERATURES; j++)
        {
          int distance = 1 + (int) ms_random_below (random, reach);
          int low = (int) ms_random_below (random, count - distance);
          double luck = 32 - ms_rough_log2 ((double) (ms_random_next (random) >> 32) + 1);

          try_swap (self, low, low + distance, temperature * luck);
        }
    }
}

MsAnnealedGuide *
ms_annealed_guide_new (const MsPlan *plan, int sweeps, MsRandom *random)
{
  const MsPool *pool = plan->pool;
  int count = plan->board->n_blanks;
  MsMoments moments = ms_pool_get_moments (pool, pool->all);
  double mean = moments.sum / count;
  g_autofree double *numbers = g_new (double, count);
  g_autofree double *pulls = g_new (double, count);
  g_autofree double *misses = g_new (double, plan->board->n_lines);
  MsAnnealedGuide *self = g_new (MsAnnealedGuide, 1);
  Annealing annealing = { plan->moves, ms_random_permutation (random, count), numbers, pulls,
                          misses };
  int rank = 0;

  *self =
      (MsAnnealedGuide){ plan,
                         count,
                         (double) ms_pool_get_value (pool, pool->n_slots - 1) / count + 1.0 / count,
                         annealing.moves,
                         g_new (double, count),
                         g_new (int, count),
                         -1 };
  for (int line = 0; line < plan->board->n_lines; line++)
    misses[line] =
        (plan->sums[line].n_moves * mean - (double) (gint64) plan->sums[line].lack) / self->gap;
  MS_FOR_EACH_SLOT (slot, pool->all, pool->words)
  {
    double to_come = count - rank + EXTRA_MOVES;

    numbers[rank] = ((double) ms_pool_get_value (pool, slot) - mean) / self->gap;
    pulls[rank] = PULL / (to_come * to_come);
    shift (&annealing, annealing.moves[rank], numbers[rank]);
    rank++;
  }

  anneal (&annealing, count, (gint64) sweeps * count, random);
  return self;
}

void
ms_annealed_guide_free (MsAnnealedGuide *self)
{
  g_free (self->moves);
  g_free (self->values);
  g_free (self->later_moves);
  g_free (self);
}

const double *
ms_annealed_guide_adapt (MsAnnealedGuide *self, int first_move, const guint64 *unused)
{
  const MsPool *pool = self->plan->pool;
  const int *move = self->later_moves;

  for (int i = 0, kept = 0; first_move != self->first_move && i < self->count; i++)
    if (self->moves[i] >= first_move)
      self->later_moves[kept++] = self->moves[i];
  self->first_move = first_move;

  MS_FOR_EACH_SLOT (slot, unused, pool->words)
  self->values[*move++] = (double) (gint64) ms_pool_get_value (pool, slot);
  return self->values;
}

double
ms_annealed_guide_get_gap (const MsAnnealedGuide *self)
{
  return self->gap;
}
