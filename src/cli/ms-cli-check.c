/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "check": a file in, a verdict on each of its squares out. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "check/ms-report-json.h"
#include "check/ms-report.h"
#include "cli/ms-cli-input.h"
#include "cli/ms-cli-rules.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "solve/completion/ms-statement.h"

/* g_print() flushes at every call. */
#define BATCH_BYTES 65536

typedef struct
{
  MsDemands asked;
  MsRules *stated; /* for each square, by the words around it */
} Demands;

/* A method's square is one of sums, whatever the words say. */
static MsDemands
get_demands (const Demands *all, int index)
{
  MsDemands demands = all->asked;

  if (demands.against == NULL)
    demands.rules |= all->stated[index];
  return demands;
}

static MsExitCode
report_in_full (MsSquare *square,
                MsDemands demands,
                const char *const *notes,
                gboolean as_json,
                GError **error)
{
  g_autoptr (MsVerdict) verdict =
      ms_verdict_new_with_rules (square, demands.against, demands.rules, NULL, error);
  g_autofree char *report = NULL;

  if (verdict == NULL)
    return MS_EXIT_ERROR;

  report = (as_json ? ms_report_to_json : ms_report_to_text) (verdict, notes);
  /* JSON is UTF-8 in any locale. */
  if (as_json)
    (void) fputs (report, stdout);
  else
    g_print ("%s", report);
  return ms_verdict_passes (verdict, demands.must_be_normal) ? MS_EXIT_OK : MS_EXIT_NO;
}

/* Here and below, a square of an order that the method does not take fails, and the rest go on. */
static MsExitCode
list_as_json (const MsCliInput *input, const Demands *demands)
{
  static const char *const no_notes[] = { NULL };
  gboolean all_pass = TRUE;

  for (int i = 0; i < ms_collection_get_length (input->squares); i++)
    {
      MsSquare *square = ms_collection_get_square (input->squares, i);
      const char *const *notes = i == 0 ? (const char *const *) input->notes : no_notes;
      g_autoptr (GError) error = NULL;

      all_pass &=
          report_in_full (square, get_demands (demands, i), notes, TRUE, &error) == MS_EXIT_OK;
      if (error != NULL)
        {
          ms_cli_input_note (input, i, error->message);
          report_in_full (square, (MsDemands){ 0 }, notes, TRUE, NULL);
        }
    }
  return all_pass ? MS_EXIT_OK : MS_EXIT_NO;
}

static MsExitCode
list_as_text (const MsCliInput *input, const Demands *demands)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int count = ms_collection_get_length (input->squares);
  int passed = 0;
  int with_repeats = 0;

  for (int i = 0; i < count; i++)
    {
      g_autoptr (GError) error = NULL;
      MsDemands own = get_demands (demands, i);
      gboolean passes;
      MsGrade grade;
      g_autofree char *summary = ms_report_get_summary (
          ms_collection_get_square (input->squares, i), &own, &passes, &grade, NULL, &error);
      g_autofree char *line =
          ms_cli_input_label (input, i, summary != NULL ? summary : error->message);

      passed += passes;
      with_repeats += passes && grade == MS_GRADE_NEAR_MISS;
      g_string_append_c (g_string_append (text, line), '\n');
      if (text->len >= BATCH_BYTES)
        {
          g_print ("%s", text->str);
          g_string_truncate (text, 0);
        }
    }

  g_string_append_printf (
      text, ngettext ("%d of %d squares passes.", "%d of %d squares pass.", passed), passed, count);
  if (with_repeats > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("In %d of those, numbers repeat."),
                            with_repeats);
  g_print ("%s\n", text->str);
  ms_cli_input_print_notes (input);
  return passed == count ? MS_EXIT_OK : MS_EXIT_NO;
}

MsExitCode
ms_cli_check (MsCliParser *parser, GError **error)
{
  g_auto (MsCliInput) input = { 0 };
  g_autofree MsRules *stated = NULL;
  Demands demands = { 0 };
  MsCliRules rules = { 0 };
  gboolean as_json = FALSE;
  int against = -1;
  MsExitCode code;

  ms_cli_add_flag (parser, "normal", &demands.asked.must_be_normal,
                   _ ("Succeed only if it also has each of 1 to N² once"));
  ms_cli_add_choice (parser, "against", &against, ms_method_get_id,
                     _ ("Compare it with the square of this method"));
  ms_cli_rules_add_options (&rules, parser);
  ms_cli_add_flag (parser, "json", &as_json, _ ("Write the report as JSON"));
  ms_cli_input_add_options (&input, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (against >= 0 && rules.multiplies)
    {
      ms_error_invalid (error, _ ("--against does not go with --products."));
      return MS_EXIT_ERROR;
    }
  if (!ms_cli_input_read (&input, parser, error))
    return MS_EXIT_ERROR;

  demands.stated = stated = ms_statement_list_rules (input.squares);
  demands.asked.rules = ms_cli_rules_get (&rules);
  demands.asked.against = against >= 0 ? ms_methods[against] : NULL;
  if (ms_collection_get_length (input.squares) > 1)
    return (as_json ? list_as_json : list_as_text) (&input, &demands);
  return report_in_full (ms_collection_get_square (input.squares, 0), get_demands (&demands, 0),
                         (const char *const *) input.notes, as_json, error);
}
