/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-rules.h"
#include "solve/algebra/ms-unknowns.h"
#include "solve/ms-requirements.h"

/* All that a square's lines say of its letters and blanks, worked out as a pupil would: find the
 * sum from a full line, solve the simplest equation, fill a lone blank, and name a blank only when
 * nothing else is left. That is elimination, so it misses nothing.
 *
 * With products, "the sum" is the product, here and wherever this is used. */
typedef struct
{
  MsUnknowns *unknowns; /* every cell has an expression, unless there is a contradiction */
  char *contradiction;  /* a sentence, or NULL */
  GPtrArray *steps;     /* sentences, then NULL */
  guint n_letter_steps; /* the first of those, which lead to all that is known of the letters */
} MsAlgebra;

/* @sum may be NULL. Fails past the limits, and if cancelled. */
MsAlgebra *ms_algebra_solve (const MsSquare *square,
                             const MsNumeral *sum,
                             MsRules rules,
                             MsRequirements requirements,
                             const MsMonitor *monitor,
                             GError **error);
void ms_algebra_free (MsAlgebra *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsAlgebra, ms_algebra_free)
