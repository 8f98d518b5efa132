/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-brackets.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-splitter.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define SPACES " \t\v"

/* Not the brackets of "Out[3]", "a[3][3]" or "Figure (2)", nor those around words. */
static gboolean
opens_list (const char *line, const char *bracket)
{
  const char *inside = bracket + 1 + strspn (bracket + 1, SPACES);
  const char *before = bracket;

  if (strchr ("0123456789+-._?\"'" OPENERS, *inside) == NULL &&
      g_ascii_strncasecmp (inside, "null", 4) != 0 &&
      g_ascii_strncasecmp (inside, "none", 4) != 0 && g_ascii_strncasecmp (inside, "nan", 3) != 0)
    return FALSE;
  if (bracket > line && (g_ascii_isalnum (bracket[-1]) || bracket[-1] == ']'))
    return FALSE;

  /* In accounts, (5) is minus five. */
  if (*bracket == '(' && inside[strcspn (inside, ", ()[")] == ')')
    return FALSE;

  while (before > line && before[-1] == ' ')
    before--;
  return *bracket != '(' || before == line || strchr ("=,", before[-1]) != NULL;
}

static const char *
find_list (const char *line, const char *from)
{
  const char *bracket = strpbrk (from, OPENERS);

  while (bracket != NULL && !opens_list (line, bracket))
    bracket = strpbrk (bracket + 1, OPENERS);
  return bracket;
}

gboolean
ms_brackets_claim (const MsBrackets *self, const char *text)
{
  return self->depth > 0 || find_list (text, text) != NULL;
}

/* The end of the quoted text at @quote, past its closing quote. */
static const char *
skip_string (const char *quote)
{
  const char *end = quote + 1;

  while (*end != '\0' && *end != *quote)
    end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
  return *end != '\0' ? end + 1 : end;
}

/* Skips a JSON member's name at @name, and its value unless that may be the square. */
static const char *
skip_member (MsBrackets *self, MsTranscript *transcript, const char *name, const char *colon)
{
  g_autofree char *lower = g_ascii_strdown (name, colon - name);
  const char *value = colon + 1 + strspn (colon + 1, SPACES);

  if (strchr (OPENERS, *value) == NULL)
    {
      if (self->skipped_depth == 0)
        ms_transcript_set_text_aside (transcript, transcript->line);
      return *value == '"' ? skip_string (value) : value + strcspn (value, "," CLOSERS);
    }

  if (self->skipped_depth == 0 && strstr (lower, "sum") != NULL)
    {
      self->skipped_depth = self->depth;
      transcript->asides |= MS_ASIDE_SUMS;
    }
  return value;
}

static gboolean
add_items (MsBrackets *self,
           MsTranscript *transcript,
           const char *start,
           const char *end,
           GError **error)
{
  return self->skipped_depth > 0 || ms_split_items (transcript, start, end - start, error);
}

static void
pass_punctuation (MsBrackets *self, char mark)
{
  if (mark == ';')
    self->row_breaks++;
  else if (strchr (OPENERS, mark) != NULL)
    self->depth++;
  else if (--self->depth <= self->skipped_depth)
    self->skipped_depth = 0;
}

/* Reads from @next until the line or the outermost list ends. NULL on an error. */
static const char *
read_list (MsBrackets *self, MsTranscript *transcript, const char *next, GError **error)
{
  while (self->depth > 0 && *next != '\0')
    {
      const char *mark = next + strcspn (next, OPENERS CLOSERS ";\"'");
      gboolean is_string = *mark == '"' || *mark == '\'';
      const char *after = is_string ? skip_string (mark) : mark + (*mark != '\0');
      const char *colon = after + strspn (after, SPACES);

      if (!add_items (self, transcript, next, is_string && *colon != ':' ? after : mark, error))
        return NULL;

      next = is_string && *colon == ':' ? skip_member (self, transcript, mark, colon) : after;
      if (is_string || *mark == '\0')
        continue;

      pass_punctuation (self, *mark);
      if (!ms_transcript_end_row (transcript, error))
        return NULL;
    }
  return next;
}

gboolean
ms_brackets_read (MsBrackets *self, MsTranscript *transcript, const char *text, GError **error)
{
  for (const char *next = text; *next != '\0';)
    {
      if (self->depth == 0)
        {
          const char *bracket = find_list (text, next);
          const char *digit = next + strcspn (next, "0123456789");

          if (*digit != '\0' && (bracket == NULL || digit < bracket))
            ms_transcript_set_text_aside (transcript, transcript->line);
          if (bracket == NULL)
            break;
          self->depth = 1;
          self->opening_line = transcript->line;
          next = bracket + 1;
        }
      next = read_list (self, transcript, next, error);
      if (next == NULL)
        return FALSE;
    }

  /* In MATLAB a line is a row. NumPy wraps its rows, but those are inner lists. */
  if (self->depth != 1)
    return TRUE;
  self->line_breaks += transcript->row.count > 0;
  return ms_transcript_end_row (transcript, error);
}

gboolean
ms_brackets_finish (const MsBrackets *self, MsTranscript *transcript, GError **error)
{
  if (self->depth > 0)
    return ms_error_invalid (
        error, _ ("Line %d: the text is cut off. The bracket on line %d never closes."),
        transcript->line, self->opening_line);

  transcript->may_be_flat |= self->line_breaks > 0 && self->row_breaks == 0;
  return TRUE;
}
