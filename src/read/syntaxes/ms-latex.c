/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The matrices and tables of LaTeX. */

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-decoding.h"
#include "read/ms-syntax.h"
#include "read/syntaxes/ms-latex-cell.h"
#include "read/syntaxes/ms-operators.h"

#define WIDEST_SPAN 1000

typedef struct
{
  MsLineSource *source;
  MsTables *tables;
  GString *cell;    /* or the paragraph, as it is written */
  int span;         /* the columns that it takes, if more than one */
  int opening_line; /* of the table, or 0 outside one */
  int divider;      /* the columns before the table's only inner bar, or 0 */
  GString *formula; /* the lines since the last table, or the last empty line */
  int closing_line; /* of the matrix that those follow, or 0 */
} Latex;

static const char *const rules[] = { "hline",   "hdashline",  "cline", "toprule",
                                     "midrule", "bottomrule", NULL };

static gboolean
end_cell (Latex *self, GError **error)
{
  g_autofree char *text = ms_latex_cell_to_text (self->cell->str);

  g_string_truncate (self->cell, 0);
  if (self->divider > 0 && ms_tables_count_cells (self->tables) == self->divider)
    ms_tables_mark_divider (self->tables);
  if (!ms_tables_add_cell (self->tables, text, error))
    return FALSE;
  for (; self->span > 1; self->span--)
    if (!ms_tables_add_cell (self->tables, "", error))
      return FALSE;
  return TRUE;
}

/* Outside a table, what has no "&" is a paragraph. */
static gboolean
end_row (Latex *self, GError **error)
{
  g_autofree char *text = NULL;

  if (ms_tables_count_cells (self->tables) == 0)
    {
      text = ms_latex_cell_to_text (self->cell->str);
      if (self->opening_line == 0 || *text == '\0')
        {
          g_string_truncate (self->cell, 0);
          /* A line of settings is no caption. */
          if (*text == '\\')
            ms_tables_skip_text (self->tables);
          return *text == '\\' || text[strspn (text, "()[]|. ")] == '\0' ||
                 ms_tables_add_text (self->tables, text, error);
        }
    }
  ms_tables_mark_row (self->tables,
                      MS_ROW_DELIMITED | (self->opening_line > 0 ? MS_ROW_MAY_BE_SHORT : 0));
  return end_cell (self, error) && ms_tables_end_row (self->tables, NULL, error);
}

/* In "{ccc|c}", the columns before the bar. */
static int
find_divider (const char *columns, const char *end)
{
  int count = 0;
  int before_bar = 0;
  int divider = 0;

  for (; columns < end; columns++)
    if (*columns == '|')
      before_bar = count;
    else if (strchr ("lcr", *columns) != NULL && before_bar == count++ && before_bar > 0)
      {
        if (divider > 0)
          return 0;
        divider = before_bar;
      }
  return divider;
}

/* Fails for an operator at the start of the formula, if that follows a matrix. */
static gboolean
end_formula (Latex *self, GError **error)
{
  gboolean success = self->closing_line == 0 ||
                     ms_operators_check_after (MS_OPERATORS_OF_LATEX, self->formula->str,
                                               self->closing_line, error);

  g_string_truncate (self->formula, 0);
  self->closing_line = 0;
  return success;
}

/* Reads the arguments of \begin or \end. Returns their end, or NULL on an error. */
static const char *
read_environment (Latex *self, gboolean begins, const char *arguments, GError **error)
{
  const char *end = ms_latex_skip_argument (arguments);
  g_autofree char *name = g_ascii_strdown (arguments, end - arguments);
  gboolean is_matrix = strstr (name, "matrix") != NULL;
  gboolean is_formula = is_matrix || strstr (name, "array") != NULL;
  int line = ms_line_source_get_number (self->source);
  const char *columns = end;

  while (begins && (*end == '[' || (!is_matrix && *end == '{')))
    end = ms_latex_skip_argument (columns = end);
  if (!is_formula && strstr (name, "tabular") == NULL && strstr (name, "longtable") == NULL &&
      strstr (name, "tblr") == NULL)
    return end_formula (self, error) ? end : NULL;

  if ((begins && is_formula &&
       !ms_operators_check_before (MS_OPERATORS_OF_LATEX, self->formula->str,
                                   self->formula->str + self->formula->len, line, error)) ||
      !end_formula (self, error) || !end_row (self, error))
    return NULL;
  self->closing_line = !begins && is_formula ? line : 0;
  ms_tables_begin (self->tables, MS_TABLE_DRAWN, NULL);
  self->opening_line = begins ? line : 0;
  self->divider = find_divider (columns, end);
  return end;
}

/* The "[2pt]" after a row's end. */
static const char *
skip_length (const char *text)
{
  const char *end = *text == '[' ? ms_latex_skip_argument (text) : text;

  return end - text > 2 && g_ascii_isalpha (end[-2]) ? end : text;
}

