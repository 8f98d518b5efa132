/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/completion/ms-equations.h"

/* Why the sum is what it is, when any numbers will do: the part of the homework that comes before
 * the rest can be filled in.
 *
 * It adds translated sentences to @steps. Where the argument works out some cells on its way, it
 * fills them in on @board, which is @problem's, with the constant of its answer. */
void ms_sum_steps_add (GPtrArray *steps,
                       MsBoard *board,
                       const MsProblem *problem,
                       const MsEquations *equations);
