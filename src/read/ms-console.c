/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-console.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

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

static const char *const patterns[N_PATTERNS] = {
  [COLUMN_RANGE] = "\\s*Columns? \\d+( (through|and) \\d+)?:?\\s*$",
  [MATRIX_HEADER] = "\\s*\\[,\\d+\\]",
  [FRAME_HEADER] = " +[VX]\\d+[ VX\\d]*$",
  [ROW_INDEX] = "\\s*\\[\\d+,\\]",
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

  if (strchr ("CVX[1", text[strspn (text, " \t")]) == NULL)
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

gboolean
ms_console_strip (MsConsole *self, MsTranscript *transcript, char **text, GError **error)
{
  int length = 0;
  Pattern pattern = match (*text, &length);

  switch (pattern)
    {
    case COLUMN_RANGE:
    case MATRIX_HEADER:
    case FRAME_HEADER:
      self->rows_are_numbered = pattern == FRAME_HEADER;
      transcript->asides |= MS_ASIDE_LABELS;
      ms_transcript_mark_block (transcript);
      *text = NULL;
      return TRUE;
    case ROW_INDEX:
    case VECTOR_INDEX:
      transcript->may_be_flat |= pattern == VECTOR_INDEX;
      transcript->asides |= MS_ASIDE_LABELS;
      *text += length;
      return TRUE;
    case SCALE_FACTOR:
      return ms_error_invalid (
          error,
          _ ("Line %d: the numbers were rounded to share a scale factor. Write them out in full."),
          transcript->line);
    case OMISSION:
      return ms_transcript_fail_abbreviated (transcript->line, 1, error);
    default:
      if (self->rows_are_numbered)
        {
          *text += strspn (*text, " ");
          *text += strspn (*text, "0123456789");
        }
      return TRUE;
    }
}
