/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/page/ms-locator.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/widgets/ms-task-bar.h"
#include "model/square/ms-finder.h"

typedef void (*AnswerFunc) (MsFinder *finder, const char *text);

struct _MsLocator
{
  MsModelBin parent_instance;

  GtkWidget *entry;
  MsTaskBar *task_bar;

  MsFinder *finder;
  AnswerFunc answer;
};

G_DEFINE_FINAL_TYPE (MsLocator, ms_locator, MS_TYPE_MODEL_BIN)

static guint closed_signal;

static void
close_prompt (MsLocator *self)
{
  ms_finder_stop (self->finder);
  /* First, so that the focus can leave. */
  g_signal_emit (self, closed_signal, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_prompt_activate (MsLocator *self)
{
  self->answer (self->finder, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
}

static void
ms_locator_attach (MsModelBin *bin, GObject *model)
{
  MsLocator *self = MS_LOCATOR (bin);

  self->finder = ms_finder_new (MS_DOCUMENT (model));
  g_object_bind_property (self->finder, "task", self->task_bar, "task", G_BINDING_DEFAULT);
  g_signal_connect_swapped (self->finder, "found", G_CALLBACK (close_prompt), self);
}

static void
ms_locator_dispose (GObject *object)
{
  g_clear_object (&MS_LOCATOR (object)->finder);
  G_OBJECT_CLASS (ms_locator_parent_class)->dispose (object);
}

static void
ms_locator_class_init (MsLocatorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ms_locator_dispose;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_locator_attach;

  closed_signal = g_signal_new ("closed", MS_TYPE_LOCATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);

  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/page/ms-locator.ui");
  gtk_widget_class_bind_template_child (widget_class, MsLocator, entry);
  gtk_widget_class_bind_template_child (widget_class, MsLocator, task_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_prompt_activate);
  gtk_widget_class_bind_template_callback (widget_class, close_prompt);
}

static void
ms_locator_init (MsLocator *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ms_locator_ask (MsLocator *self, MsLocate what)
{
  const char *question = what == MS_LOCATE_CELL ? _ ("Go to row, column") : _ ("Find a number");

  g_return_if_fail (MS_IS_LOCATOR (self));

  self->answer = what == MS_LOCATE_CELL ? ms_finder_go_to_cell : ms_finder_find_number;
  g_object_set (self->entry, "placeholder-text", question, "text", "", NULL);
  ms_accessible_set_name (self->entry, question);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (self->entry);
}
