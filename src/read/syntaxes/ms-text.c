/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-text.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-decoding.h"
#include "read/syntaxes/ms-operators.h"
#include "read/syntaxes/ms-plain-row.h"

#define SPACES " \v"
#define DIGITS "0123456789"
/* "____" under a title, and not the blank of a square of order 1. */
#define SHORTEST_UNDERLINE 4
/* In bytes. Past it, a quotation that has not ended was a stray mark. */
#define LONGEST_BROKEN_ROW 4000
/* In UTF-8, the parts of tall brackets all start so. */
#define TALL_BRACKET_START "\xE2\x8E"
/* And so do ① to ⑳. */
#define CIRCLE_START "\xE2\x91"
#define FIRST_CIRCLE 0x2460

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
  g_return_val_if_fail (line != NULL, NULL);

  for (char *mark = strpbrk (line, "#%/"); mark != NULL; mark = strpbrk (mark + 1, "#%/"))
    if ((mark == line || mark[-1] == ' ') && (*mark != '/' || mark[1] == '/') &&
        !is_spreadsheet_error (mark))
      return mark;
  return NULL;
}

static gboolean
is_empty (const char *text)
{
  return text[strspn (text, SPACES)] == '\0';
}

/* "|____|____|" is the bottom of a box as often as a row of blanks, so it is taken as dashes are.
 */
static void
dash_underscores (char *line)
{
  char *start = line + strspn (line, SPACES);
  gsize length = strspn (start, "_|");

  if (!g_str_has_prefix (start, "|__") || !is_empty (start + length))
    return;
  for (char *next = start + 1; next < start + length; next++)
    if (*next == '_')
      *next = next[-1] == '|' ? '-' : ' ';
}

gsize
ms_text_measure_boxed_cell (const char *text)
{
  gsize length;

  g_return_val_if_fail (text != NULL, 0);

  if (*text != '[')
    return 0;
  length = 1 + strspn (text + 1, SPACES);
  length += strcspn (text + length, SPACES "[](){},;");
  length += strspn (text + length, SPACES);
  return text[length] == ']' ? length + 1 : 0;
}

/* Makes "[8][1][6]" a row between bars, and returns TRUE if it is such a line. */
static gboolean
unbox_cells (char *line)
{
  const char *next = line + strspn (line, SPACES);
  int count = 0;

  for (gsize length; (length = ms_text_measure_boxed_cell (next)) > 0; count++)
    next += length + strspn (next + length, SPACES);
  if (count < 2 || *next != '\0')
    return FALSE;
  *strchr (line, '[') = '|';
  g_strdelimit (g_strdelimit (line, "[", ' '), "]", '|');
  return TRUE;
}

char *
ms_text_find_named_list (char *line)
{
  gsize label;
  char *list;
  char *end;

  g_return_val_if_fail (line != NULL, NULL);

  label = ms_dialect_measure_label ((MsDialect){ ' ' }, line);
  list = line + label + strspn (line + label, SPACES);
  if (label == 0 || line[label - 1] != ':' || *list != '[')
    return NULL;
  end = list + 1 + strcspn (list + 1, "[](){};");
  return *end == ']' && is_empty (end + 1) ? list : NULL;
}

/* A table's horizontal line, or a fence around code. "- - -" may be three blanks. */
static gboolean
is_rule (const char *line)
{
  const char *first = strpbrk (line, "-=~*`");

  if (g_str_has_prefix (line, "```"))
    return strpbrk (line, DIGITS) == NULL;
  if (line[strspn (line, "-=+|:~*` ")] != '\0')
    {
      gsize indent = strspn (line, " ");
      gsize length = strspn (line + indent, "_");

      return length >= SHORTEST_UNDERLINE && is_empty (line + indent + length);
    }
  return first != NULL && (strpbrk (line, "=+:~`") != NULL || strstr (line, "---") != NULL ||
                           strstr (line, "**") != NULL || strstr (line, "-|-") != NULL ||
                           strpbrk (first + strspn (first, "-*"), "-*|") == NULL);
}

