/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-clock.h"

#include "core/ms-monitor.h"
#include "core/ms-scan.h"
#include "solve/ms-random.h"

#define MOST_REPORTS 5000
/* A scan reports once for each row, and a row may have a million cells. */
#define MOST_CELLS 30000000

/* The linker puts these between the program and the real ones. */
#define DECLARE_WRAPPER(name) __typeof__ (name) __real_##name, __wrap_##name

DECLARE_WRAPPER (g_task_run_in_thread);
DECLARE_WRAPPER (g_timeout_add);
DECLARE_WRAPPER (g_timeout_add_full);
DECLARE_WRAPPER (ms_monitor_report);
DECLARE_WRAPPER (ms_random_pick_seed);
DECLARE_WRAPPER (ms_scan_next);

static GQueue waiting_tasks;
static GSList *timers;
static int reports;  /* of the one task that runs */
static gint64 cells; /* that it has scanned */
static gint64 seeds;

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc work)
{
  g_object_set_data (G_OBJECT (task), "work", (gpointer) work);
  g_queue_push_tail (&waiting_tasks, g_object_ref (task));
}

gboolean
__wrap_ms_monitor_report (const MsMonitor *self, double fraction, GError **error)
{
  if (ms_monitor_get_cancellable (self) != NULL && ++reports > MOST_REPORTS)
    g_cancellable_cancel (self->cancellable);
  return __real_ms_monitor_report (self, fraction, error);
}

gboolean
__wrap_ms_scan_next (MsScan *self)
{
  if (ms_monitor_get_cancellable (self->monitor) != NULL && (cells += self->count) > MOST_CELLS)
    g_cancellable_cancel (self->monitor->cancellable);
  return __real_ms_scan_next (self);
}

static gboolean
dispatch_timer (GSource *source, GSourceFunc callback, gpointer user_data)
{
  g_source_set_ready_time (source, -1);
  return callback (user_data);
}

static void
finalize_timer (GSource *source)
{
  timers = g_slist_remove (timers, source);
}

guint
__wrap_g_timeout_add_full (int priority,
                           guint interval,
                           GSourceFunc callback,
                           gpointer user_data,
                           GDestroyNotify notify)
{
  static GSourceFuncs funcs = { .dispatch = dispatch_timer, .finalize = finalize_timer };
  g_autoptr (GSource) source = g_source_new (&funcs, sizeof (GSource));

  g_source_set_callback (source, callback, user_data, notify);
  timers = g_slist_append (timers, source);
  return g_source_attach (source, NULL);
}

guint
__wrap_g_timeout_add (guint interval, GSourceFunc callback, gpointer user_data)
{
  return __wrap_g_timeout_add_full (G_PRIORITY_DEFAULT, interval, callback, user_data, NULL);
}

gint64
__wrap_ms_random_pick_seed (void)
{
  return ++seeds;
}

static void
run_what_is_due (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

void
ms_test_clock_reset (void)
{
  seeds = 0;
}

gboolean
ms_test_clock_finish_task (void)
{
  g_autoptr (GTask) task = NULL;

  run_what_is_due ();
  task = g_queue_pop_head (&waiting_tasks);
  if (task == NULL)
    return FALSE;

  reports = 0;
  cells = 0;
  __real_g_task_run_in_thread (task, (GTaskThreadFunc) g_object_get_data (G_OBJECT (task), "work"));
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
  return TRUE;
}

void
ms_test_clock_finish_work (void)
{
  while (ms_test_clock_finish_task ())
    ;
}

void
ms_test_clock_tick (void)
{
  for (GSList *timer = timers; timer != NULL; timer = timer->next)
    if (!g_source_is_destroyed (timer->data))
      g_source_set_ready_time (timer->data, 0);
  run_what_is_due ();
}
