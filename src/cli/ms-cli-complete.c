/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "complete": squares with blanks in, their completions out. */

#include <glib/gi18n.h>

#include "cli/ms-cli-input.h"
#include "cli/ms-cli-output.h"
#include "cli/ms-cli-progress.h"
#include "cli/ms-cli-rules.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "export/ms-export.h"
#include "export/ms-series.h"
#include "solve/completion/ms-completion.h"

#define DEFAULT_SECONDS "10"

typedef struct
{
  MsCliInput *input;
  MsCliOutput output;
  const char *numbers_text;
  const char *sum_text;
  const char *requirements_text;
  const char *seconds_text;
  gint64 seed;
  gboolean counts;
  gboolean lists;
  gboolean up_to_symmetry;
  gboolean explains;
  MsCliRules rules;

  MsCompletionRequest request; /* less its square */
  MsNumeral sum;
} Options;

/* What --all needs while it writes. */
typedef struct
{
  MsSeries *series;
  gboolean has_advised;
  GError *error;
} Listing;

static const MsExitCode exit_codes[] = {
  [MS_ANSWER_YES] = MS_EXIT_OK,
  [MS_ANSWER_NO] = MS_EXIT_NO,
  [MS_ANSWER_UNKNOWN] = MS_EXIT_GAVE_UP,
};

static void
add_options (Options *self, MsCliParser *parser)
{
  g_autofree char *ids = ms_choice_list (ms_requirement_get_id);
  g_autofree char *require_help =
      g_strdup_printf (_ ("Ask for more, with commas between: %s"), ids);

  ms_cli_add_text (parser, "numbers", &self->numbers_text, _ ("LIST"),
                   _ ("Use these numbers: 2..10, or 2,4,...,18, or a list"));
  ms_cli_add_text (parser, "sum", &self->sum_text, "S", _ ("Make every line add up to this"));
  ms_cli_add_text (parser, "require", &self->requirements_text, _ ("LIST"), require_help);
  ms_cli_rules_add_options (&self->rules, parser);
  ms_cli_add_flag (parser, "count", &self->counts, _ ("Count the completions"));
  ms_cli_add_flag (parser, "all", &self->lists, _ ("Write every completion"));
  ms_cli_add_flag (parser, "up-to-symmetry", &self->up_to_symmetry,
                   _ ("Take rotated and mirrored completions as one"));
  ms_cli_add_flag (parser, "explain", &self->explains,
                   _ ("Show the steps, if a pupil could reason them out"));
  ms_cli_add_seed (parser, &self->seed);
  ms_cli_add_text (parser, "time-limit", &self->seconds_text, _ ("SECONDS"),
                   _ ("Give up after this long, and not after 10 seconds"));
  ms_cli_output_add_options (&self->output, parser);
}

static gboolean
check_options (Options *self, GError **error)
{
  if (self->counts + self->lists + self->explains > 1)
    return ms_error_invalid (error, _ ("Choose one of --count, --all and --explain."));
  if (self->up_to_symmetry && !self->counts && !self->lists)
    return ms_error_invalid (error, _ ("--up-to-symmetry goes with --count or --all."));
  if (self->counts && (self->output.path != NULL || self->output.format >= 0))
    return ms_error_invalid (error,
                             _ ("--count writes no square, so it takes neither -o nor --format."));
  if (self->lists && ms_cli_output_get_format (&self->output)->is_image)
    return ms_error_invalid (error, _ ("--all needs a text format, or a workbook."));

  if (!ms_cli_output_check_options (&self->output, error) ||
      !ms_cli_parse_sum (self->sum_text, &self->sum, error))
    return FALSE;
  if (self->requirements_text != NULL &&
      !ms_requirements_parse (self->requirements_text, &self->request.requirements, error))
    {
      g_prefix_error (error, "--require: ");
      return FALSE;
    }
  self->request.sum = self->sum_text != NULL ? &self->sum : NULL;
  self->request.rules = ms_cli_rules_get (&self->rules);
  self->request.seed = self->seed;
  return ms_cli_parse_time_limit (self->seconds_text, &self->request.time_limit, error);
}

static MsCompletionRequest
get_request (const Options *self, int index, const MsStatement *statement)
{
  MsCompletionRequest request = self->request;

  request.square = ms_collection_get_square (self->input->squares, index);
  request.statement = statement;
  return request;
}

/* A square that has no completion decides; failing that, one that was given up on. */
static MsExitCode
conclude (const Options *self, int index, const MsCompletion *result, MsExitCode so_far)
{
  for (guint i = 0; i < result->report->len; i++)
    ms_cli_input_note (self->input, index, result->report->pdata[i]);
  return so_far == MS_EXIT_NO || result->exists == MS_ANSWER_YES ? so_far
                                                                 : exit_codes[result->exists];
}

static gboolean
on_listed (MsSquare *found, gpointer user_data)
{
  Listing *listing = user_data;

  if (!listing->has_advised)
    {
      MsExport export = listing->series->export;
      g_autofree char *note = NULL;

      /* All completions have the same numbers. */
      export.square = found;
      note = ms_export_get_note (&export);
      listing->has_advised = note != NULL;
      if (note != NULL)
        ms_cli_note (note);
    }
  return ms_series_add_square (listing->series, found, &listing->error);
}