static gboolean
add_row (MsTables *tables, MsDialect dialect, const char **row, const char *text, GError **error)
{
  static const MsField word = { .kind = MS_FIELD_WORD };
  const char *start = *row;
  gsize label = ms_dialect_measure_label (dialect, start);
  MsSplitter splitter = ms_splitter_start (dialect, start + label,
                                           ms_dialect_find_row_end (dialect, start + label, row));

  if (label > 0)
    {
      ms_tables_mark_row (tables, MS_ROW_HAS_LABEL);
      if (!ms_tables_add_field (tables, &word, start, label, error))
        return FALSE;
    }
  if (ms_splitter_is_delimited (&splitter))
    ms_tables_mark_row (tables, MS_ROW_DELIMITED);
  while (ms_splitter_next (&splitter))
    {
      if (splitter.after_divider)
        ms_tables_mark_divider (tables);
      if (!ms_tables_add_field (tables, &splitter.field, splitter.text, splitter.length, error))
        return FALSE;
    }
  return ms_tables_end_row (tables, text, error);
}

/* Takes the brackets off a row, and returns what parts its cells then. */
static MsDialect
unbracket (MsDialect dialect, char *line)
{
  char *list = ms_text_find_named_list (line);

  if (list == NULL)
    return unbox_cells (line) ? (MsDialect){ '|' } : dialect;
  g_strdelimit (list, "[]", ' ');
  return (MsDialect){ ',' };
}

/* "Ann 10:31", as a chat puts above each message: it ends in a time, and has no row before that. */
static gboolean
is_time_stamp (const char *line)
{
  const char *colon = strrchr (line, ':');
  const char *hour = colon;

  if (colon == NULL || colon == line || !g_ascii_isdigit (colon[-1]) ||
      strspn (colon + 1, DIGITS) != 2 || colon[1] > '5' ||
      strpbrk (colon + 3, DIGITS ",;|\t_?.*-") != NULL)
    return FALSE;
  while (hour > line && ms_is_one_of (hour[-1], DIGITS ":"))
    hour--;
  for (const char *next = line; next < hour; next++)
    if (g_ascii_isdigit (*next) && ms_is_one_of (next[1], SPACES ",;|\t") &&
        ms_is_one_of (next[1 + strspn (next + 1, SPACES ",;|\t")], DIGITS) &&
        next + 1 + strspn (next + 1, SPACES ",;|\t") < hour)
      return FALSE;
  return TRUE;
}

/* Moves @line past its bullet. */
static gboolean
skip_bullet (const MsText *self, char **line, GError **error)
{
  gsize length = self->bullets != MS_BULLETS_NONE ? ms_bullet_measure (*line) : 0;

  if (length == 0)
    return TRUE;
  if (self->bullets == MS_BULLETS_DOUBTFUL)
    return ms_error_invalid (
        error,
        _ ("Line %d: the mark at its start may be a list's bullet, or a minus sign or a blank. "
           "Leave bullets out, join a minus sign to its number, and write “_” for a blank."),
        ms_line_source_get_number (self->source));
  ms_notes_add_extras (ms_tables_get_notes (self->tables), MS_EXTRA_MARKUP);
  *line += length;
  return TRUE;
}

/* Fails for an operator beside the tall brackets, such as ⎡ and ⎤, that @text is a row in. */
static gboolean
check_tall_brackets (const MsText *self, const char *text, GError **error)
{
  int line = ms_line_source_get_number (self->source);

  for (const char *next = text; (next = strstr (next, TALL_BRACKET_START)) != NULL; next++)
    if (g_utf8_strchr ("⎡⎢⎣⎛⎜⎝", -1, g_utf8_get_char (next)) != NULL
            ? !ms_operators_check_before (MS_OPERATORS_OF_CODE, text, next, line, error)
            : !ms_operators_check_after (MS_OPERATORS_OF_CODE, g_utf8_next_char (next), line,
                                         error))
      return FALSE;
  return TRUE;
}

/* Makes blanks of the circled numbers in a line without words. FALSE unless they count on from
 * @count. */
static gboolean
blank_circles (char *line, guint *count)
{
  gboolean counts = TRUE;

  if (strstr (line, CIRCLE_START) == NULL || g_regex_match_simple ("\\pL\\pL", line, 0, 0))
    return TRUE;
  for (char *next = line; (next = strstr (next, CIRCLE_START)) != NULL;)
    {
      counts &= g_utf8_get_char (next) == FIRST_CIRCLE + (*count)++;
      *next++ = ' ';
      *next++ = '_';
      *next++ = ' ';
    }
  return counts;
}

