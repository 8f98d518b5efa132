/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "solve/ms-board.h"
#include "solve/ms-random.h"

/* Fills a board with its unused numbers, by whichever search suits it. Its choices follow from the
 * seed and from budgets of steps, whatever the number of threads; the clock only ends it. */

#define MS_SOLVER_NO_LIMIT G_MAXINT64

typedef struct
{
  MsRandom random;
  gint64 start_time;
  gint64 time_limit; /* in microseconds */
  const MsMonitor *monitor;
  int n_threads;
  double searched; /* the share of an enumeration that is done */
} MsSolver;

typedef enum
{
  MS_ANSWER_YES,
  MS_ANSWER_NO, /* proved */
  MS_ANSWER_UNKNOWN,
} MsAnswer;

/* With a thread for each processor. */
MsSolver ms_solver_start (guint64 seed, gint64 time_limit, const MsMonitor *monitor);

/* FALSE once it is cancelled or out of time. */
gboolean ms_solver_may_go_on (MsSolver *self);

/* Is there a completion? If so, it goes into @cells. With requirements and more blanks than can be
 * planned, it gives up at once unless a method has one ready. */
MsAnswer ms_solver_find (MsSolver *self, const MsBoard *board, gint64 most_steps, gint64 *cells);

/* Is there one besides @known? If so, it goes into @cells. */
MsAnswer ms_solver_find_other (MsSolver *self,
                               const MsBoard *board,
                               const gint64 *known,
                               gint64 most_steps,
                               gint64 *cells);

/* Is @cells the only completion? */
MsAnswer
ms_solver_is_unique (MsSolver *self, const MsBoard *board, const gint64 *cells, gint64 most_steps);
