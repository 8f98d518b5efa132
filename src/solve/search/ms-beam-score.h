/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/search/ms-annealed-guide.h"

/* How promising a stage's choices are: the log2 of the chance that all the lines which stay open
 * come right with the numbers that stay unused, up to a constant for each depth.
 *
 * Sums of several numbers are taken as normally distributed, which makes the lines' misses a
 * quadratic in the choice, and so cheap to rate. With a guide, each blank is expected to hold
 * about what it does there; without, any unused number. */
typedef struct
{
  const MsPlan *plan;
  const MsStage *stage;
  const MsValue *offsets;
  gboolean follows_guide;
  double squares[3]; /* by powers of the choice */

  /* Without a guide. All but the first are over the lines that stay open. */
  MsMoments unused;
  double n_lines;
  double blanks;
  double lacks[2]; /* by powers of the choice */
  double pairs_bonus;
} MsBeamScore;

/* For the stage at @depth, which @search has just readied. @guide may be NULL. FALSE if some line
 * cannot come right. */
gboolean ms_beam_score_init (MsBeamScore *self,
                             const MsPlan *plan,
                             MsAnnealedGuide *guide,
                             MsSearch *search,
                             int depth);

double ms_beam_score_rate (const MsBeamScore *self, MsValue choice);
