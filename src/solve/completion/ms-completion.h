/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/completion/ms-listing.h"

/* Completing a user's square, with what to tell them about it. */

typedef struct
{
  const MsSquare *square;
  const MsNumbers *numbers; /* NULL for 1 to N² or, failing that, any */
  const MsNumeral *sum;     /* or NULL */
  guint64 seed;
  gint64 time_limit; /* in microseconds */
  MsRequirements requirements;
  /* NULL, or a completion that the user has seen. It comes again only if no other is found. */
  const MsSquare *other_than;
} MsCompletionRequest;

typedef struct
{
  MsAnswer exists;
  MsSquare *givens;  /* the request's square, less any zeros that stood for blanks */
  MsSquare *square;  /* verified; NULL unless one exists */
  gint64 count;      /* from ms_completion_list() */
  GPtrArray *report; /* sentences, then NULL: the outcome, the numbers used, and so on */
  GStrv sum_steps;   /* why the sum is what it is; NULL unless a square exists */
  GStrv steps;       /* those and the rest; NULL unless a pupil could reason it all out */
} MsCompletion;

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

void ms_completion_free (MsCompletion *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsCompletion, ms_completion_free)
