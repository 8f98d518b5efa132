/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-strategies.h"

#include "solve/search/ms-balancing.h"
#include "solve/search/ms-planner.h"

/* A plan's width follows the budget, up to a cost that keeps it from holding up a cancellation. */
#define DEAREST_PLAN 1000000
#define WIDEST_PLAN 400
#define STEPS_PER_SAMPLED_NODE 16
#define NARROWEST_SAMPLE 32
#define WIDEST_SAMPLE 2000
/* No search gets through more, so there is no need to know how much more. */
#define ENDLESS_WORK 1e16

/* What a node of a beam costs, and each choice that it rates. */
#define STEPS_PER_BEAM_NODE 10
#define STEPS_PER_RATING 0.25
#define MOST_BEAM_NODES 8000000
/* In doublings of a choice's chances. In a small square, variety comes first. */
#define NOISE 0.5
#define PLAYFUL_NOISE 8.0
#define LARGEST_PLAYFUL_ORDER 5

/* The share of a depth falls to a quarter this many doublings above the widest. */
#define SPARE_DOUBLINGS 15

#define LEAST_GUIDED_WORK 1e12
#define FEWEST_GUIDED_BLANKS 60
#define STEPS_PER_GUIDING_SWAP 16
#define FEWEST_SWEEPS 40
#define MOST_SWEEPS 600

#define STEPS_PER_PART 2000
#define FEWEST_PARTS 16
#define MOST_PARTS 20000

static double
get_noise (const MsPlan *plan)
{
  return plan->board->order <= LARGEST_PLAYFUL_ORDER ? PLAYFUL_NOISE : NOISE;
}

/* The planner's estimate knows neither which numbers there are nor which lines follow from others,
 * and can be off a thousandfold. A random sample of the tree is not. */
static void
measure (MsPlan *plan, int width, MsRandom *random, const MsSearchListener *listener)
{
  g_autoptr (MsBeam) sample = ms_beam_new (plan, NULL, MS_BEAM_BLIND, random);

  while (ms_beam_can_advance (sample))
    if (!ms_beam_advance (sample, width, listener))
      return;
  plan->work = ms_beam_estimate_work (sample);
}

MsPlan *
ms_strategies_plan (const MsPreparedBoard *prepared,
                    const GArray *inequalities,
                    gint64 budget,
                    MsRandom *random,
                    const MsSearchListener *listener)
{
  gint64 width = (gint64) MIN (budget, DEAREST_PLAN) / ms_planner_get_cost (prepared->board);
  MsPlan *plan = ms_planner_run (prepared->board, &prepared->pool, inequalities,
                                 (int) CLAMP (width, 1, WIDEST_PLAN), random);
  gint64 sampled = budget / STEPS_PER_SAMPLED_NODE / plan->n_stages;

  if (sampled >= NARROWEST_SAMPLE && plan->work < ENDLESS_WORK)
    measure (plan, (int) MIN (sampled, WIDEST_SAMPLE), random, listener);
  return plan;
}

/* The beam's width at each depth. The top of a large tree has choices to spare, so most of the
 * budget goes to where the tree is widest, and to what lies below. */
static int *
share_out (const MsPlan *plan, gint64 budget)
{
  int *widths = g_new (int, plan->n_stages);
  g_autofree double *shares = g_new (double, plan->n_stages);
  double below_peak = 0;
  double total = 0;

  for (int i = plan->n_stages; i-- > 0;)
    {
      double spare = 1 + below_peak / SPARE_DOUBLINGS;

      total += shares[i] = 1 / (spare * spare);
      below_peak = MAX (below_peak + plan->stages[i].log_growth, 0);
    }
  for (int i = 0; i < plan->n_stages; i++)
    {
      double choices = i + 1 < plan->n_stages ? ms_rough_exp2 (plan->stages[i + 1].log_growth) : 0;
      double nodes = (double) budget / (STEPS_PER_BEAM_NODE + STEPS_PER_RATING * choices);

      widths[i] = (int) (MIN (nodes, MOST_BEAM_NODES) * shares[i] / total) + 1;
    }
  return widths;
}

/* NULL unless there are choices to spare, and enough of the budget. */
static MsAnnealedGuide *
make_guide (const MsPlan *plan, gint64 budget, MsRandom *random)
{
  gint64 sweeps = budget / STEPS_PER_GUIDING_SWAP / plan->board->n_blanks;

  if (plan->work < LEAST_GUIDED_WORK || sweeps < FEWEST_SWEEPS ||
      plan->board->n_blanks < FEWEST_GUIDED_BLANKS)
    return NULL;
  return ms_annealed_guide_new (plan, (int) MIN (sweeps, MOST_SWEEPS), random);
}

MsSearchEnd
ms_strategies_beam (const MsPlan *plan,
                    gint64 budget,
                    MsRandom *random,
                    const MsSearchListener *listener)
{
  g_autoptr (MsAnnealedGuide) guide = make_guide (plan, budget, random);
  g_autoptr (MsBeam) beam = ms_beam_new (plan, guide, get_noise (plan), random);
  g_autoptr (MsSearch) search = ms_search_new (plan);
  g_autofree int *widths = share_out (plan, budget);

  while (ms_beam_can_advance (beam))
    if (!ms_beam_advance (beam, widths[ms_beam_get_depth (beam)], listener))
      return MS_SEARCH_STOPPED;

  ms_beam_sort (beam);
  for (int i = 0; i < ms_beam_get_size (beam); i++)
    if (ms_beam_search_node (beam, i, search, &budget, listener) == MS_SEARCH_STOPPED)
      return MS_SEARCH_STOPPED;
  return ms_beam_is_whole (beam) ? MS_SEARCH_EXHAUSTED : MS_SEARCH_OUT_OF_STEPS;
}

gboolean
ms_strategies_balance (const MsBoard *board,
                       gint64 *steps_left,
                       MsRandom *random,
                       const MsSearchListener *listener)
{
  g_autofree gint64 *cells = g_new (gint64, board->order * board->order);

  for (gint64 steps = 0; *steps_left > 0; *steps_left -= steps, steps = 0)
    if (!listener->proceed (listener->user_data) ||
        (ms_balance (board, random, cells, &steps, listener->proceed, listener->user_data) &&
         !listener->found (cells, listener->user_data)))
      return TRUE;
  return FALSE;
}

MsBeam *
ms_strategies_cut (const MsPlan *plan,
                   gboolean rates,
                   MsRandom *random,
                   const MsSearchListener *listener)
{
  g_autoptr (MsBeam) parts =
      ms_beam_new (plan, NULL, rates ? get_noise (plan) : MS_BEAM_BLIND, random);
  double wanted = CLAMP (plan->work / STEPS_PER_PART, FEWEST_PARTS, MOST_PARTS);

  while (ms_beam_can_advance (parts) && ms_beam_get_size (parts) < wanted)
    if (!ms_beam_advance (parts, MS_BEAM_UNLIMITED, listener))
      return NULL;
  ms_beam_sort (parts);
  return g_steal_pointer (&parts);
}