/* Textbooks number a puzzle's blanks ①, ②, ③. These are not values or the labels of rows if they
 * come in order, and make a square with plain numbers. */
static void
choose_circles (MsText *self, char **head)
{
  g_auto (GStrv) lines = g_strdupv (head);
  gboolean has_numbers = FALSE;
  guint count = 0;
  MsDialect dialect;

  for (char **line = lines; *line != NULL; line++)
    {
      if (!blank_circles (*line, &count))
        return;
      has_numbers = has_numbers || (strpbrk (*line, DIGITS) != NULL &&
                                    !g_regex_match_simple ("\\pL\\pL", *line, 0, 0));
    }
  if (count == 0 || !has_numbers)
    return;
  dialect = ms_dialect_choose (lines);
  self->circles_are_blanks = ms_dialect_makes_square (dialect, lines);
  if (self->circles_are_blanks)
    self->dialect = dialect;
}

/* @text is @line as it was written. */
static gboolean
read_rows (const MsText *self, char *line, const char *text, GError **error)
{
  char *comment = ms_text_find_comment (line);
  g_autofree char *whole = NULL;
  MsDialect dialect = self->dialect;

  if (ms_tables_take_own_comment (self->tables, line))
    return TRUE;
  if (comment == line + strspn (line, SPACES) || is_time_stamp (line))
    return ms_tables_add_text (self->tables, text, error);
  /* The text may be the line itself, which changes below. */
  if (comment != NULL || strchr (line, '[') != NULL || self->circles_are_blanks)
    text = whole = g_strdup (text);
  if (comment != NULL)
    {
      ms_tables_skip_text (self->tables);
      *comment = '\0';
    }
  if (is_empty (line) || is_rule (line))
    {
      ms_tables_mark_row (self->tables, is_rule (line) ? MS_ROW_AFTER_RULE : MS_ROW_AFTER_GAP);
      return TRUE;
    }

  if (self->circles_are_blanks)
    blank_circles (line, &(guint){ 0 });
  if (ms_operators_fill_line (line))
    ms_tables_mark_row (self->tables, MS_ROW_MAY_BE_OPERATOR);
  if (!check_tall_brackets (self, text, error) || !skip_bullet (self, &line, error))
    return FALSE;
  if (strchr (line, '[') != NULL)
    dialect = unbracket (dialect, line);
  dash_underscores (line);
  for (const char *row = line; row != NULL;)
    if (!add_row (self->tables, dialect, &row, text, error))
      return FALSE;
  /* Tabs alone, where they part nothing. */
  if (line[strspn (line, SPACES "\t")] == '\0' && self->dialect.separator != '\t')
    ms_tables_mark_row (self->tables, MS_ROW_AFTER_GAP);
  return TRUE;
}

gboolean
ms_text_read_line (const MsText *self, char *line, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return read_rows (self, line, ms_line_source_get_as_written (self->source), error);
}

MsText
ms_text_start (MsLineSource *source, MsTables *tables)
{
  g_return_val_if_fail (source != NULL, (MsText){ 0 });

  gsize length;
  g_auto (GStrv) lines = ms_decode_head (ms_line_source_peek (source, &length, NULL));
  MsBullets bullets = ms_bullets_remove (lines);
  MsText self = { source, tables, ms_dialect_choose (lines), bullets };

  choose_circles (&self, lines);
  ms_tables_set_separator (tables, self.dialect.separator);
  return self;
}

typedef struct
{
  MsText text;
  GString *title; /* a quoted one that has not ended with its line */
  GString *row;   /* one whose quoted label has not */
  int row_line;
} Parser;

static gboolean
end_title (Parser *self, GError **error)
{
  gboolean success = ms_tables_add_text (self->text.tables, self->title->str, error);

  /* Its line breaks. */
  ms_notes_add_extras (ms_tables_get_notes (self->text.tables), MS_EXTRA_TEXT);
  g_string_truncate (self->title, 0);
  return success;
}

