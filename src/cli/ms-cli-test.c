/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "test": a program in, a result for each order and one conclusion out. */

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#include "cli/ms-cli-progress.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "judge/ms-contest.h"
#include "judge/ms-judgement-json.h"

#define MOST_SHOWN_LINES 12
#define MOST_SHOWN_COLUMNS 160

/* The program's name and its words may hold escape codes. */
static void
print_line (const char *indent, const char *text, const char *end)
{
  g_autofree char *printable = ms_sentences_make_printable (text);

  g_print ("%s%s%s\n", indent, printable, end);
}

static void
print_attempt (MsAttempt *attempt, gpointer user_data)
{
  const char *id = ms_result_get_id (attempt->result);

  if (attempt->result == MS_RESULT_ACCEPTED)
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
print_conclusion (const MsConclusion *conclusion)
{
  const MsAttempt *failure = conclusion->first_failure;
  const MsAttempt *shown = conclusion->telling != NULL ? conclusion->telling : failure;

  if (shown != NULL && shown->order < MOST_SHOWN_LINES)
    {
      g_autofree char *heading = g_strdup_printf (_ ("Its output for N = %d:"), shown->order);

      quote (heading, shown->output, FALSE);
    }
  if (failure != NULL && failure->result == MS_RESULT_CRASH)
    {
      g_autofree char *heading =
          g_strdup_printf (_ ("The end of its standard error for N = %d:"), failure->order);

      quote (heading, failure->errors, TRUE);
    }

  print_line ("\n", conclusion->headline, "");
  if (failure != NULL)
    print_line ("", conclusion->advice, "");
}

static MsJudgement *
run (const MsJudgeRequest *request, GError **error)
{
  g_auto (MsCliProgress) progress;
  g_autofree char *compiler_output = NULL;
  MsJudgement *judgement;

  /* A newer GLib ignores SIGPIPE once it has met this class. */
  g_type_class_unref (g_type_class_ref (G_TYPE_SUBPROCESS));
  (void) signal (SIGPIPE, SIG_DFL);

  ms_cli_progress_init (&progress, request->on_attempt == NULL ? _ ("Testing") : NULL);
  ms_cli_progress_defer_signals (&progress);
  judgement = ms_judge_run (request, &compiler_output, &progress.monitor, error);
  ms_cli_progress_clear (&progress);

  if (compiler_output != NULL)
    {
      g_autofree char *printable = ms_sentences_make_printable (compiler_output);

      g_printerr ("%s", printable);
    }
  return judgement;
}

MsExitCode
ms_cli_test (MsCliParser *parser, GError **error)
{
  g_auto (GStrv) rest = ms_cli_take_rest (parser);
  g_autoptr (GArray) orders = NULL;
  g_autoptr (MsJudgement) judgement = NULL;
  MsJudgeRequest request = { .arguments = (const char *const *) rest };
  const char *orders_text = NULL;
  const char *seconds_text = NULL;
  int contest = MS_WORDING_NOIP;
  gboolean as_json = FALSE;
  MsExitCode code;

  ms_cli_add_choice (parser, "contest", &contest, ms_contest_get_id,
                     _ ("Whose orders and wording to use"));
  ms_cli_add_text (parser, "orders", &orders_text, _ ("LIST"),
                   _ ("Test only these orders, such as 3,5,31..39"));
  ms_cli_add_text (parser, "time-limit", &seconds_text, _ ("SECONDS"),
                   _ ("Stop each run after this long, and not after 2 seconds"));
  ms_cli_add_flag (parser, "json", &as_json, _ ("Write the report as JSON"));
  if (!ms_cli_parse (parser, &code, error))
    return code;

  /* A program whose name starts with a dash comes after a "--" of its own. */
  request.program = ms_cli_get_operand (parser);
  if (request.program == NULL && rest[0] != NULL)
    {
      request.program = rest[0];
      request.arguments += g_strcmp0 (rest[1], "--") == 0 ? 2 : 1;
    }
  if (request.program == NULL)
    {
      ms_error_invalid (error, _ ("Name a program to test. See --help."));
      return MS_EXIT_ERROR;
    }
  if (seconds_text != NULL && !ms_cli_parse_time_limit (seconds_text, &request.time_limit, error))
    return MS_EXIT_ERROR;
  if (orders_text != NULL && (orders = ms_contest_parse_orders (orders_text, error)) == NULL)
    {
      g_prefix_error (error, "--orders: ");
      return MS_EXIT_ERROR;
    }

  request.contest = contest;
  request.orders = orders;
  request.on_attempt = as_json ? NULL : print_attempt;
  judgement = run (&request, error);
  if (judgement == NULL)
    return MS_EXIT_ERROR;

  if (as_json)
    {
      g_autofree char *report = ms_judgement_to_json (judgement);

      (void) fputs (report, stdout);
    }
  else
    print_conclusion (&judgement->conclusion);
  return judgement->conclusion.first_failure == NULL ? MS_EXIT_OK : MS_EXIT_NO;
}
