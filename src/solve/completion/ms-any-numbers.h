/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/completion/ms-equations.h"
#include "solve/search/ms-solver.h"

/* Picks a solution of consistent @equations: distinct positive whole numbers if it finds such, or
 * else whole numbers, or else fractions. The result is @problem's cells over @scale times its
 * denominator. NULL if a number would overflow. */
gint64 *ms_any_numbers_pick (MsSolver *solver,
                             const MsProblem *problem,
                             const MsEquations *equations,
                             gint64 *scale);
