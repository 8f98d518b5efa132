/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A list of rows. With sums, an object that has that list and the sums. */

#include <glib/gi18n.h>

#include "export/ms-spreadsheet.h"
#include "export/ms-table.h"

/* Nothing in an expression needs escaping. */
static void
write_string (MsTextOutput *output, const char *expression)
{
  ms_text_output_append_c (output, '"');
  ms_text_output_append (output, expression);
  ms_text_output_append_c (output, '"');
}

static const MsTableStyle json_style = {
  .row_start = "  [",
  .separator = ", ",
  .row_end = "],\n",
  .blank = "null",
  .fraction = { "\"", "/", "\"" },
  .write_expression = write_string,
};

static void
write_sums (const MsTable *table)
{
  ms_text_output_append (table->output, ",\n\"row_sums\": [");
  for (int row = 0; row < table->order && ms_text_output_check (table->output); row++)
    {
      ms_text_output_append (table->output, row > 0 ? json_style.separator : "");
      ms_table_write_sum (table, (MsLine){ MS_LINE_ROW, row });
    }
  ms_text_output_append (table->output, "],\n\"column_sums\": [");
  ms_table_write_column_sums (table);
  ms_text_output_append (table->output, "],\n\"diagonal_sums\": [");
  ms_table_write_sum (table, (MsLine){ MS_LINE_DIAGONAL, 0 });
  ms_text_output_append (table->output, json_style.separator);
  ms_table_write_sum (table, (MsLine){ MS_LINE_ANTIDIAGONAL, 0 });
  ms_text_output_append (table->output, "]}");
}

static gboolean
write_json (const MsExport *export, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsTextOutput) output = ms_text_output_new (stream, ms_table_measure (export), monitor);
  MsTable table = ms_table_start (export, output);

  ms_text_output_append (output, export->with_sums ? "{\"square\": [\n" : "[\n");
  for (int row = 0; row < table.order && ms_text_output_check (output); row++)
    {
      ms_text_output_append (output, json_style.row_start);
      ms_table_write_cells (&table, row);
      ms_text_output_append (output, row < table.order - 1 ? json_style.row_end : "]\n]");
    }
  if (export->with_sums)
    write_sums (&table);
  ms_text_output_append (output, "\n");
  return ms_text_output_finish (output, error);
}

const MsFormat ms_format_json = {
  .id = "json",
  .name = N_ ("JSON"),
  .purpose = N_ ("For programs"),
  .extension = "json",
  .group = MS_FORMAT_GROUP_TEXT,
  .style = &json_style,
  .advise = ms_spreadsheet_advise_on_text,
  .list_marks = { "[\n", ",\n", "]\n" },
  .measure = ms_table_measure,
  .write = write_json,
};
