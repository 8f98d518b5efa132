/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "test": a program in, a result for each order and one conclusion out; or a folder in,
 * and a mark for each program out. */

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#include "cli/ms-cli-progress.h"
#include "cli/ms-cli-test-report.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "export/ms-records.h"
#include "export/ms-safe-file.h"
#include "judge/ms-judgement-json.h"

static void
start_progress (MsCliProgress *progress, gboolean as_json)
{
  /* A newer GLib ignores SIGPIPE once it has met this class. */
  g_type_class_unref (g_type_class_ref (G_TYPE_SUBPROCESS));
  (void) signal (SIGPIPE, SIG_DFL);

  ms_cli_progress_init (progress, as_json ? _ ("Testing") : NULL);
  ms_cli_progress_defer_signals (progress);
}

static MsExitCode
refuse (const GError *cause, GError **error)
{
  g_autofree char *message = ms_sentences_join (
      cause->message, g_error_matches (cause, MS_SANDBOX_ERROR, MS_SANDBOX_ERROR_UNAVAILABLE)
                          ? _ ("For a program that you trust, --unconfined goes on without.")
                          : NULL);

  g_set_error_literal (error, cause->domain, cause->code, message);
  return MS_EXIT_ERROR;
}

static void
print_json (char *report)
{
  (void) fputs (report, stdout);
  g_free (report);
}

static MsExitCode
test_program (MsJudgeRequest *request, gboolean as_json, GError **error)
{
  g_autoptr (MsJudgement) judgement = NULL;
  g_autoptr (GError) cause = NULL;
  MsCliProgress progress;

  request->on_attempt = as_json ? NULL : ms_cli_print_attempt;
  start_progress (&progress, as_json);
  judgement = ms_judge_run (request, &progress.monitor, &cause);
  ms_cli_progress_clear (&progress);
  if (judgement == NULL)
    return refuse (cause, error);

  if (as_json)
    print_json (ms_judgement_to_json (judgement));
  if (judgement->compiler_output != NULL)
    {
      const MsConclusion *conclusion = &judgement->conclusion;
      g_autofree char *printable = ms_sentences_make_printable (judgement->compiler_output);
      g_autofree char *message = ms_sentences_join (
          conclusion->headline, *conclusion->advice != '\0' ? conclusion->advice : NULL);

      g_printerr ("%s", printable);
      ms_error_invalid (error, "%s", message);
      return MS_EXIT_ERROR;
    }
  if (!as_json)
    ms_cli_print_judgement (judgement);
  return ms_judgement_is_accepted (judgement) ? MS_EXIT_OK : MS_EXIT_NO;
}

static gboolean
explain_unwritten (const char *path, const GError *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  return ms_error_invalid (error, _ ("Could not write “%s”: %s"), name, cause->message);
}

/* A class takes minutes, so a file that cannot be written is refused first. */
static gboolean
check_table (const char *path, GError **error)
{
  g_autoptr (GFile) file = ms_cli_file_new (path);
  g_autoptr (MsSafeFile) trial = NULL;
  g_autoptr (GError) cause = NULL;

  if (ms_records_choose_format (path, error) == NULL)
    return FALSE;
  return ms_safe_file_is_direct (file) ||
         (trial = ms_safe_file_open (file, 0, NULL, &cause)) != NULL ||
         explain_unwritten (path, cause, error);
}

static gboolean
save_table (const GPtrArray *marks, const char *path, const MsMonitor *monitor, GError **error)
{
  g_autoptr (GPtrArray) rows = ms_marks_to_table (marks);
  g_autoptr (GFile) file = ms_cli_file_new (g_str_equal (path, "-") ? "/dev/stdout" : path);
  g_autoptr (GError) cause = NULL;

  return ms_records_save (&(MsRecords){ _ ("Marks"), rows, MS_MARKS_PASSED_COLUMN }, file, monitor,
                          &cause) ||
         explain_unwritten (path, cause, error);
}

