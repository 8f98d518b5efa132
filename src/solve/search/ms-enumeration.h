/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/search/ms-prepared-board.h"
#include "solve/search/ms-solver.h"

/* Exact search through all the completions of a board. It looks for one of each family that the
 * board's symmetries make. Both functions return FALSE unless they got to the end, and at once for
 * a board past these limits. */

#define MS_ENUMERATION_MOST_BLANKS MS_PREPARED_BOARD_MOST_PLANNED_BLANKS
/* More blanks than open lines, by this many. */
#define MS_ENUMERATION_MOST_CHOICES 110

/* Calls @found with each, on this thread, until that returns FALSE. */
gboolean ms_enumeration_list (MsSolver *solver,
                              const MsBoard *board,
                              gboolean (*found) (const gint64 *cells, gpointer user_data),
                              gpointer user_data);

gboolean ms_enumeration_count (MsSolver *solver, const MsBoard *board, gint64 *count);
