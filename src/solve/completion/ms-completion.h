/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/completion/ms-outcome.h"

/* Completing a user's square, with what to tell them about it. Its cells may be expressions, and
 * its lines may multiply. */

/* Both fail for a request past the limits, and if cancelled. */
MsCompletion *
ms_completion_find (const MsCompletionRequest *request, const MsMonitor *monitor, GError **error);

/* Counts all completions over the named numbers, or 1 to N². It is much faster with no @visit. The
 * monitor gets the share of the search that is done, or else of the time. */
MsCompletion *ms_completion_list (const MsCompletionRequest *request,
                                  gboolean up_to_symmetry,
                                  MsCompletionFunc visit,
                                  gpointer user_data,
                                  const MsMonitor *monitor,
                                  GError **error);
