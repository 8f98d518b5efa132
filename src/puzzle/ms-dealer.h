/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-kind.h"
#include "puzzle/ms-number-pool.h"
#include "solve/ms-problem.h"
#include "solve/search/ms-solver.h"

/* Deals out the answers of a sheet: random magic squares, each as unlike the earlier ones as the
 * numbers allow. It prefers a new sum, then new numbers, then a new square, and then a new way to
 * turn one. */
typedef struct _MsDealer MsDealer;

/* Borrows @solver. */
MsDealer *ms_dealer_new (int order, MsSolver *solver);
void ms_dealer_free (MsDealer *self);

/* Each returns a problem with every cell filled, or says why there is none. */

/* @numbers is NULL for 1 to N². */
MsProblem *ms_dealer_deal (MsDealer *self, const MsNumbers *numbers, GError **error);

/* Unless @n_sums is 0, it tries hard to give that many answers a sum of their own. */
MsProblem *ms_dealer_deal_kind (MsDealer *self, MsKind kind, int n_sums, GError **error);

MsProblem *ms_dealer_deal_from_pool (MsDealer *self, MsNumberPool *pool, GError **error);

/* TRUE once it had to deal a square again, if only turned. */
gboolean ms_dealer_has_run_out (MsDealer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsDealer, ms_dealer_free)
