/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-text.h"

#include "read/syntaxes/ms-plain-row.h"

#define SPACES " \v"
/* "____" under a title, and not the blank of a square of order 1. */
#define SHORTEST_UNDERLINE 4

/* "#N/A", "#DIV/0!" and "###" are cells, and bad ones. */
static gboolean
is_spreadsheet_error (const char *text)
{
  gsize length = 1 + strspn (text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");

  return g_str_has_prefix (text, "#N/A") ||
         (*text == '#' && length > 1 && (text[length] == '!' || text[length] == '?'));
}

char *
ms_text_find_comment (char *line)
{
  for (char *mark = strpbrk (line, "#%/"); mark != NULL; mark = strpbrk (mark + 1, "#%/"))
    if ((mark == line || mark[-1] == ' ') && (*mark != '/' || mark[1] == '/') &&
        !is_spreadsheet_error (mark))
      return mark;
  return NULL;
}

/* A table's horizontal line, or a fence around code. "- - -" may be three blanks. */
static gboolean
is_rule (const char *line)
{
  const char *first = strpbrk (line, "-=~*`");

  if (g_str_has_prefix (line, "```"))
    return strpbrk (line, "0123456789") == NULL;
  if (line[strspn (line, "-=+|:~*` ")] != '\0')
    return line[strspn (line, "_")] == '\0' && strlen (line) >= SHORTEST_UNDERLINE;
  return first != NULL && (strpbrk (line, "=+:~`") != NULL || strstr (line, "---") != NULL ||
                           strstr (line, "**") != NULL || strstr (line, "-|-") != NULL ||
                           strpbrk (first + strspn (first, "-*"), "-*|") == NULL);
}

static gboolean
add_row (const MsText *self, const char *start, const char *end, const char *text, GError **error)
{
  MsSplitter splitter = ms_splitter_start (self->dialect, start, end);

  if (ms_splitter_is_delimited (&splitter))
    ms_tables_mark_row (self->tables, MS_ROW_DELIMITED);
  while (ms_splitter_next (&splitter))
    {
      if (splitter.after_divider)
        ms_tables_mark_divider (self->tables);
      if (!ms_tables_add_field (self->tables, &splitter.field, splitter.text, splitter.length,
                                error))
        return FALSE;
    }
  return ms_tables_end_row (self->tables, text, error);
}

gboolean
ms_text_read_line (const MsText *self, char *line, GError **error)
{
  static const MsField word = { .kind = MS_FIELD_WORD };
  const char *text = ms_line_source_get_as_written (self->source);
  char *comment = ms_text_find_comment (line);
  g_autofree char *whole = NULL;
  gsize label;

  if (comment == line + strspn (line, SPACES))
    return ms_tables_add_text (self->tables, text, error);
  if (comment != NULL)
    {
      ms_tables_skip_text (self->tables);
      text = whole = g_strdup (text);
      *comment = '\0';
    }
  if (line[strspn (line, SPACES)] == '\0' || is_rule (line))
    {
      ms_tables_mark_row (self->tables, is_rule (line) ? MS_ROW_AFTER_RULE : MS_ROW_AFTER_GAP);
      return TRUE;
    }

  label = ms_splitter_measure_label (line);
  if (label > 0)
    {
      ms_tables_mark_row (self->tables, MS_ROW_HAS_LABEL);
      if (!ms_tables_add_field (self->tables, &word, line, label, error))
        return FALSE;
    }
  for (const char *row = line + label, *rest; row != NULL; row = rest)
    if (!add_row (self, row, ms_dialect_find_row_end (self->dialect, row, &rest), text, error))
      return FALSE;
  /* Tabs alone, where they part nothing. */
  if (line[strspn (line, SPACES "\t")] == '\0' && self->dialect.separator != '\t')
    ms_tables_mark_row (self->tables, MS_ROW_AFTER_GAP);
  return TRUE;
}

MsText
ms_text_start (MsLineSource *source, MsTables *tables)
{
  gsize length;
  MsText self = { source, tables, ms_dialect_choose (ms_line_source_peek (source, &length, NULL)) };

  if (self.dialect.separator == ';')
    ms_tables_mark_semicolons (tables);
  return self;
}

static gboolean
read_line (gpointer parser, char *line, GError **error)
{
  const MsText *self = parser;

  if (ms_plain_row_read (self->tables, line, self->dialect.separator))
    {
      if (self->dialect.separator != ' ' && ms_tables_count_cells (self->tables) > 1)
        ms_tables_mark_row (self->tables, MS_ROW_DELIMITED);
      return ms_tables_end_row (self->tables, NULL, error);
    }

  line = ms_line_source_decode (self->source, error);
  return line != NULL && ms_text_read_line (self, line, error);
}

static gboolean
test (const char *head, gsize length)
{
  return TRUE;
}

static gboolean
parse (MsLineSource *source, MsTables *tables, GError **error)
{
  MsText self = ms_text_start (source, tables);

  return ms_syntax_read_lines (source, tables, read_line, &self, error);
}

const MsSyntax ms_syntax_text = { test, parse };
