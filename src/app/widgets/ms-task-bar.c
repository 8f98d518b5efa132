/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-task-bar.h"

#include "model/ms-object.h"
#include "model/ms-task.h"

struct _MsTaskBar
{
  AdwBin parent_instance;

  MsTask *task;
};

G_DEFINE_FINAL_TYPE (MsTaskBar, ms_task_bar, ADW_TYPE_BIN)

/* Not in the template: GTK 4.8 warns as it frees a widget that is bound to itself. */
static void
update_visibility (MsTaskBar *self)
{
  gboolean slow = FALSE;

  if (self->task != NULL)
    g_object_get (self->task, "slow", &slow, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), slow);
}

static void
on_cancel (MsTaskBar *self)
{
  if (self->task != NULL)
    ms_task_cancel (self->task);
}

static void
ms_task_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, MS_TASK_BAR (object)->task);
}

static void
ms_task_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsTaskBar *self = MS_TASK_BAR (object);

  if (self->task != NULL)
    g_signal_handlers_disconnect_by_data (self->task, self);
  g_set_object (&self->task, g_value_get_object (value));
  if (self->task != NULL)
    g_signal_connect_object (self->task, "notify::slow", G_CALLBACK (update_visibility), self,
                             G_CONNECT_SWAPPED);
  g_object_notify_by_pspec (object, spec);
  update_visibility (self);
}

static void
ms_task_bar_finalize (GObject *object)
{
  g_clear_object (&MS_TASK_BAR (object)->task);
  G_OBJECT_CLASS (ms_task_bar_parent_class)->finalize (object);
}

static void
ms_task_bar_class_init (MsTaskBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ms_task_bar_get_property;
  object_class->set_property = ms_task_bar_set_property;
  object_class->finalize = ms_task_bar_finalize;

  g_object_class_install_property (
      object_class, 1, g_param_spec_object ("task", NULL, NULL, MS_TYPE_TASK, MS_PARAM_READ_WRITE));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/widgets/ms-task-bar.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
ms_task_bar_init (MsTaskBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
