/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-random.h"
#include "solve/search/ms-search.h"

/* Local search that prepares a beam. The last lines of a plan are by far the hardest, since few
 * numbers are left, and come right the more often the closer those numbers lie. A guide is a way
 * to place all the numbers in which every line is nearly right and the late moves have the middle
 * ones. A beam that stays near it makes the lines exactly right, and reaches an easy end. */
typedef struct _MsAnnealedGuide MsAnnealedGuide;

/* By simulated annealing, with @sweeps swaps for each blank. */
MsAnnealedGuide *ms_annealed_guide_new (const MsPlan *plan, int sweeps, MsRandom *random);
void ms_annealed_guide_free (MsAnnealedGuide *self);

/* Gives the moves from @first_move on the @unused numbers, in the order of size that they have in
 * the guide. Returns a value for each move, which holds until the next call. */
const double *
ms_annealed_guide_adapt (MsAnnealedGuide *self, int first_move, const guint64 *unused);

/* How far apart neighbouring numbers lie, on average. */
double ms_annealed_guide_get_gap (const MsAnnealedGuide *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsAnnealedGuide, ms_annealed_guide_free)