/* TRUE if @line is a part of a quoted title of CSV, and so has no cells. */
static gboolean
is_in_title (const Parser *self, const char *line, gboolean *is_last)
{
  const char separators[] = { self->text.dialect.separator, '\0' };
  int n_quotes = 0;

  if (*separators == ' ' || (self->title->len == 0 && *line != '"'))
    return FALSE;
  for (const char *next = line; *next != '\0'; next++)
    n_quotes += *next == '"';

  *is_last = self->title->len > 0 && n_quotes % 2 != 0;
  if (self->title->len == 0)
    return n_quotes % 2 != 0 && g_unichar_isalpha (g_utf8_get_char (line + 1));
  if (!*is_last)
    return strpbrk (line, separators) == NULL || g_unichar_isalpha (g_utf8_get_char (line));
  line = strrchr (line, '"') + 1;
  while (*line == ' ' || *line == *separators)
    line++;
  return *line == '\0';
}

/* After a separator, a quotation of words starts and does not end. */
static gboolean
ends_in_label (const Parser *self, const char *line)
{
  const char *quote = strrchr (line, '"');
  int n_quotes = 0;

  for (const char *next = line; quote != NULL && next <= quote; next++)
    n_quotes += *next == '"';
  return n_quotes % 2 != 0 && quote > line && self->text.dialect.separator != ' ' &&
         quote[-1] == self->text.dialect.separator &&
         g_unichar_isalpha (g_utf8_get_char (quote + 1));
}

static gboolean
end_label (Parser *self, GError **error)
{
  g_autofree char *text = g_strdup (self->row->str);
  gboolean success;

  if (ends_in_label (self, text))
    return ms_error_invalid (error, _ ("Line %d: a quotation mark opens, and none closes it."),
                             self->row_line);
  success = *text == '\0' || read_rows (&self->text, self->row->str, text, error);
  g_string_truncate (self->row, 0);
  return success;
}

/* Adds @line to the row in the making, and reads that once its label has ended. */
static gboolean
add_to_label (Parser *self, const char *line, GError **error)
{
  ms_notes_add_extras (ms_tables_get_notes (self->text.tables), MS_EXTRA_TEXT);
  if (self->row->len == 0)
    self->row_line = ms_line_source_get_number (self->text.source);
  g_string_append (g_string_append (self->row, self->row->len > 0 ? " " : ""), line);
  return (self->row->len < LONGEST_BROKEN_ROW && ends_in_label (self, self->row->str)) ||
         end_label (self, error);
}

static gboolean
read_line (gpointer parser, char *line, GError **error)
{
  Parser *self = parser;
  const MsText *text = &self->text;
  gboolean is_last;

  if (self->title->len == 0 && self->row->len == 0 &&
      ms_plain_row_read (text->tables, line, text->dialect.separator))
    {
      if (text->dialect.separator != ' ' && ms_tables_count_cells (text->tables) > 1)
        ms_tables_mark_row (text->tables, MS_ROW_DELIMITED);
      return ms_tables_end_row (text->tables, NULL, error);
    }

  line = ms_line_source_decode (text->source, error);
  if (line == NULL)
    return FALSE;
  if (self->row->len > 0 || (self->title->len == 0 && ends_in_label (self, line)))
    return add_to_label (self, line, error);
  if (!is_in_title (self, line, &is_last))
    return (self->title->len == 0 || end_title (self, error)) &&
           ms_text_read_line (text, line, error);

  g_string_append (g_string_append (self->title, self->title->len > 0 ? " " : ""),
                   ms_line_source_get_as_written (text->source));
  return !is_last || end_title (self, error);
}

static gboolean
test (const char *head, gsize length)
{
  return TRUE;
}

static gboolean
parse (MsLineSource *source, MsTables *tables, GError **error)
{
  g_autoptr (GString) title = g_string_new (NULL);
  g_autoptr (GString) row = g_string_new (NULL);
  Parser self = { ms_text_start (source, tables), title, row };

  return ms_syntax_read_lines (source, tables, read_line, &self, error) &&
         end_label (&self, error) && (title->len == 0 || end_title (&self, error));
}

const MsSyntax ms_syntax_text = { test, parse };
