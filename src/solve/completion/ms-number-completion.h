/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/completion/ms-outcome.h"

/* Completing a square of sums in which every blank stands for a number of its own: with the named
 * numbers, or with 1 to N², or failing that with any. Zeros and letters are the caller's business.
 */

/* If @explains_numbers, the report says why 1 to N² would not do. */
MsCompletion *ms_number_completion_find (const MsCompletionRequest *request,
                                         gboolean explains_numbers,
                                         const MsMonitor *monitor,
                                         GError **error);

MsCompletion *ms_number_completion_list (const MsCompletionRequest *request,
                                         MsListing listing,
                                         const MsMonitor *monitor,
                                         GError **error);
