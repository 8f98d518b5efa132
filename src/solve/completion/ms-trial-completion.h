/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/algebra/ms-unknowns.h"
#include "solve/completion/ms-outcome.h"

/* Completes a square whose equations leave a choice, by trying numbers for its open letters, or
 * with products for all its open cells. With a @listing it goes through all the completions. */
MsCompletion *ms_trial_completion_run (const MsCompletionRequest *request,
                                       const MsUnknowns *unknowns,
                                       const MsListing *listing,
                                       const MsMonitor *monitor,
                                       GError **error);
