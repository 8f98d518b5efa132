/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "solve/search/ms-search.h"

/* Fills a board with its unused numbers, by whichever search suits it. Its choices follow from the
 * seed and from budgets of steps; the clock only ends it. */

#define MS_SOLVER_NO_LIMIT G_MAXINT64

/* Past these, exact search has no hope and its plan alone would take seconds. The choices are the
 * blanks less the lines that have one. */
#define MS_SOLVER_MOST_BLANKS 1000
#define MS_SOLVER_MOST_CHOICES 110

typedef struct
{
  MsRandom random;
  gint64 start_time;
  gint64 time_limit; /* in microseconds */
  const MsMonitor *monitor;
} MsSolver;

typedef enum
{
  MS_ANSWER_YES,
  MS_ANSWER_NO, /* proved */
  MS_ANSWER_UNKNOWN,
} MsAnswer;

MsSolver ms_solver_start (guint64 seed, gint64 time_limit, const MsMonitor *monitor);

/* FALSE once it is cancelled or out of time. */
gboolean ms_solver_may_go_on (MsSolver *self);

/* Is there a completion? If so, it goes into @cells. */
MsAnswer ms_solver_find (MsSolver *self, const MsBoard *board, gint64 most_steps, gint64 *cells);

/* Is there one besides @known? If so, it goes into @cells. */
MsAnswer ms_solver_find_other (MsSolver *self,
                               const MsBoard *board,
                               const gint64 *known,
                               gint64 most_steps,
                               gint64 *cells);

/* Calls @found with each completion until that returns FALSE. TRUE if there are no others. */
gboolean ms_solver_list (MsSolver *self,
                         const MsBoard *board,
                         gboolean (*found) (const gint64 *cells, gpointer user_data),
                         gpointer user_data);

/* Is @cells the only completion? */
MsAnswer
ms_solver_is_unique (MsSolver *self, const MsBoard *board, const gint64 *cells, gint64 most_steps);
