/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-rules.h"
#include "solve/algebra/ms-unknowns.h"
#include "solve/ms-problem.h"

/* Checks @cells afresh, so that a fault in a search can never reach the user as an answer: the
 * givens, every line, the named sum and, if @uses_numbers, the numbers. Gives their @constant. */
gboolean ms_verify (const MsProblem *problem,
                    const gint64 *cells,
                    gboolean uses_numbers,
                    gint64 *constant,
                    GError **error);

/* The same for an @answer that equations gave: each of its lines, @sum unless that is NULL, and
 * that the values of the letters turn each given expression into the answer's cell. */
gboolean ms_verify_algebra (const MsUnknowns *unknowns,
                            const MsSquare *answer,
                            MsRules rules,
                            const MsNumeral *sum,
                            GError **error);
