/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/square/ms-inspector.h"

#include <glib/gi18n.h>

#include "check/ms-report.h"
#include "core/ms-history.h"
#include "model/ms-item.h"
#include "model/ms-object.h"

#define MOST_LISTED_STEPS 100

struct _MsInspector
{
  GObject parent_instance;

  MsPropertyReport *property_report;
  GListStore *findings;
  MsTask *task;
  MsVerdict *verdict;
  char *headline; /* or NULL */
  MsGrade grade;  /* with that */
};

G_DEFINE_FINAL_TYPE (MsInspector, ms_inspector, G_TYPE_OBJECT)

enum
{
  PROP_FINDINGS = 1,
  PROP_PROPERTY_REPORT,
  PROP_IS_HERE,
  PROP_BELONGS_HERE,
  PROP_HAS_MISSTEP,
  PROP_HAS_PROPERTIES,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

typedef struct
{
  MsInspection inspection;
  MsVerdict *verdict;
} Trial;

static MsItem *
create_item (const MsFinding *finding)
{
  MsItem *item = ms_item_new (finding->text, &finding->evidence);

  for (guint i = 0; finding->parts != NULL && i < finding->parts->len; i++)
    {
      const MsFinding *part = &g_array_index (finding->parts, MsFinding, i);

      ms_item_take_part (item, ms_item_new (part->text, &part->evidence));
    }
  return item;
}

static void
list_findings (MsInspector *self, const MsInspection *inspection)
{
  const char *const *steps = inspection->steps;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GArray) findings = self->verdict != NULL && steps == NULL
                                    ? ms_report_get_findings (self->verdict, inspection->wording)
                                    : NULL;

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    g_ptr_array_add (items, create_item (&g_array_index (findings, MsFinding, i)));
  for (int i = 0; steps != NULL && i < MOST_LISTED_STEPS && steps[i] != NULL; i++)
    {
      g_autofree char *step = g_strdup_printf ("%d. %s", i + 1, steps[i]);

      g_ptr_array_add (items, ms_item_new (steps[1] != NULL ? step : steps[i], NULL));
    }
  g_list_store_splice (self->findings, 0, g_list_model_get_n_items (G_LIST_MODEL (self->findings)),
                       items->pdata, items->len);
}

