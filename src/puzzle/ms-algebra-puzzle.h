/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-worksheet.h"
#include "solve/ms-random.h"

/* Puzzles in which some givens are expressions in x. A full line and the sum give x or, where the
 * sum is hidden, two full lines do. From then on some line always has a single blank. */

/* @answer is a magic square of whole numbers. */
MsWorksheetItem
ms_algebra_puzzle_make (MsSquare *answer, MsLevel level, gboolean hides_sum, MsRandom *random);
