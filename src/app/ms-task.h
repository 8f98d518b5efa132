/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* Runs a blocking function on another thread. Its owner keeps it in a slot, a pointer that is NULL
 * whenever nothing runs, and abandons that slot when disposed. */
typedef struct _MsTask MsTask;

typedef struct
{
  /* On a worker thread; it may touch nothing but @state. */
  gboolean (*work) (gpointer state, const MsMonitor *monitor, GError **error);
  /* On the main thread, unless the task was abandoned. @error is NULL on success. */
  void (*done) (gpointer owner, gpointer state, const GError *error);
  GDestroyNotify free_state;
} MsTaskFuncs;

/* Takes @state, and abandons what was in @slot. The application stays alive until the work ends. */
void ms_task_start (MsTask **slot, const MsTaskFuncs *funcs, gpointer state, gpointer owner);

/* Asks the work to stop; `done` still says how it ended. */
void ms_task_cancel (MsTask *self);

/* Cancels and drops the result. An empty slot is fine. */
void ms_task_abandon (MsTask **slot);

double ms_task_get_progress (MsTask *self);

/* Abandoned ones included, until their work ends. */
int ms_task_count_running (void);
