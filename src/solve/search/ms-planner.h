/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-random.h"
#include "solve/search/ms-plan.h"

/* Looks for a good order in which to fill a board. One that closes lines early is thousands of
 * times faster than a poor one.
 *
 * No line of @board may have just one blank. It compares @width orders at each stage. @inequalities
 * may be NULL. */
MsPlan *ms_planner_run (const MsBoard *board,
                        const MsPool *pool,
                        const GArray *inequalities,
                        int width,
                        MsRandom *random);

/* What each unit of width costs, in steps of the search. */
gint64 ms_planner_get_cost (const MsBoard *board);
