/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-task-bar.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 100
#define QUIET_MICROSECONDS (G_USEC_PER_SEC / 4)

struct _MsTaskBar
{
  AdwBin parent_instance;

  GtkLabel *title_label;
  GtkLabel *time_label;
  GtkProgressBar *progress_bar;

  MsTask *task;
  gint64 start_time;
  guint poll_id;
};

G_DEFINE_FINAL_TYPE (MsTaskBar, ms_task_bar, ADW_TYPE_BIN)

static gboolean
poll_task (gpointer user_data)
{
  MsTaskBar *self = user_data;
  gint64 elapsed = g_get_monotonic_time () - self->start_time;
  g_autofree char *seconds = NULL;

  if (self->task == NULL)
    {
      gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
      self->poll_id = 0;
      return G_SOURCE_REMOVE;
    }

  /* Translators: elapsed seconds. */
  seconds = g_strdup_printf (_ ("%d s"), (int) (elapsed / G_USEC_PER_SEC));
  gtk_label_set_text (self->time_label, seconds);
  gtk_progress_bar_set_fraction (self->progress_bar, ms_task_get_progress (self->task));
  if (elapsed >= QUIET_MICROSECONDS)
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return G_SOURCE_CONTINUE;
}

static void
on_cancel (MsTaskBar *self)
{
  if (self->task != NULL)
    ms_task_cancel (self->task);
}

static void
ms_task_bar_unroot (GtkWidget *widget)
{
  ms_task_bar_abandon (MS_TASK_BAR (widget));

  GTK_WIDGET_CLASS (ms_task_bar_parent_class)->unroot (widget);
}

static void
ms_task_bar_dispose (GObject *object)
{
  MsTaskBar *self = MS_TASK_BAR (object);

  ms_task_bar_abandon (self);
  g_clear_handle_id (&self->poll_id, g_source_remove);

  G_OBJECT_CLASS (ms_task_bar_parent_class)->dispose (object);
}

static void
ms_task_bar_class_init (MsTaskBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ms_task_bar_dispose;
  widget_class->unroot = ms_task_bar_unroot;

  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/ms-task-bar.ui");

  gtk_widget_class_bind_template_child (widget_class, MsTaskBar, title_label);
  gtk_widget_class_bind_template_child (widget_class, MsTaskBar, time_label);
  gtk_widget_class_bind_template_child (widget_class, MsTaskBar, progress_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
ms_task_bar_init (MsTaskBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ms_task_bar_run (MsTaskBar *self,
                 const char *title,
                 const MsTaskFuncs *funcs,
                 gpointer state,
                 gpointer owner)
{
  gtk_label_set_text (self->title_label, title);
  self->start_time = g_get_monotonic_time ();
  ms_task_start (&self->task, funcs, state, owner);
  if (self->poll_id == 0)
    self->poll_id = g_timeout_add (POLL_MILLISECONDS, poll_task, self);
}

void
ms_task_bar_abandon (MsTaskBar *self)
{
  ms_task_abandon (&self->task);
}

gboolean
ms_task_bar_is_busy (MsTaskBar *self)
{
  return self->task != NULL;
}
