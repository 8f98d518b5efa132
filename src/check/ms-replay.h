/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Runs some thousands of programs that each get one thing about the Siamese walk wrong, to see
 * which of them print a given square. */

/* FALSE if none that goes wrong by step @latest prints @square, or if the square is too large to
 * try. Otherwise @number is the step at which they first go wrong, or 0 if they disagree, and @went
 * is the cell that they put it in, or MS_CELL_NONE if they disagree or it is outside. */
gboolean
ms_replay_faulty_programs (const MsSquare *square, gint64 latest, gint64 *number, MsCell *went);

/* TRUE if no earlier step of the walk makes the same move as @number does. */
gboolean ms_replay_is_new_move (int order, gint64 number);
