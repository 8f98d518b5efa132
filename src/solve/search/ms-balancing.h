/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-board.h"
#include "solve/ms-random.h"

/* Local search, for boards with plain lines and many blanks. It deals the unused numbers at random
 * and then evens out one line after another by swaps that keep what is done: first the diagonals,
 * then the rows without touching the diagonals, then the columns within each row. It can prove
 * nothing.
 *
 * This is one attempt. It puts the result into @cells, adds its work to @steps, and stops early if
 * @proceed says so. */
gboolean ms_balance (const MsBoard *board,
                     MsRandom *random,
                     gint64 *cells,
                     gint64 *steps,
                     gboolean (*proceed) (gpointer user_data),
                     gpointer user_data);
