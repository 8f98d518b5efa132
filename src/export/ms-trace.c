/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-trace.h"

#include "core/ms-stage.h"
#include "export/ms-digits.h"
#include "export/ms-text-output.h"

#define LARGEST_DRAWN_ORDER 20
#define BYTES_PER_STAGE 80

static const char *const rule_names[] = { "start\n", "1\n", "2\n", "3\n", "4\n" };

guint64
ms_trace_measure (int order)
{
  gint64 steps = (gint64) order * order;

  g_return_val_if_fail (order >= 1, 0);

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
  g_autoptr (MsTextOutput) output = NULL;

  g_return_val_if_fail (order % 2 == 1 && G_IS_OUTPUT_STREAM (stream), FALSE);

  output = ms_text_output_new (stream, ms_trace_measure (order), monitor);
  for (gint64 round = 0; round < order && ms_text_output_check (output); round++)
    for (int i = 1; i <= order; i++)
      write_step (output, ms_walk_get_step (order, round * order + i));
  return ms_text_output_finish (output, error);
}

static void
append_cell (GString *line, const MsStage *stage, const MsSquare *square, MsCell cell)
{
  gboolean is_marked = ms_stage_marks (stage, cell);
  gboolean is_in_margin = MIN (cell.row, cell.column) < stage->margin ||
                          MAX (cell.row, cell.column) >= stage->margin + stage->recipe.order;
  MsNumberText buffer;
  const char *text = ms_square_format_cell (square, cell.row, cell.column, &buffer);

  g_string_append_printf (line, "%c%*s%c", is_marked ? '[' : ' ', ms_square_get_cell_width (square),
                          *text != '\0' || is_in_margin ? text : ".", is_marked ? ']' : ' ');
}

static void
write_square (MsTextOutput *output, const MsStage *stage)
{
  g_autoptr (MsSquare) square = ms_stage_get_square (stage);

  for (int row = 0; row < ms_square_get_order (square); row++)
    {
      g_autoptr (GString) line = g_string_new ("  ");

      for (int column = 0; column < ms_square_get_order (square); column++)
        append_cell (line, stage, square, (MsCell){ row, column });
      ms_text_output_append (output, g_strchomp (line->str));
      ms_text_output_append_c (output, '\n');
    }
}

gboolean
ms_trace_explain (const MsRecipe *recipe,
                  GOutputStream *stream,
                  const MsMonitor *monitor,
                  GError **error)
{
  g_autoptr (MsTextOutput) output = NULL;
  gint64 count;

  g_return_val_if_fail (recipe != NULL && recipe->order <= MS_TRACE_LARGEST_EXPLAINED_ORDER, FALSE);
  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream), FALSE);

  count = ms_stage_count (recipe);
  output = ms_text_output_new (stream, count * BYTES_PER_STAGE, monitor);
  for (gint64 number = 1; number <= count && ms_text_output_check (output); number++)
    {
      MsStage stage = ms_stage_nth (recipe, number);
      gboolean is_drawn = !ms_stage_is_in_walk (&stage) && recipe->order <= LARGEST_DRAWN_ORDER;
      g_autofree char *sentence = ms_stage_explain (&stage, MS_WORDING_NOIP);
      g_autofree char *line = g_strdup_printf ("%" G_GINT64_FORMAT ". %s\n", number, sentence);

      ms_text_output_append (output, line);
      if (is_drawn)
        write_square (output, &stage);
      if (is_drawn || number == count)
        ms_text_output_append_c (output, '\n');
    }
  return ms_text_output_finish (output, error);
}
