/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/completion/ms-outcome.h"

/* Completing a square by its equations: one with letters, one with products, or one too large to
 * search. Blanks that the equations leave open go on to ms-number-completion. */

/* Letters that the equations leave free stay in the answer, unless the request names the numbers.
 * @letters_are_names is whether each stands alone in one cell, and so can be searched as a blank.
 */
MsCompletion *ms_algebra_completion_find (const MsCompletionRequest *request,
                                          gboolean letters_are_names,
                                          const MsMonitor *monitor,
                                          GError **error);

MsCompletion *ms_algebra_completion_list (const MsCompletionRequest *request,
                                          MsListing listing,
                                          const MsMonitor *monitor,
                                          GError **error);
