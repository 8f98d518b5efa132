/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ms-cli-test-report.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "core/ms-sentences.h"

#define MOST_SHOWN_LINES 12
#define MOST_SHOWN_COLUMNS 160

/* The program's name and its words may hold escape codes. */
static void
print_line (const char *indent, const char *text, const char *end)
{
  g_autofree char *printable = ms_sentences_make_printable (text);

  g_print ("%s%s%s\n", indent, printable, end);
}

void
ms_cli_print_attempt (MsAttempt *attempt, gpointer unused)
{
  const char *id = ms_result_get_id (attempt->result);
  /* Other labels would only say the result again. */
  gboolean says_more =
      (attempt->result == MS_RESULT_WRONG_ANSWER || attempt->result == MS_RESULT_FORMAT) &&
      !g_str_equal (attempt->label, _ ("Wrong square"));

  if (!says_more)
    g_print ("N = %-3d %s\n", attempt->order, id);
  else
    g_print ("N = %-3d %-13s %s\n", attempt->order, id, attempt->label);
  (void) fflush (stdout);
}

/* The first lines of @text, or the last. */
static void
quote (const char *heading, const char *text, gboolean from_end)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (text));
  g_auto (GStrv) lines = g_strsplit (trimmed, "\n", -1);
  int count = (int) g_strv_length (lines);
  int first = from_end ? MAX (count - MOST_SHOWN_LINES, 0) : 0;

  if (count > 0)
    g_print ("\n%s\n", heading);
  for (int i = first; i < MIN (count, first + MOST_SHOWN_LINES); i++)
    {
      glong length = g_utf8_strlen (lines[i], -1);
      g_autofree char *start = g_utf8_substring (lines[i], 0, MIN (length, MOST_SHOWN_COLUMNS));

      print_line ("    ", start, length > MOST_SHOWN_COLUMNS ? "…" : "");
    }
  if (first + MOST_SHOWN_LINES < count)
    g_print ("    …\n");
}

static void
quote_failure (const MsAttempt *lead)
{
  g_autofree char *output = g_strdup_printf (_ ("Its output for N = %d:"), lead->order);
  g_autofree char *errors =
      g_strdup_printf (_ ("The end of its standard error for N = %d:"), lead->order);

  if (lead->order < MOST_SHOWN_LINES)
    quote (output, lead->output, FALSE);
  if (lead->result == MS_RESULT_CRASH)
    quote (errors, lead->errors, TRUE);
}

static void
quote_source (const GPtrArray *lines)
{
  if (lines->len > 0)
    g_print ("\n%s\n", _ ("In its source:"));
  for (guint i = 0; i < lines->len; i++)
    {
      const MsSourceLine *line = lines->pdata[i];
      g_autofree char *number = g_strdup_printf ("%6d | ", line->line);

      print_line (number, line->text, "");
    }
}

void
ms_cli_print_judgement (const MsJudgement *judgement)
{
  const MsConclusion *conclusion = &judgement->conclusion;
  const char *place = ms_judgement_explain_answer_place (judgement);
  g_autofree char *options = ms_conclusion_get_suited_options (conclusion);

  if (conclusion->lead != NULL)
    quote_failure (conclusion->lead);
  quote_source (judgement->source_lines);
  print_line ("\n", conclusion->headline, "");
  if (*conclusion->advice != '\0')
    print_line ("", conclusion->advice, "");
  if (options != NULL)
    {
      g_autofree char *hint = g_strdup_printf (_ ("With %s it would be accepted."), options);

      print_line ("", hint, "");
    }
  if (place != NULL)
    print_line ("", place, "");
}

void
ms_cli_print_mark (MsMark *mark, gpointer unused)
{
  g_autofree char *score = ms_mark_format_score (mark);
  g_autofree char *verdict = g_strdup_printf ("%-13s %5s  ", mark->verdict, score);

  print_line (verdict, mark->name, "");
  if (!mark->is_accepted)
    print_line ("                     ", mark->cause, "");
  (void) fflush (stdout);
}
