/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-board.h"
#include "solve/ms-random.h"

/* Tries the squares that the methods construct, turned, complemented and shifted around. That finds
 * a pandiagonal or concentric square at orders where no search would, if the numbers are evenly
 * spaced and hardly any is given.
 *
 * Calls @found with each that completes @board, until that returns FALSE. */
void ms_ready_made_try (const MsBoard *board,
                        MsRandom *random,
                        gboolean (*found) (const gint64 *cells, gpointer user_data),
                        gpointer user_data);
