/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/search/ms-beam.h"
#include "solve/search/ms-prepared-board.h"

/* The things that one thread can do for a board within a budget. A budget is in steps: nodes of the
 * exact search, or other work that takes as long. */

/* Makes a plan, the better the larger @budget is, and measures its work if that is affordable. */
MsPlan *ms_strategies_plan (const MsPreparedBoard *prepared,
                            const GArray *inequalities,
                            gint64 budget,
                            MsRandom *random,
                            const MsSearchListener *listener);

/* Follows the most promising choices of @plan to the end. It is exhausted only if none was dropped.
 */
MsSearchEnd ms_strategies_beam (const MsPlan *plan,
                                gint64 budget,
                                MsRandom *random,
                                const MsSearchListener *listener);

/* Local search, afresh while there are @steps_left, which it may overdraw. TRUE if @listener
 * stopped it. */
gboolean ms_strategies_balance (const MsBoard *board,
                                gint64 *steps_left,
                                MsRandom *random,
                                const MsSearchListener *listener);

/* Cuts @plan's tree into parts, the nodes of a beam: the most promising first if @rates, or else in
 * random order. NULL if @listener stopped it. */
MsBeam *ms_strategies_cut (const MsPlan *plan,
                           gboolean rates,
                           MsRandom *random,
                           const MsSearchListener *listener);
