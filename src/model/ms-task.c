/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-task.h"

#include <glib/gi18n.h>

#include "model/ms-object.h"

#define PROGRESS_STEPS 1000
#define POLL_MILLISECONDS 250

struct _MsTask
{
  GObject parent_instance;

  char *title;
  const MsTaskFuncs *funcs;
  gpointer state;
  gpointer owner;
  MsTask **slot; /* NULL once abandoned */
  MsMonitor monitor;
  int progress; /* atomic */
  gint64 start_time;
  guint poll_id;
  gboolean slow;
};

G_DEFINE_FINAL_TYPE (MsTask, ms_task, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_PROGRESS,
  PROP_ELAPSED,
  PROP_SLOW,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint ended_signal;
static int n_running;

static void
on_progress (double fraction, gpointer user_data)
{
  MsTask *self = user_data;

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
}

/* The worker cannot notify from its thread. */
static gboolean
on_poll (gpointer user_data)
{
  MsTask *self = user_data;

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROGRESS]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ELAPSED]);
  ms_object_set_flag (G_OBJECT (self), properties[PROP_SLOW], &self->slow, TRUE);
  return G_SOURCE_CONTINUE;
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
leave_slot (MsTask *self)
{
  *self->slot = NULL;
  self->slot = NULL;
  g_clear_handle_id (&self->poll_id, g_source_remove);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MsTask) self = user_data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (self->slot != NULL)
    {
      leave_slot (self);
      self->funcs->done (self->owner, self->state, error);
      g_signal_emit (self, ended_signal, 0);
    }
  self->funcs->free_state (self->state);
  n_running--;
}

static void
ms_task_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsTask *self = MS_TASK (object);
  int seconds = (int) ((g_get_monotonic_time () - self->start_time) / G_USEC_PER_SEC);

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, self->title);
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS);
      break;
    case PROP_ELAPSED:
      /* Translators: elapsed seconds. */
      g_value_take_string (value, g_strdup_printf (_ ("%d s"), seconds));
      break;
    case PROP_SLOW:
      g_value_set_boolean (value, self->slow);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_task_finalize (GObject *object)
{
  MsTask *self = MS_TASK (object);

  g_free (self->title);
  g_object_unref (self->monitor.cancellable);
  G_OBJECT_CLASS (ms_task_parent_class)->finalize (object);
}

static void
ms_task_class_init (MsTaskClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_task_get_property;
  object_class->finalize = ms_task_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, MS_PARAM_READ_ONLY);
  properties[PROP_PROGRESS] =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, MS_PARAM_READ_ONLY);
  properties[PROP_ELAPSED] = g_param_spec_string ("elapsed", NULL, NULL, NULL, MS_PARAM_READ_ONLY);
  properties[PROP_SLOW] = g_param_spec_boolean ("slow", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  ended_signal =
      g_signal_new ("ended", MS_TYPE_TASK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ms_task_init (MsTask *self)
{
  self->monitor = (MsMonitor){ g_cancellable_new (), on_progress, self };
  self->start_time = g_get_monotonic_time ();
}

void
ms_task_start (MsTask **slot,
               const char *title,
               const MsTaskFuncs *funcs,
               gpointer state,
               gpointer owner)
{
  g_return_if_fail (slot != NULL && funcs != NULL);

  MsTask *self = g_object_new (MS_TYPE_TASK, NULL);
  /* The GTask gets no cancellable, or it would call work that finished in time cancelled. */
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, self);

  ms_task_abandon (slot);
  n_running++;
  *slot = self;
  self->title = g_strdup (title);
  self->funcs = funcs;
  self->state = state;
  self->owner = owner;
  self->slot = slot;
  if (title != NULL)
    self->poll_id = g_timeout_add (POLL_MILLISECONDS, on_poll, self);

  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

static void
notify_owner (MsTask *self, GObject *owner)
{
  g_object_notify_by_pspec (owner, g_object_get_data (G_OBJECT (self), "property"));
}

void
ms_task_report_to (MsTask *self, GObject *owner, GParamSpec *property)
{
  g_return_if_fail (MS_IS_TASK (self));

  g_object_set_data (G_OBJECT (self), "property", property);
  g_signal_connect_object (self, "ended", G_CALLBACK (notify_owner), owner, 0);
  notify_owner (self, owner);
}

void
ms_task_cancel (MsTask *self)
{
  g_return_if_fail (MS_IS_TASK (self));

  g_cancellable_cancel (self->monitor.cancellable);
}

void
ms_task_abandon (MsTask **slot)
{
  g_return_if_fail (slot != NULL);

  MsTask *self = *slot;

  if (self == NULL)
    return;

  leave_slot (self);
  ms_task_cancel (self);
  g_signal_emit (self, ended_signal, 0);
}

void
ms_task_wait_for_all (void)
{
  while (n_running > 0)
    g_main_context_iteration (NULL, TRUE);
}
