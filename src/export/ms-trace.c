/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-trace.h"

#include "core/ms-walk.h"
#include "export/ms-digits.h"
#include "export/ms-text-output.h"

static const char *const rule_names[] = { "start\n", "1\n", "2\n", "3\n", "4\n" };

guint64
ms_trace_measure (int order)
{
  gint64 steps = (gint64) order * order;

  return ms_sequence_count_characters (MS_SEQUENCE_NORMAL, steps) +
         ms_sequence_count_characters (MS_SEQUENCE_NORMAL, order) * order * 2 +
         steps * strlen ("   ") + (steps - 1) * strlen (rule_names[1]) + strlen (rule_names[0]);
}

static void
write_step (MsTextOutput *output, MsStep step)
{
  const gint64 fields[] = { step.number, step.to.row + 1, step.to.column + 1 };
  char *end = ms_text_output_reserve (output, G_N_ELEMENTS (fields) * MS_DIGITS_ROOM);

  ms_text_output_advance (output, ms_digits_append_all (end, fields, G_N_ELEMENTS (fields), ' '));
  ms_text_output_append (output, rule_names[step.rule]);
}

gboolean
ms_trace_write (int order, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsTextOutput) output = ms_text_output_new (stream, ms_trace_measure (order), monitor);

  for (gint64 round = 0; round < order && ms_text_output_check (output); round++)
    for (int i = 1; i <= order; i++)
      write_step (output, ms_walk_get_step (order, round * order + i));
  return ms_text_output_finish (output, error);
}
