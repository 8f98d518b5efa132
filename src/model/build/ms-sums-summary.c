/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/build/ms-sums-summary.h"

#include <glib/gi18n.h>

#include "core/ms-sums.h"
#include "model/ms-object.h"
#include "model/square/ms-property-report.h"

/* Well within a frame. */
#define LARGEST_IMMEDIATE_ORDER 201

struct _MsSumsSummary
{
  GObject parent_instance;

  char *text;
  char *mark;
  gboolean agrees;
  MsTask *task;
};

G_DEFINE_FINAL_TYPE (MsSumsSummary, ms_sums_summary, G_TYPE_OBJECT)

enum
{
  PROP_TEXT = 1,
  PROP_MARK,
  PROP_AGREES,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

typedef struct
{
  MsSquare *square;
  MsSums *sums;
} Count;

static void
say (MsSumsSummary *self, const char *text, const char *mark, gboolean agrees)
{
  ms_object_set_text (G_OBJECT (self), properties[PROP_MARK], &self->mark, mark);
  ms_object_set_flag (G_OBJECT (self), properties[PROP_AGREES], &self->agrees, agrees);
  ms_object_set_text (G_OBJECT (self), properties[PROP_TEXT], &self->text, text);
}

static void
count_free (gpointer data)
{
  Count *count = data;

  ms_square_unref (count->square);
  g_free (count->sums);
  g_free (count);
}

static gboolean
add_up (gpointer state, const MsMonitor *monitor, GError **error)
{
  Count *count = state;

  count->sums = ms_sums_new (count->square, monitor, error);
  return count->sums != NULL;
}

static void
on_added_up (gpointer owner, gpointer state, const GError *error)
{
  const Count *count = state;
  int lines = ms_line_count (count->sums->order);
  int right = 0;
  g_autofree char *text = NULL;
  MsNumberText sum;

  for (int i = 0; i < lines; i++)
    right += count->sums->lines[i].blanks == 0 && ms_sums_get_excess (count->sums, i) == 0;

  ms_number_format (count->sums->constant, ms_square_get_denominator (count->square), &sum);
  if (right == lines)
    text = g_strdup_printf (_ ("All %d lines add up to %s"), lines, sum.text);
  else
    text = g_strdup_printf (_ ("Only %d of %d lines add up to %s"), right, lines, sum.text);
  say (owner, text, right == lines ? "✓" : "✗", right == lines);
}

static void
ms_sums_summary_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsSumsSummary *self = MS_SUMS_SUMMARY (object);

  if (id == PROP_AGREES)
    g_value_set_boolean (value, self->agrees);
  else
    g_value_set_string (value, id == PROP_TEXT ? self->text : self->mark);
}

static void
ms_sums_summary_dispose (GObject *object)
{
  MsSumsSummary *self = MS_SUMS_SUMMARY (object);

  ms_task_abandon (&self->task);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->mark, g_free);
  G_OBJECT_CLASS (ms_sums_summary_parent_class)->dispose (object);
}

static void
ms_sums_summary_class_init (MsSumsSummaryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_sums_summary_get_property;
  object_class->dispose = ms_sums_summary_dispose;

  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", MS_PARAM_READ_ONLY);
  properties[PROP_MARK] = g_param_spec_string ("mark", NULL, NULL, "", MS_PARAM_READ_ONLY);
  properties[PROP_AGREES] = g_param_spec_boolean ("agrees", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ms_sums_summary_init (MsSumsSummary *self)
{
  self->text = g_strdup ("");
  self->mark = g_strdup ("");
}

MsSumsSummary *
ms_sums_summary_new (void)
{
  return g_object_new (MS_TYPE_SUMS_SUMMARY, NULL);
}

void
ms_sums_summary_set_square (MsSumsSummary *self, MsSquare *square)
{
  g_return_if_fail (MS_IS_SUMS_SUMMARY (self));

  static const MsTaskFuncs funcs = { add_up, on_added_up, count_free };
  int order = square != NULL ? ms_square_get_order (square) : 0;
  Count *count;

  ms_task_abandon (&self->task);
  /* One cell has nothing to add up. */
  if (order <= 1 || order > MS_PROPERTY_REPORT_LARGEST_UNASKED_ORDER)
    {
      say (self, NULL, NULL, FALSE);
      return;
    }

  count = g_new0 (Count, 1);
  count->square = ms_square_ref (square);
  if (order > LARGEST_IMMEDIATE_ORDER)
    {
      say (self, _ ("Adding up…"), "…", FALSE);
      ms_task_start (&self->task, NULL, &funcs, count, self);
      return;
    }
  add_up (count, NULL, NULL);
  on_added_up (self, count, NULL);
  count_free (count);
}
