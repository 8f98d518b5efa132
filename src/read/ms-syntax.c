/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-syntax.h"

/* The last takes anything. */
static const MsSyntax *const syntaxes[] = {
  &ms_syntax_workbook, &ms_syntax_old_workbook, &ms_syntax_flat_workbook, &ms_syntax_picture,
  &ms_syntax_program,  &ms_syntax_html,         &ms_syntax_latex,         &ms_syntax_console,
  &ms_syntax_lists,    &ms_syntax_text,
};

gboolean
ms_syntax_parse (MsLineSource *source, MsTables *tables, const MsMonitor *monitor, GError **error)
{
  g_return_val_if_fail (source != NULL, FALSE);

  const MsSyntax *const *syntax = syntaxes;
  g_autoptr (GBytes) bytes = NULL;
  gsize length;
  const char *head = ms_line_source_peek (source, &length, error);

  if (head == NULL)
    return FALSE;
  while (!(*syntax)->test (head, length))
    syntax++;
  ms_notes_add_extras (ms_tables_get_notes (tables), (*syntax)->extras);
  if ((*syntax)->parse_text != NULL)
    return (*syntax)->parse_text (source, tables, error);

  bytes = ms_line_source_read_all (source, error);
  return bytes != NULL && (*syntax)->parse_bytes (bytes, tables, monitor, error);
}

gboolean
ms_syntax_read_lines (MsLineSource *source,
                      MsTables *tables,
                      MsLineFunc read_line,
                      gpointer parser,
                      GError **error)
{
  GError *cause = NULL;
  char *line;

  g_return_val_if_fail (source != NULL, FALSE);

  while ((line = ms_line_source_next (source, &cause)) != NULL)
    {
      ms_tables_set_line (tables, ms_line_source_get_number (source));
      if (!read_line (parser, line, error) ||
          !ms_tables_count_input (tables, ms_line_source_get_length (source), error))
        return FALSE;
    }

  if (cause == NULL)
    return TRUE;
  g_propagate_error (error, cause);
  return FALSE;
}
