/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-worksheet.h"
#include "solve/ms-problem.h"

/* What a pupil has to be told about a puzzle. */

/* Works out the sum, the level and, unless the sums alone decide the puzzle, the numbers to use. It
 * takes references of its own. @answer must be magic, and complete @puzzle. */
MsWorksheetItem ms_instruct (MsSquare *puzzle, MsSquare *answer, gboolean hides_sum);

/* For a game, which always offers its numbers: those and, unless it is hidden, the sum. */
char *ms_puzzle_describe (const MsSquare *answer, gboolean hides_sum);