static MsExitCode
write_all (gconstpointer data, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  const Options *self = data;
  g_auto (MsSeries) series = { ms_cli_output_describe (&self->output, NULL), stream, monitor };
  Listing listing = { &series };
  MsExitCode code = MS_EXIT_OK;

  for (int i = 0; i < ms_collection_get_length (self->input->squares); i++)
    {
      g_autoptr (MsStatement) statement = ms_statement_read (self->input->squares, i);
      MsCompletionRequest request = get_request (self, i, statement);
      g_autoptr (MsCompletion) result =
          ms_completion_list (&request, self->up_to_symmetry, on_listed, &listing, monitor, error);

      if (result == NULL)
        {
          g_clear_error (&listing.error);
          ms_cli_input_label_error (self->input, i, error);
          return MS_EXIT_ERROR;
        }
      if (listing.error != NULL)
        {
          g_propagate_error (error, listing.error);
          return MS_EXIT_ERROR;
        }
      code = conclude (self, i, result, code);
    }
  return ms_series_finish (&series, error) ? code : MS_EXIT_ERROR;
}

static MsExitCode
list_all (const Options *self, GError **error)
{
  /* The list has no captions, and no square stays in its place. */
  MsExport first = ms_cli_output_describe (&self->output, NULL);

  first.square = ms_collection_get_square (self->input->squares, 0);
  if (!ms_cli_output_check_input (&self->output, &first, error))
    return MS_EXIT_ERROR;
  return ms_cli_output_write (&self->output, 0, write_all, self, error);
}

static MsCompletion *
solve (const Options *self, int index, GError **error)
{
  g_autoptr (MsStatement) statement = ms_statement_read (self->input->squares, index);
  MsCompletionRequest request = get_request (self, index, statement);
  g_auto (MsCliProgress) progress = { 0 };

  ms_cli_progress_init (&progress, _ ("Searching…"));
  if (self->counts)
    return ms_completion_list (&request, self->up_to_symmetry, NULL, NULL, &progress.monitor,
                               error);
  return ms_completion_find (&request, &progress.monitor, error);
}

static void
print_steps (const MsCompletion *result)
{
  GStrv steps = result->steps != NULL ? result->steps : result->sum_steps;

  for (int i = 0; steps[i] != NULL; i++)
    g_print ("%d. %s\n%s", i + 1, steps[i], steps[i + 1] == NULL ? "\n" : "");
  if (result->steps == NULL)
    ms_cli_note (_ ("The rest takes a search or a free choice, so there are no steps for it."));
}

/* Among several, a count that is not known still takes its line, and steps get a heading. */
static void
print_result (const Options *self, int index, const MsCompletion *result)
{
  gboolean is_alone = ms_collection_get_length (self->input->squares) == 1;

  if (self->counts && result->exists != MS_ANSWER_UNKNOWN)
    g_print ("%" G_GINT64_FORMAT "\n", result->count);
  else if (self->counts && !is_alone)
    g_print ("?\n");

  if (result->sum_steps != NULL && self->explains)
    {
      g_autofree char *heading = ms_cli_input_label (self->input, index, "");

      if (!is_alone)
        g_print ("%s\n", g_strchomp (heading));
      print_steps (result);
    }
}

static MsExitCode
complete_each (const Options *self, GError **error)
{
  const MsCollection *squares = self->input->squares;
  g_autoptr (MsCollection) completed = ms_collection_new (ms_collection_get_title (squares));
  MsExitCode code = MS_EXIT_OK;

  for (int i = 0; i < ms_collection_get_length (squares); i++)
    {
      g_autoptr (MsCompletion) result = solve (self, i, error);

      if (result == NULL)
        {
          ms_cli_input_label_error (self->input, i, error);
          return MS_EXIT_ERROR;
        }
      code = conclude (self, i, result, code);
      print_result (self, i, result);
      if (!ms_cli_flush (error))
        return MS_EXIT_ERROR;
      if (result->square != NULL)
        ms_collection_add (completed, result->square, ms_collection_get_caption (squares, i));
    }

  /* A file gets all of them or none. */
  if (ms_collection_get_length (completed) == 0 ||
      (code != MS_EXIT_OK && !ms_cli_output_is_standard (&self->output)))
    return code;
  return ms_cli_output_write_squares (&self->output, completed, error) == MS_EXIT_OK
             ? code
             : MS_EXIT_ERROR;
}

MsExitCode
ms_cli_complete (MsCliParser *parser, GError **error)
{
  g_auto (MsCliInput) input = { 0 };
  Options self = { .input = &input, .seconds_text = DEFAULT_SECONDS };
  g_autoptr (MsNumbers) numbers = NULL;
  MsExitCode code;

  ms_cli_input_add_options (&input, parser);
  add_options (&self, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!check_options (&self, error) || !ms_cli_parse_numbers (self.numbers_text, &numbers, error) ||
      !ms_cli_input_read (&input, parser, error))
    return MS_EXIT_ERROR;

  ms_cli_input_print_notes (&input);
  self.request.numbers = numbers;
  self.output.input = &input.opened;
  code = self.lists ? list_all (&self, error) : complete_each (&self, error);
  if (code == MS_EXIT_NO || code == MS_EXIT_GAVE_UP)
    ms_cli_output_note_unwritten (&self.output);
  return code;
}
