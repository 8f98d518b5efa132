/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-task.h"

#define PROGRESS_STEPS 1000

struct _MsTask
{
  const MsTaskFuncs *funcs;
  gpointer state;
  gpointer owner;
  MsTask **slot; /* NULL once abandoned */
  GApplication *application;
  MsMonitor monitor;
  int progress; /* atomic */
};

static int n_running;

static void
on_progress (double fraction, gpointer user_data)
{
  MsTask *self = user_data;

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
}

static void
run_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  MsTask *self = task_data;
  GError *error = NULL;

  if (self->funcs->work (self->state, &self->monitor, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MsTask *self = user_data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (self->slot != NULL)
    {
      *self->slot = NULL;
      self->funcs->done (self->owner, self->state, error);
    }

  self->funcs->free_state (self->state);
  n_running--;
  if (self->application != NULL)
    g_application_release (self->application);
  g_object_unref (self->monitor.cancellable);
  g_free (self);
}

void
ms_task_start (MsTask **slot, const MsTaskFuncs *funcs, gpointer state, gpointer owner)
{
  MsTask *self = g_new (MsTask, 1);
  /* The GTask gets no cancellable, or it would call work that finished in time cancelled. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, self);

  ms_task_abandon (slot);
  n_running++;
  *slot = self;
  *self = (MsTask){
    .funcs = funcs,
    .state = state,
    .owner = owner,
    .slot = slot,
    .application = g_application_get_default (),
    .monitor = { g_cancellable_new (), on_progress, self },
  };

  if (self->application != NULL)
    g_application_hold (self->application);
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

void
ms_task_cancel (MsTask *self)
{
  g_cancellable_cancel (self->monitor.cancellable);
}

void
ms_task_abandon (MsTask **slot)
{
  MsTask *self = g_steal_pointer (slot);

  if (self == NULL)
    return;

  self->slot = NULL;
  ms_task_cancel (self);
}

double
ms_task_get_progress (MsTask *self)
{
  return (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS;
}

int
ms_task_count_running (void)
{
  return n_running;
}
