/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-hidden-file.h"

#include <glib/gi18n.h>

#define MOST_NAMES 32
#define NOT_FOUND "No such file|not found|annot open|an't open|Can't find|No module named"
#define OPENING "(?i)\\b(?:\\w*open|ifstream|assign|File\\w*)\\b[^;]*\\("
#define QUOTED "[\"'‘]([^\"'’\\n]{1,255})[\"'’]"

/* Adds the first group of each match of @pattern in @line. */
static void
add_names (GPtrArray *names, const char *pattern, const char *line, const char *extension)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, line, 0, &match);
       g_match_info_matches (match) && names->len < MOST_NAMES; g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);

      g_ptr_array_add (names, g_strconcat (name, extension, NULL));
    }
}

static void
add_missed_names (GPtrArray *names, const char *messages)
{
  g_auto (GStrv) lines = g_strsplit (messages, "\n", -1);

  for (int i = 0; lines[i] != NULL; i++)
    if (g_regex_match_simple (NOT_FOUND, lines[i], 0, 0))
      {
        add_names (names, "No module named '(\\w+)'", lines[i], ".py");
        add_names (names, QUOTED, lines[i], "");
        add_names (names, "([^\\s:]*[./][^\\s:]+)", lines[i], "");
      }
}

/* C says nothing when a file does not open. A trial's files are often kept behind #ifdef, and a
 * judge has its own magic.in. */
static void
add_opened_names (GPtrArray *names, const MsSourceCode *source)
{
  g_autofree char *valid = g_utf8_make_valid (ms_source_code_get_text (source), -1);
  g_auto (GStrv) lines = g_strsplit (valid, "\n", -1);
  g_autoptr (GRegex) opening = g_regex_new (OPENING, G_REGEX_RAW, 0, NULL);

  if (ms_source_code_has_conditionals (source))
    return;
  for (int i = 0; lines[i] != NULL; i++)
    if (g_regex_match (opening, ms_source_code_get_line (source, i + 1), 0, NULL))
      add_names (names,
                 "\\(\\s*(?:\\w+\\s*,\\s*)?(?!.magic\\.(?:in|out).)" QUOTED "(?!\\s*,\\s*.[wa])",
                 lines[i], "");
}

char *
ms_hidden_file_explain (MsProgram *program, const char *messages)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (program != NULL && messages != NULL, NULL);

  add_missed_names (names, messages);
  if (*messages == '\0' && ms_program_get_source (program) != NULL)
    add_opened_names (names, ms_program_get_source (program));

  for (guint i = 0; i < names->len; i++)
    if (ms_program_is_denied (program, names->pdata[i]))
      return g_strdup_printf (_ ("It needs “%s”, which is hidden from it: a tested program is kept "
                                 "away from your files, as it is on a judge."),
                              (char *) names->pdata[i]);
  return NULL;
}
