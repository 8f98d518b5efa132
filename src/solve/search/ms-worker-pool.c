/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-worker-pool.h"

#define POLL_MICROSECONDS 5000

typedef struct
{
  const MsWorkerPool *workers;
  /* Atomic. */
  int next;
  int done;
  int end; /* no item from here on matters; 0 if the workers is stopped */

  GMutex lock;
  GCond helper_ended;
  int helpers;
  gpointer result;
  gboolean stopped;
} Shift;

struct _MsWorkItem
{
  Shift *shift;
  int index;
  gboolean is_on_calling_thread;
};

static void
ask_caller (Shift *self)
{
  const MsWorkerPool *workers = self->workers;

  if (self->stopped ||
      workers->proceed ((double) g_atomic_int_get (&self->done) / workers->n_chores,
                        workers->user_data))
    return;
  g_mutex_lock (&self->lock);
  self->stopped = TRUE;
  g_atomic_int_set (&self->end, 0);
  g_mutex_unlock (&self->lock);
}

gboolean
ms_work_item_may_go_on (MsWorkItem *self)
{
  if (self->is_on_calling_thread)
    ask_caller (self->shift);
  return self->index < g_atomic_int_get (&self->shift->end);
}

static void
hand_in (Shift *self, int index, gpointer result)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gboolean is_first = index < g_atomic_int_get (&self->end);

  g_free (is_first ? self->result : result);
  if (is_first)
    {
      self->result = result;
      g_atomic_int_set (&self->end, index);
    }
}

static void
do_chores (Shift *self, gboolean is_on_calling_thread)
{
  while (TRUE)
    {
      MsWorkItem item = { self, g_atomic_int_add (&self->next, 1), is_on_calling_thread };
      gpointer result;

      if (item.index >= g_atomic_int_get (&self->end) || !ms_work_item_may_go_on (&item))
        return;
      result = self->workers->work (&item, item.index, self->workers->user_data);
      if (result != NULL)
        hand_in (self, item.index, result);
      g_atomic_int_inc (&self->done);
    }
}

static gpointer
help (gpointer data)
{
  Shift *self = data;

  do_chores (self, FALSE);
  g_mutex_lock (&self->lock);
  self->helpers--;
  g_cond_signal (&self->helper_ended);
  g_mutex_unlock (&self->lock);
  return NULL;
}

/* TRUE if none is at work any more. */
static gboolean
wait_for_helpers (Shift *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (self->helpers > 0)
    g_cond_wait_until (&self->helper_ended, &self->lock,
                       g_get_monotonic_time () + POLL_MICROSECONDS);
  return self->helpers == 0;
}

gboolean
ms_worker_pool_run (const MsWorkerPool *self, gpointer *result)
{
  Shift shift = { self, .end = self->n_chores };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  g_mutex_init (&shift.lock);
  g_cond_init (&shift.helper_ended);
  g_mutex_lock (&shift.lock);
  for (int i = 1; i < MIN (self->n_threads, self->n_chores); i++)
    {
      /* Where the system allows no more threads, the others do the work. */
      GThread *thread = g_thread_try_new ("solver", help, &shift, NULL);

      if (thread != NULL)
        g_ptr_array_add (threads, thread);
    }
  shift.helpers = (int) threads->len;
  g_mutex_unlock (&shift.lock);

  do_chores (&shift, TRUE);
  while (!wait_for_helpers (&shift))
    ask_caller (&shift);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
  g_cond_clear (&shift.helper_ended);
  g_mutex_clear (&shift.lock);

  if (shift.stopped)
    g_clear_pointer (&shift.result, g_free);
  *result = shift.result;
  return !shift.stopped;
}
