/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-problem.h"

/* Checks @cells afresh, so that a fault in a search can never reach the user as an answer: the
 * givens, every line, the named sum and, if @uses_numbers, the numbers. Gives their @constant. */
gboolean ms_verify (const MsProblem *problem,
                    const gint64 *cells,
                    gboolean uses_numbers,
                    gint64 *constant,
                    GError **error);
