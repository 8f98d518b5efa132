/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Octave, MATLAB and R print around the numbers. */

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-decoding.h"
#include "read/syntaxes/ms-text.h"

typedef enum
{
  COLUMN_RANGE,
  MATRIX_HEADER,
  FRAME_HEADER,
  ROW_INDEX,
  VECTOR_INDEX,
  SCALE_FACTOR,
  OMISSION,
  N_PATTERNS,
} Pattern;

typedef struct
{
  MsText text;
  gboolean rows_are_numbered; /* as in R's data frames */
  gboolean has_vector;
} Console;

static const char *const patterns[N_PATTERNS] = {
  [COLUMN_RANGE] = "\\s*Columns? \\d+( (through|and) \\d+)?:?\\s*$",
  [MATRIX_HEADER] = "(\\s*+\\[,\\d+\\])++\\s*$",
  [FRAME_HEADER] = " +[VX]\\d+[ VX\\d]*$",
  [ROW_INDEX] = "\\s*\\[\\d+,\\](?=\\s)",
  [VECTOR_INDEX] = "\\s*\\[\\d+\\] +(?=[-\\dN])",
  [SCALE_FACTOR] = "\\s*(Common scale factor|1\\.0+e[-+]\\d+\\s*\\*)",
  [OMISSION] = "\\s*\\[ reached .*max",
};

static gpointer
compile_patterns (gpointer regexes)
{
  for (Pattern pattern = 0; pattern < N_PATTERNS; pattern++)
    ((GRegex **) regexes)[pattern] =
        g_regex_new (patterns[pattern], G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
  return regexes;
}

/* The pattern that @text starts with, and its @length; or N_PATTERNS. */
static Pattern
match (const char *text, int *length)
{
  static GRegex *regexes[N_PATTERNS];
  static GOnce once = G_ONCE_INIT;
  const char *start = text + strspn (text, " \t");

  if ((*start == '\0' || strchr ("CVX[", *start) == NULL) && !g_str_has_prefix (start, "1.0"))
    return N_PATTERNS;

  g_once (&once, compile_patterns, regexes);
  for (Pattern pattern = 0; pattern < N_PATTERNS; pattern++)
    {
      g_autoptr (GMatchInfo) info = NULL;

      if (g_regex_match (regexes[pattern], text, 0, &info) &&
          g_match_info_fetch_pos (info, 0, NULL, length))
        return pattern;
    }
  return N_PATTERNS;
}

static gboolean
read_line (gpointer parser, char *line, GError **error)
{
  Console *self = parser;
  MsTables *tables = self->text.tables;
  int length = 0;
  Pattern pattern;

  line = ms_line_source_decode (self->text.source, error);
  if (line == NULL)
    return FALSE;

  pattern = match (line, &length);
  if (pattern == SCALE_FACTOR)
    return ms_error_invalid (
        error,
        _ ("Line %d: the numbers were rounded to share a scale factor. Write them out in full."),
        ms_line_source_get_number (self->text.source));
  if (pattern == OMISSION)
    return ms_tables_fail_abbreviated (tables, error);
  if (pattern != N_PATTERNS)
    ms_notes_set_aside (ms_tables_get_notes (tables), MS_ASIDE_LABELS);

  if (pattern <= FRAME_HEADER)
    {
      self->rows_are_numbered = pattern == FRAME_HEADER;
      ms_tables_mark_row (tables, MS_ROW_STARTS_BLOCK);
      return TRUE;
    }
  if (pattern == VECTOR_INDEX && !self->has_vector)
    {
      self->has_vector = TRUE;
      ms_tables_begin (tables, MS_TABLE_WRAPPED, NULL);
    }
  if (pattern == N_PATTERNS && self->rows_are_numbered)
    {
      length = (int) strspn (line, " ");
      length += (int) strspn (line + length, "0123456789");
    }
  return ms_text_read_line (&self->text, line + length, error);
}

static gboolean
test (const char *head, gsize length)
{
  g_auto (GStrv) lines = ms_decode_head (head);
  int unused;

  for (char **line = lines; *line != NULL; line++)
    if (match (*line, &unused) != N_PATTERNS)
      return TRUE;
  return FALSE;
}

static gboolean
parse (MsLineSource *source, MsTables *tables, GError **error)
{
  Console self = { ms_text_start (source, tables) };

  return ms_syntax_read_lines (source, tables, read_line, &self, error);
}

const MsSyntax ms_syntax_console = { test, parse, .extras = MS_EXTRA_TEXT };