static void
take_verdict (MsInspector *self, const MsInspection *inspection, MsVerdict *verdict)
{
  g_clear_pointer (&self->verdict, ms_verdict_free);
  self->verdict = verdict;
  if (verdict != NULL)
    ms_verdict_hold_to_sum (verdict, inspection->sum);
  list_findings (self, inspection);
  ms_property_report_set_square (self->property_report, inspection->square,
                                 verdict != NULL ? verdict->outcomes : NULL);
  for (guint id = PROP_IS_HERE; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
trial_free (gpointer data)
{
  Trial *trial = data;

  ms_square_unref (trial->inspection.square);
  g_clear_pointer (&trial->verdict, ms_verdict_free);
  g_free (trial);
}

static gboolean
run_trial (gpointer state, const MsMonitor *monitor, GError **error)
{
  Trial *trial = state;

  trial->verdict = ms_verdict_new_with_rules (trial->inspection.square, trial->inspection.against,
                                              trial->inspection.rules, monitor, error);
  return trial->verdict != NULL;
}

static void
on_judged (gpointer owner, gpointer state, const GError *error)
{
  Trial *trial = state;

  take_verdict (owner, &trial->inspection, g_steal_pointer (&trial->verdict));
  g_signal_emit (owner, changed_signal, 0);
}

static char *
name_place (MsInspector *self, gboolean is_the_right_one)
{
  const MsComparison *misstep = ms_inspector_get_misstep (self);
  MsNumberText number;

  if (misstep == NULL || (!is_the_right_one && ms_cell_is_none (misstep->found)))
    return g_strdup ("");
  ms_number_format (misstep->number, 1, &number);
  return is_the_right_one ? g_strdup_printf (_ ("%s belongs here"), number.text)
                          : g_strdup_printf (_ ("%s is here"), number.text);
}

static void
ms_inspector_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsInspector *self = MS_INSPECTOR (object);

  switch (id)
    {
    case PROP_FINDINGS:
      g_value_set_object (value, self->findings);
      break;
    case PROP_PROPERTY_REPORT:
      g_value_set_object (value, self->property_report);
      break;
    case PROP_IS_HERE:
    case PROP_BELONGS_HERE:
      g_value_take_string (value, name_place (self, id == PROP_BELONGS_HERE));
      break;
    case PROP_HAS_PROPERTIES:
      g_value_set_boolean (value, self->verdict != NULL && self->verdict->totals == NULL &&
                                      !ms_square_has_blanks (self->verdict->square));
      break;
    case PROP_HAS_MISSTEP:
      g_value_set_boolean (value, ms_inspector_get_misstep (self) != NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_inspector_finalize (GObject *object)
{
  MsInspector *self = MS_INSPECTOR (object);

  ms_task_abandon (&self->task);
  g_clear_pointer (&self->verdict, ms_verdict_free);
  g_free (self->headline);
  g_object_unref (self->findings);
  g_object_unref (self->property_report);
  G_OBJECT_CLASS (ms_inspector_parent_class)->finalize (object);
}

static void
ms_inspector_class_init (MsInspectorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = MS_PARAM_READ_ONLY;

  object_class->get_property = ms_inspector_get_property;
  object_class->finalize = ms_inspector_finalize;

  properties[PROP_FINDINGS] =
      g_param_spec_object ("findings", NULL, NULL, G_TYPE_LIST_MODEL, flags);
  properties[PROP_PROPERTY_REPORT] =
      g_param_spec_object ("property-report", NULL, NULL, MS_TYPE_PROPERTY_REPORT, flags);
  properties[PROP_IS_HERE] = g_param_spec_string ("is-here", NULL, NULL, "", flags);
  properties[PROP_BELONGS_HERE] = g_param_spec_string ("belongs-here", NULL, NULL, "", flags);
  properties[PROP_HAS_MISSTEP] = g_param_spec_boolean ("has-misstep", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_PROPERTIES] =
      g_param_spec_boolean ("has-properties", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MS_TYPE_INSPECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ms_inspector_init (MsInspector *self)
{
  self->property_report = ms_property_report_new ();
  self->findings = g_list_store_new (MS_TYPE_ITEM);
}

MsInspector *
ms_inspector_new (void)
{
  return g_object_new (MS_TYPE_INSPECTOR, NULL);
}

MsTask *
ms_inspector_start (MsInspector *self, const MsInspection *inspection)
{
  static const MsTaskFuncs funcs = { run_trial, on_judged, trial_free };
  MsSquare *square = inspection->square;
  Trial trial = { { square, inspection->against, inspection->wording, .rules = inspection->rules,
                    .sum = inspection->sum } };

  g_return_val_if_fail (MS_IS_INSPECTOR (self), NULL);

  ms_task_abandon (&self->task);
  g_free (self->headline);
  self->headline = g_strdup (inspection->headline);
  self->grade = inspection->grade;
  if (square != NULL && ms_square_get_order (square) <= MS_HISTORY_LARGEST_ORDER)
    {
      take_verdict (
          self, inspection,
          ms_verdict_new_with_rules (square, inspection->against, inspection->rules, NULL, NULL));
      return NULL;
    }

  take_verdict (self, &(MsInspection){ NULL }, NULL);
  if (square == NULL)
    return NULL;
  ms_square_ref (square);
  ms_task_start (&self->task, _ ("Checking"), &funcs, g_memdup2 (&trial, sizeof trial), self);
  return self->task;
}

const MsVerdict *
ms_inspector_get_verdict (MsInspector *self)
{
  g_return_val_if_fail (MS_IS_INSPECTOR (self), NULL);

  return self->verdict;
}

char *
ms_inspector_get_headline (MsInspector *self)
{
  g_return_val_if_fail (MS_IS_INSPECTOR (self), NULL);

  if (self->headline != NULL)
    return g_strdup (self->headline);
  if (self->verdict != NULL)
    return ms_report_get_headline (self->verdict);
  return g_strdup (self->task != NULL ? _ ("Checking…") : _ ("Not checked."));
}

MsGrade
ms_inspector_get_grade (MsInspector *self)
{
  g_return_val_if_fail (MS_IS_INSPECTOR (self), MS_GRADE_NONE);

  if (self->headline != NULL)
    return self->grade;
  return self->verdict != NULL ? ms_verdict_get_grade (self->verdict) : MS_GRADE_NONE;
}

MsMarks
ms_inspector_get_marks (MsInspector *self, MsCell cell)
{
  g_return_val_if_fail (MS_IS_INSPECTOR (self), 0);

  const MsComparison *misstep = ms_inspector_get_misstep (self);
  const MsVerdict *verdict = self->verdict;
  int fixed_cells;

  if (verdict == NULL || (self->headline != NULL && self->grade == MS_GRADE_PASS))
    return 0;

  /* The first mistake alone: all that follows from it would hide it. */
  if (misstep != NULL)
    return (ms_cell_equal (cell, misstep->found) ? MS_MARK_MISPLACED : 0) |
           (ms_cell_equal (cell, misstep->expected) ? MS_MARK_WANTED : 0);

  fixed_cells = verdict->fix.kind == MS_FIX_SWAP ? 2 : verdict->fix.kind == MS_FIX_REPLACE;
  for (int i = 0; i < fixed_cells; i++)
    if (ms_cell_equal (cell, verdict->fix.cells[i]))
      return MS_MARK_FLAGGED;
  if (ms_census_repeats (&verdict->census, ms_square_get (verdict->square, cell.row, cell.column)))
    return MS_MARK_FLAGGED;
  return 0;
}

const MsComparison *
ms_inspector_get_misstep (MsInspector *self)
{
  g_return_val_if_fail (MS_IS_INSPECTOR (self), NULL);

  const MsComparison *comparison = self->verdict != NULL ? &self->verdict->comparison : NULL;

  if (comparison == NULL || comparison->kind == MS_COMPARISON_SAME)
    return NULL;
  /* The right square of other numbers has none out of place. */
  return comparison->sequence.start == 1 && comparison->sequence.increment == 1 ? comparison : NULL;
}

MsPropertyReport *
ms_inspector_get_property_report (MsInspector *self)
{
  g_return_val_if_fail (MS_IS_INSPECTOR (self), NULL);

  return self->property_report;
}