static MsExitCode
test_folder (const MsJudgeRequest *request, const char *table, gboolean as_json, GError **error)
{
  gboolean prints_table = g_strcmp0 (table, "-") == 0;
  gboolean prints_marks = !as_json && !prints_table;
  g_auto (MsCliProgress) progress = { 0 };
  g_autoptr (GPtrArray) marks = NULL;
  g_autoptr (GError) cause = NULL;
  g_autofree char *summary = NULL, *left_out = NULL;

  if (table != NULL && !prints_table && !check_table (table, error))
    return MS_EXIT_ERROR;
  start_progress (&progress, !prints_marks);
  marks = ms_marks_run (request, &left_out, prints_marks ? ms_cli_print_mark : NULL, NULL,
                        &progress.monitor, &cause);
  if (marks == NULL)
    return refuse (cause, error);
  if (table != NULL && !save_table (marks, table, &progress.monitor, error))
    return MS_EXIT_ERROR;
  ms_cli_progress_clear (&progress);

  summary = ms_marks_summarize (marks);
  if (as_json)
    print_json (ms_marks_to_json (marks));
  if (prints_marks)
    g_print ("\n%s\n", summary);
  if (prints_marks && left_out != NULL)
    {
      g_autofree char *printable = ms_sentences_make_printable (left_out);

      g_print ("%s\n", printable);
    }
  return ms_marks_count_accepted (marks) == marks->len ? MS_EXIT_OK : MS_EXIT_NO;
}

static gboolean
check_options (const MsJudgeRequest *request, const char *table, gboolean as_json, GError **error)
{
  if (request->program == NULL)
    return ms_error_invalid (error, _ ("Name a program to test. See --help."));
  if (request->expected.accepts_any && request->expected.orientation != MS_ORIENTATION_NONE)
    return ms_error_invalid (error, _ ("--any accepts every orientation, so leave out --orient."));
  if (as_json && g_strcmp0 (table, "-") == 0)
    return ms_error_invalid (error, _ ("--json takes standard output, so give -o a file."));
  return table == NULL || g_file_test (request->program, G_FILE_TEST_IS_DIR) ||
         ms_error_invalid (error, _ ("-o writes the marks of a whole folder, so name a folder."));
}

MsExitCode
ms_cli_test (MsCliParser *parser, GError **error)
{
  g_auto (GStrv) rest = ms_cli_take_rest (parser);
  g_autoptr (GArray) orders = NULL;
  MsJudgeRequest request = { .arguments = (const char *const *) rest };
  const char *orders_text = NULL;
  const char *seconds_text = NULL;
  const char *table = NULL;
  int contest = MS_WORDING_NOIP;
  int orientation = MS_ORIENTATION_NONE;
  gboolean as_json = FALSE;
  MsExitCode code;

  ms_cli_add_choice (parser, "contest", &contest, ms_contest_get_id,
                     _ ("Whose orders, limits and wording to use"));
  ms_cli_add_flag (parser, "any", &request.expected.accepts_any,
                   _ ("Accept any normal magic square, in any spacing"));
  ms_cli_add_choice (parser, "orient", &orientation, ms_orientation_get_id,
                     _ ("Expect the square rotated or mirrored"));
  ms_cli_add_text (parser, "orders", &orders_text, _ ("LIST"),
                   _ ("Test only these orders, such as 3,5,31..39"));
  ms_cli_add_text (parser, "time-limit", &seconds_text, _ ("SECONDS"),
                   _ ("Give each run this much processor time, and not the contest's"));
  ms_cli_add_flag (parser, "unconfined", &request.is_unconfined,
                   _ ("Let the program reach your files and the network"));
  ms_cli_add_flag (parser, "json", &as_json, _ ("Write the report as JSON"));
  ms_cli_add_text (parser, "output", &table, _ ("FILE"),
                   _ ("Write a folder's marks to this .csv, .tsv or .xlsx file"));
  ms_cli_set_letter (parser, 'o');
  if (!ms_cli_parse (parser, &code, error))
    return code;

  /* A program whose name starts with a dash comes after a "--" of its own. */
  request.program = ms_cli_get_operand (parser);
  if (request.program == NULL && rest[0] != NULL)
    {
      request.program = rest[0];
      request.arguments += g_strcmp0 (rest[1], "--") == 0 ? 2 : 1;
    }
  request.expected.contest = contest;
  request.expected.orientation = orientation;
  if (!check_options (&request, table, as_json, error))
    return MS_EXIT_ERROR;
  if (seconds_text != NULL && !ms_cli_parse_time_limit (seconds_text, &request.time_limit, error))
    return MS_EXIT_ERROR;
  if (orders_text != NULL && (orders = ms_contest_parse_orders (orders_text, error)) == NULL)
    {
      g_prefix_error (error, "--orders: ");
      return MS_EXIT_ERROR;
    }

  request.orders = orders;
  return g_file_test (request.program, G_FILE_TEST_IS_DIR)
             ? test_folder (&request, table, as_json, error)
             : test_program (&request, as_json, error);
}
