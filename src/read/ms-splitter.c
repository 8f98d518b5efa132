/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-splitter.h"

#include "core/ms-sum-labels.h"

/* With no-break spaces, as ms_line_decode() leaves them. */
#define SPACES " \t\v"
/* In the order of trial. A space stands for any run of spaces. */
#define SEPARATORS "|;\t, "
#define LOOSE_SEPARATORS SPACES "|="

typedef struct
{
  const char *next; /* NULL at the end */
  char separator;
  gboolean spaces_group;

  const char *text;
  gsize length;
  MsField field;
} Cursor;

static gboolean
is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character) != NULL;
}

/* Parses the text from @start to @end, without its spaces and quotes. */
static void
take_field (Cursor *cursor, const char *start, const char *end)
{
  gboolean quoted = FALSE;

  while (start < end && is_one_of (*start, SPACES "\"'"))
    quoted |= *start++ == '"';
  while (start < end && is_one_of (end[-1], SPACES "\"'"))
    end--;

  cursor->text = start;
  cursor->length = end - start;
  cursor->field = ms_field_parse (start, cursor->length, quoted || cursor->spaces_group);
}

static const char *
skip_quoted (const char *text)
{
  const char *closing = *text == '"' ? strchr (text + 1, '"') : NULL;

  return closing != NULL ? closing : text;
}

static gboolean
advance_loosely (Cursor *cursor)
{
  const char *start = cursor->next + strspn (cursor->next, LOOSE_SEPARATORS ",;");
  const char *end = skip_quoted (start);

  if (*start == '\0')
    return FALSE;

  end += strcspn (end, LOOSE_SEPARATORS);
  cursor->next = end;
  while (is_one_of (end[-1], ",;"))
    end--;
  take_field (cursor, start, end);
  return TRUE;
}

static gboolean
advance (Cursor *cursor)
{
  const char *start = cursor->next;
  const char *end;

  if (start == NULL)
    return FALSE;
  if (cursor->separator == ' ')
    return advance_loosely (cursor);

  end = strchrnul (skip_quoted (start + strspn (start, " ")), cursor->separator);
  cursor->next = *end != '\0' ? end + 1 : NULL;
  take_field (cursor, start, end);
  return TRUE;
}

static Cursor
start_cursor (const char *text, char separator)
{
  const char *first = strchr (text, separator);
  /* In "108 101 106;" the semicolon only ends a row. */
  gboolean parts_cells = first != NULL && first[1 + strspn (first + 1, " ")] != '\0';

  return (Cursor){ .next = text,
                   .separator = separator,
                   .spaces_group = parts_cells && is_one_of (separator, ";\t") };
}

/* Several numbers in one field, which means that the separator was the wrong guess. */
static gboolean
is_unsplit (const Cursor *cursor)
{
  gboolean has_separator = FALSE;

  for (gsize i = 0; i < cursor->length; i++)
    {
      if (g_ascii_isalpha (cursor->text[i]) && g_ascii_tolower (cursor->text[i]) != 'e')
        return FALSE;
      has_separator |= is_one_of (cursor->text[i], SEPARATORS SPACES);
    }
  return has_separator && is_one_of (*cursor->text, "0123456789+-._?");
}

static gboolean
splits_well (const char *text, char separator)
{
  Cursor cursor = start_cursor (text, separator);
  gboolean has_cells = FALSE;
  gboolean has_words = FALSE;

  while (advance (&cursor))
    {
      if (cursor.field.kind == MS_FIELD_WORD && is_unsplit (&cursor))
        return FALSE;
      has_words |= cursor.field.kind == MS_FIELD_WORD;
      has_cells |= cursor.field.kind != MS_FIELD_WORD && cursor.field.kind != MS_FIELD_EMPTY;
    }
  return has_cells || !has_words;
}

static char
choose_separator (const char *text)
{
  for (const char *separator = SEPARATORS; *separator != ' '; separator++)
    if (strchr (text, *separator) != NULL && splits_well (text, *separator))
      return *separator;
  return ' ';
}

