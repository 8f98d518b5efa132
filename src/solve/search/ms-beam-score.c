/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-beam-score.h"

/* Straying from a guide by this many gaps between numbers halves a line's chances. */
#define LEEWAY 7
/* A move's own straying counts for this much of a line's. */
#define OWN_WEIGHT 0.5
/* The last moves do without the guide: their numbers lie close by then. */
#define UNGUIDED_MOVES 16

static double
to_double (MsValue value)
{
  return (double) (gint64) value;
}

/* Adds @weight × (@offset + @slope × the choice)² to the squares. */
static void
add_square (MsBeamScore *self, double weight, double offset, double slope)
{
  self->squares[0] += weight * offset * offset;
  self->squares[1] += weight * 2 * offset * slope;
  self->squares[2] += weight * slope * slope;
}

static void
follow_guide (MsBeamScore *self, MsAnnealedGuide *guide, const guint64 *unused)
{
  const MsStage *stage = self->stage;
  const double *expected = ms_annealed_guide_adapt (guide, stage->first_move, unused);
  double leeway = LEEWAY * ms_annealed_guide_get_gap (guide);
  double weight = 1 / (leeway * leeway);

  for (int i = stage->first_move; i < stage->end_move; i++)
    add_square (self, OWN_WEIGHT * weight, to_double (self->offsets[i]) - expected[i],
                to_double (self->plan->moves[i].slope));

  for (const MsEffect *line = stage->effects; line < stage->effects + stage->n_effects; line++)
    if (line->blanks_after > 0)
      {
        double miss =
            to_double (ms_planned_line_get_lack (line->sum, self->offsets, stage->end_move));

        for (int i = line->sum->n_moves - line->blanks_after; i < line->sum->n_moves; i++)
          miss -= expected[line->sum->moves[i]];
        add_square (self, weight / line->blanks_after, miss, -to_double (line->slope));
      }
}

static gboolean
survey_lines (MsBeamScore *self, MsSearch *search, int depth)
{
  const MsStage *stage = self->stage;

  for (const MsEffect *line = stage->effects; line < stage->effects + stage->n_effects; line++)
    {
      MsValue lack;
      int pairs;

      if (line->blanks_after == 0)
        continue;
      lack = ms_planned_line_get_lack (line->sum, self->offsets, stage->end_move);
      self->n_lines++;
      self->blanks += line->blanks_after;
      self->lacks[0] += to_double (lack);
      self->lacks[1] -= to_double (line->slope);
      add_square (self, 1.0 / line->blanks_after, to_double (lack), -to_double (line->slope));

      /* For two blanks it pays to count the pairs, and to put that in the place of the estimate. */
      if (line->blanks_before != 2)
        continue;
      pairs = ms_search_count_pairs (search, depth, lack);
      if (pairs == 0)
        return FALSE;
      self->pairs_bonus +=
          ms_rough_log2 (pairs) - ms_moments_rate_line (&self->unused, 2, to_double (lack));
    }
  return TRUE;
}

gboolean
ms_beam_score_init (MsBeamScore *self,
                    const MsPlan *plan,
                    MsAnnealedGuide *guide,
                    MsSearch *search,
                    int depth)
{
  const MsStage *stage = &plan->stages[depth];
  const guint64 *unused = ms_search_get_unused (search, depth);

  *self =
      (MsBeamScore){ plan, stage, ms_search_get_values (search),
                     guide != NULL && plan->board->n_blanks - stage->first_move > UNGUIDED_MOVES };
  if (self->follows_guide)
    {
      follow_guide (self, guide, unused);
      return TRUE;
    }
  self->unused = ms_pool_get_moments (plan->pool, unused);
  return survey_lines (self, search, depth);
}

double
ms_beam_score_rate (const MsBeamScore *self, MsValue choice)
{
  double t = to_double (choice);
  double squares = self->squares[0] + t * (self->squares[1] + t * self->squares[2]);
  MsMoments left = self->unused;
  double mean, variance, misses;

  if (self->follows_guide || self->n_lines == 0)
    return -squares;

  for (int i = self->stage->first_move; i < self->stage->end_move; i++)
    ms_moments_add (&left, to_double (self->offsets[i] + self->plan->moves[i].slope * choice), -1);
  mean = left.sum / left.count;
  variance = ms_moments_get_variance (&left, mean);
  misses = squares - 2 * mean * (self->lacks[0] + t * self->lacks[1]) + mean * mean * self->blanks;
  return self->pairs_bonus -
         (misses / (variance * G_LN2) + self->n_lines * ms_rough_log2 (variance)) / 2;
}
