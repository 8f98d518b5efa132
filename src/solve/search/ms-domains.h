/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-random.h"
#include "solve/search/ms-search.h"

/* Exact search for a board whose lines have only a few blanks each. It keeps for each blank the
 * numbers that may still go there, narrows them line by line, and guesses only where that stalls.
 *
 * A step costs far more than along a plan. But a large, nearly full square falls into many small
 * regions, whose possibilities a fixed order would multiply. */

/* TRUE if this is the way to search @board. */
gboolean ms_domains_suit (const MsBoard *board);

/* For both, the unused numbers must differ, and what each line lacks must suit their pool.
 *
 * Fills the blanks that narrowing alone decides. FALSE if it shows that there is no completion. */
gboolean ms_domains_fill (MsBoard *board);

MsSearchEnd ms_domains_search (const MsBoard *board,
                               gint64 most_steps,
                               MsRandom *random,
                               const MsSearchListener *listener);
