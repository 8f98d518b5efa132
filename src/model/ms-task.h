/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* One job on another thread. Its owner keeps it in a slot, a pointer that is NULL whenever nothing
 * runs, with a slot for each kind of job. It abandons them when it is disposed.
 *
 * Properties: "title", "progress" from 0 to 1, "elapsed" in words, and "slow" once it has lasted
 * long enough to be worth showing. It emits "ended" after `done`, or when it is abandoned. */
#define MS_TYPE_TASK (ms_task_get_type ())
G_DECLARE_FINAL_TYPE (MsTask, ms_task, MS, TASK, GObject)

typedef struct
{
  /* On a worker thread; it may touch nothing but @state. */
  gboolean (*work) (gpointer state, const MsMonitor *monitor, GError **error);
  /* On the main thread, unless the task was abandoned. @error is NULL on success. */
  void (*done) (gpointer owner, gpointer state, const GError *error);
  GDestroyNotify free_state;
} MsTaskFuncs;

/* Takes @state, and abandons what was in @slot. @title is NULL for work that is never shown. */
void ms_task_start (MsTask **slot,
                    const char *title,
                    const MsTaskFuncs *funcs,
                    gpointer state,
                    gpointer owner);

/* Has @owner notify @property now and when the task ends. */
void ms_task_report_to (MsTask *self, GObject *owner, GParamSpec *property);

/* Asks the work to stop; `done` still says how it ended. */
void ms_task_cancel (MsTask *self);

/* Cancels and drops the result. An empty slot is fine. */
void ms_task_abandon (MsTask **slot);

/* Runs the main loop until all work is over, abandoned work included: that may still have a
 * temporary file to remove. */
void ms_task_wait_for_all (void);