/* Reads the command after a backslash. Returns its end, or NULL on an error. */
static const char *
read_command (Latex *self, const char *text, GError **error)
{
  gsize length = MAX (ms_latex_measure_name (text), *text != '\0');
  g_autofree char *name = g_strndup (text, length);
  const char *end = text + length;

  if (*name == '\\' || g_str_equal (name, "cr") || g_str_equal (name, "tabularnewline"))
    return !end_row (self, error) ? NULL : skip_length (end);
  if (g_str_equal (name, "begin") || g_str_equal (name, "end"))
    return read_environment (self, *name == 'b', end, error);
  if (g_strv_contains (rules, name))
    {
      ms_tables_mark_row (self->tables, MS_ROW_AFTER_RULE);
      return g_str_equal (name, "cline") ? ms_latex_skip_argument (end) : end;
    }
  if (g_str_equal (name, "multicolumn") && *end == '{')
    {
      gint64 span = g_ascii_strtoll (end + 1, NULL, 10);

      self->span = (int) CLAMP (span, 1, WIDEST_SPAN);
      return ms_latex_skip_argument (ms_latex_skip_argument (end));
    }

  g_string_append_len (self->cell, text - 1, length + 1);
  return end;
}

/* A forum may eat the backslashes, and leave one number after another. */
static gboolean
lacks_row_end (const Latex *self, const char *line)
{
  gsize length = self->cell->len;

  line += strspn (line, " \t");
  if (ms_tables_count_cells (self->tables) == 0 || !g_ascii_isdigit (line[*line == '-']))
    return FALSE;
  while (length > 0 && strchr (" \\", self->cell->str[length - 1]) != NULL)
    length--;
  return length > 0 && g_ascii_isdigit (self->cell->str[length - 1]);
}

static gboolean
read_line (gpointer parser, char *line, GError **error)
{
  Latex *self = parser;
  const char *next = ms_line_source_decode (self->source, error);

  if (next != NULL && lacks_row_end (self, next) && !end_row (self, error))
    return FALSE;
  while (next != NULL && *next != '\0' && *next != '%')
    {
      const char *start = next;

      if (*next == '\\')
        next = read_command (self, next + 1, error);
      else if (*next == '&')
        next = end_cell (self, error) ? next + 1 : NULL;
      else
        g_string_append_c (self->cell, *next++);
      if (next != NULL && self->opening_line == 0 && !g_str_has_prefix (start, "\\end") &&
          !g_str_has_prefix (start, "\\begin"))
        g_string_append_len (self->formula, start, next - start);
    }
  if (next == NULL || (*line == '\0' && !end_formula (self, error)))
    return FALSE;
  if (self->opening_line == 0)
    g_string_append_c (self->formula, '\n');

  if (*next == '%' && !ms_tables_take_own_comment (self->tables, next))
    ms_tables_skip_text (self->tables);
  g_string_append_c (self->cell, ' ');
  return self->opening_line > 0 || end_row (self, error);
}

/* Cells between ampersands, with no words but commands. */
static gboolean
is_bare_row (const char *line)
{
  for (const char *next = line; *next != '\0'; next++)
    if (*next == '\\')
      next += ms_latex_measure_name (next + 1);
    else if (ms_latex_measure_name (next) > 1 || (guchar) *next >= 0x80)
      return FALSE;
  return strchr (line, '&') != NULL && strstr (line, "\\&") == NULL &&
         strpbrk (line, "0123456789") != NULL;
}

static gboolean
test (const char *head, gsize length)
{
  g_auto (GStrv) lines = NULL;
  int n_rows = 0;

  if (strchr (head, '&') == NULL)
    return strstr (head, "\\begin{array}") != NULL || strstr (head, "matrix}") != NULL;
  if (strstr (head, "\\begin{") != NULL)
    return TRUE;

  lines = ms_decode_head (head);
  for (char **line = lines; *line != NULL; line++)
    n_rows += is_bare_row (*line) ? 1 + (strstr (*line, "\\\\") != NULL) : 0;
  return n_rows > 1;
}

static gboolean
parse (MsLineSource *source, MsTables *tables, GError **error)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  g_autoptr (GString) formula = g_string_new (NULL);
  Latex self = { source, tables, cell, .formula = formula };

  return ms_syntax_read_lines (source, tables, read_line, &self, error) &&
         end_formula (&self, error) &&
         (self.opening_line == 0 ||
          ms_error_invalid (error,
                            _ ("Line %d: the text is cut off. The table on line %d never ends."),
                            ms_line_source_get_number (source), self.opening_line));
}

const MsSyntax ms_syntax_latex = { test, parse, .extras = MS_EXTRA_MARKUP };
