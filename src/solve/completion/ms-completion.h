/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "solve/ms-problem.h"
#include "solve/search/ms-solver.h"

/* Completing a user's square, with what to tell them about it. */

typedef struct
{
  const MsSquare *square;
  const MsNumbers *numbers; /* NULL for 1 to N² or, failing that, any */
  const MsNumeral *sum;     /* or NULL */
  guint64 seed;
  gint64 time_limit; /* in microseconds */
} MsCompletionRequest;

typedef struct
{
  MsAnswer exists;
  MsSquare *givens;  /* the request's square, less any zeros that stood for blanks */
  MsSquare *square;  /* verified; NULL unless one exists */
  gint64 count;      /* from ms_completion_list() */
  GPtrArray *report; /* sentences, then NULL: the outcome, the numbers used, and so on */
  GStrv steps;       /* NULL unless a pupil could reason it out */
} MsCompletion;

/* Gets the next part of a list as soon as it is found, since the whole may fit in no memory. It
 * stops the work by returning FALSE. */
typedef gboolean (*MsCompletionFunc) (const MsCollection *found, gpointer user_data);

/* Both fail for a request past the limits, and if cancelled. */
MsCompletion *
ms_completion_find (const MsCompletionRequest *request, const MsMonitor *monitor, GError **error);

/* Counts all completions over the named numbers, or 1 to N². @visit may be NULL. */
MsCompletion *ms_completion_list (const MsCompletionRequest *request,
                                  gboolean up_to_symmetry,
                                  MsCompletionFunc visit,
                                  gpointer user_data,
                                  const MsMonitor *monitor,
                                  GError **error);

void ms_completion_free (MsCompletion *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsCompletion, ms_completion_free)
