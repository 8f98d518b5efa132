/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/square/ms-property-report.h"

#include <glib/gi18n.h>

#include "model/ms-object.h"

#define NONE_EXPLAINED MS_N_PROPERTIES

struct _MsPropertyReport
{
  GObject parent_instance;

  MsSquare *square;
  gboolean wanted;
  gboolean waiting;
  gboolean decided;
  MsOutcome outcomes[MS_N_PROPERTIES];
  MsProperty explained;
  MsTask *task;
};

G_DEFINE_FINAL_TYPE (MsPropertyReport, ms_property_report, G_TYPE_OBJECT)

enum
{
  PROP_WANTED = 1,
  PROP_WAITING,
  PROP_TASK,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;
static guint explained_signal;

typedef struct
{
  MsSquare *square;
  MsOutcome outcomes[MS_N_PROPERTIES];
} Check;

static void
set_waiting (MsPropertyReport *self, gboolean waiting)
{
  ms_object_set_flag (G_OBJECT (self), properties[PROP_WAITING], &self->waiting, waiting);
}

static void
set_outcomes (MsPropertyReport *self, const MsOutcome *outcomes)
{
  self->decided = outcomes != NULL;
  self->explained = NONE_EXPLAINED;
  if (outcomes != NULL)
    memcpy (self->outcomes, outcomes, sizeof self->outcomes);
  g_signal_emit (self, changed_signal, 0);
}

static void
check_free (gpointer data)
{
  ms_square_unref (((Check *) data)->square);
  g_free (data);
}

static gboolean
decide (gpointer state, const MsMonitor *monitor, GError **error)
{
  Check *check = state;
  g_autofree MsSums *sums = ms_sums_new (check->square, monitor, error);

  return sums != NULL &&
         ms_properties_decide (check->square, sums, check->outcomes, monitor, error);
}

static void
on_decided (gpointer owner, gpointer state, const GError *error)
{
  MsPropertyReport *self = owner;

  set_waiting (self, error != NULL);
  if (error == NULL)
    set_outcomes (self, ((Check *) state)->outcomes);
}

static void
start_if_wanted (MsPropertyReport *self)
{
  if (self->wanted && !self->waiting)
    ms_property_report_start (self);
}

static void
ms_property_report_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsPropertyReport *self = MS_PROPERTY_REPORT (object);

  if (id == PROP_TASK)
    g_value_set_object (value, self->task);
  else
    g_value_set_boolean (value, id == PROP_WANTED ? self->wanted : self->waiting);
}

static void
ms_property_report_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsPropertyReport *self = MS_PROPERTY_REPORT (object);

  ms_object_set_flag (object, spec, &self->wanted, g_value_get_boolean (value));
  start_if_wanted (self);
}

static void
ms_property_report_dispose (GObject *object)
{
  MsPropertyReport *self = MS_PROPERTY_REPORT (object);

  ms_task_abandon (&self->task);
  g_clear_pointer (&self->square, ms_square_unref);
  G_OBJECT_CLASS (ms_property_report_parent_class)->dispose (object);
}

static void
ms_property_report_class_init (MsPropertyReportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_property_report_get_property;
  object_class->set_property = ms_property_report_set_property;
  object_class->dispose = ms_property_report_dispose;

  properties[PROP_WANTED] = g_param_spec_boolean ("wanted", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_WAITING] =
      g_param_spec_boolean ("waiting", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  properties[PROP_TASK] =
      g_param_spec_object ("task", NULL, NULL, MS_TYPE_TASK, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MS_TYPE_PROPERTY_REPORT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  explained_signal = g_signal_new ("explained", MS_TYPE_PROPERTY_REPORT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ms_property_report_init (MsPropertyReport *self)
{
  self->explained = NONE_EXPLAINED;
}

MsPropertyReport *
ms_property_report_new (void)
{
  return g_object_new (MS_TYPE_PROPERTY_REPORT, NULL);
}

void
ms_property_report_set_square (MsPropertyReport *self, MsSquare *square, const MsOutcome *outcomes)
{
  g_return_if_fail (MS_IS_PROPERTY_REPORT (self));

  ms_task_abandon (&self->task);
  g_clear_pointer (&self->square, ms_square_unref);
  self->square = square != NULL ? ms_square_ref (square) : NULL;

  set_outcomes (self, outcomes);
  set_waiting (self, square != NULL && outcomes == NULL &&
                         ms_square_get_order (square) > MS_PROPERTY_REPORT_LARGEST_UNASKED_ORDER);
  start_if_wanted (self);
}

void
ms_property_report_start (MsPropertyReport *self)
{
  static const MsTaskFuncs funcs = { decide, on_decided, check_free };
  Check *check;

  g_return_if_fail (MS_IS_PROPERTY_REPORT (self));

  if (self->square == NULL || self->decided || self->task != NULL)
    return;

  check = g_new0 (Check, 1);
  check->square = ms_square_ref (self->square);
  set_waiting (self, FALSE);
  ms_task_start (&self->task, _ ("Checking"), &funcs, check, self);
  ms_task_report_to (self->task, G_OBJECT (self), properties[PROP_TASK]);
}

const MsOutcome *
ms_property_report_get_outcome (MsPropertyReport *self, MsProperty property)
{
  g_return_val_if_fail (MS_IS_PROPERTY_REPORT (self), NULL);

  return self->decided ? &self->outcomes[property] : NULL;
}

void
ms_property_report_explain (MsPropertyReport *self, MsProperty property)
{
  g_return_if_fail (MS_IS_PROPERTY_REPORT (self));

  MsEvidence evidence = self->outcomes[property].evidence;

  if (!self->decided || self->outcomes[property].holds)
    return;
  self->explained = property;
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, explained_signal, 0, &evidence);
}

const char *
ms_property_report_get_remark (MsPropertyReport *self, MsProperty property)
{
  g_return_val_if_fail (MS_IS_PROPERTY_REPORT (self), NULL);

  return property == self->explained ? _ (self->outcomes[property].reason)
                                     : ms_property_get_meaning (property);
}