/* The sums in our own exports. FALSE if the line has nothing else. */
static gboolean
cut_sums (MsTranscript *transcript, char *text)
{
  char *label = strstr (text, MS_ROW_SUM_LABEL);

  if (label == NULL && strstr (text, MS_COLUMN_SUMS_LABEL) == NULL &&
      strstr (text, MS_DIAGONAL_SUM_LABEL) == NULL)
    return TRUE;

  transcript->asides |= MS_ASIDE_SUMS;
  if (label == NULL)
    return FALSE;

  while (label > text && is_one_of (label[-1], " \""))
    label--;
  /* A table's bars stand around every cell, the last too. */
  if (label > text && is_one_of (label[-1], SEPARATORS) && text[strspn (text, " ")] != '|')
    label--;
  *label = '\0';
  return TRUE;
}

static char *
strip_outer_bars (char *text)
{
  char *first = text + strspn (text, " ");
  char *last = strrchr (text, '|');

  if (*first != '|' || last == first || last[1 + strspn (last + 1, SPACES)] != '\0')
    return text;
  *last = '\0';
  return first + 1;
}

/* "Row 1:" and the like, where spaces would make a cell of the 1. */
static gboolean
take_label (MsTranscript *transcript, char **text, GError **error)
{
  static const MsField word = { .kind = MS_FIELD_WORD };
  char *start = *text + strspn (*text, SPACES);
  char *colon = start + strcspn (start, ":|;,\t\"");

  if (*colon != ':' || (colon[1] != ' ' && g_ascii_isdigit (*start)))
    return TRUE;
  *text = colon + 1 + strspn (colon + 1, SPACES);
  return ms_transcript_add_field (transcript, &word, start, colon + 1 - start, error);
}

static gboolean
add_row (MsTranscript *transcript, const char *text, char separator, GError **error)
{
  Cursor cursor = start_cursor (text, separator);

  while (advance (&cursor))
    if (!ms_transcript_add_field (transcript, &cursor.field, cursor.text, cursor.length, error))
      return FALSE;
  return ms_transcript_end_row (transcript, error);
}

gboolean
ms_split_row (MsTranscript *transcript, char *text, GError **error)
{
  g_auto (GStrv) pieces = NULL;
  char separator;

  if (!cut_sums (transcript, text))
    return TRUE;

  text = strip_outer_bars (text);
  if (!take_label (transcript, &text, error))
    return FALSE;

  separator = choose_separator (text);
  if (separator == ';' || separator == '|' ||
      (strchr (text, ';') == NULL && strstr (text, " / ") == NULL))
    {
      transcript->is_delimited |= separator != ' ';
      transcript->has_semicolons |= separator == ';';
      return add_row (transcript, text, separator, error);
    }

  /* Rows on one line: "8 1 6; 3 5 7; 4 9 2". */
  pieces = g_strsplit (text, strchr (text, ';') != NULL ? ";" : " / ", -1);
  for (char **piece = pieces; *piece != NULL; piece++)
    if (!add_row (transcript, *piece, choose_separator (*piece), error))
      return FALSE;
  return TRUE;
}

gboolean
ms_split_items (MsTranscript *transcript, const char *text, gsize length, GError **error)
{
  const char *limit = text + length;
  Cursor cursor = { 0 };

  for (const char *start = text, *end; start < limit; start = end + 1)
    {
      for (end = start; end < limit && *end != ',' && *end != ' ' && *end != '\t' && *end != '\v';)
        end++;
      if (end == start)
        continue;

      take_field (&cursor, start, end);
      /* "" holds a place in a list. */
      if (cursor.field.kind == MS_FIELD_EMPTY)
        cursor.field.kind = MS_FIELD_BLANK;
      /* Programs do not group digits. */
      if (cursor.field.doubtful_mark != 0)
        cursor.field.decimal_mark = '.';
      if (!ms_transcript_add_field (transcript, &cursor.field, cursor.text, cursor.length, error))
        return FALSE;
    }
  return TRUE;
}
