/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "check": a file in, a verdict out. */

#include <glib/gi18n.h>
#include <stdio.h>

#include "check/ms-report-json.h"
#include "check/ms-report.h"
#include "cli/ms-cli-input.h"
#include "cli/ms-cli.h"

MsExitCode
ms_cli_check (MsCliParser *parser, GError **error)
{
  g_auto (MsCliInput) input = { 0 };
  g_autoptr (MsVerdict) verdict = NULL;
  g_autofree char *report = NULL;
  gboolean must_be_normal = FALSE;
  gboolean as_json = FALSE;
  int against = -1;
  MsExitCode code;

  ms_cli_add_flag (parser, "normal", &must_be_normal,
                   _ ("Succeed only if it also has each of 1 to N² once"));
  ms_cli_add_choice (parser, "against", &against, ms_method_get_id,
                     _ ("Compare it with the square of this method"));
  ms_cli_add_flag (parser, "json", &as_json, _ ("Write the report as JSON"));
  ms_cli_input_add_options (&input, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!ms_cli_input_read (&input, parser, error))
    return MS_EXIT_ERROR;

  verdict = ms_verdict_new (input.square, against >= 0 ? ms_methods[against] : NULL, NULL, error);
  if (verdict == NULL)
    return MS_EXIT_ERROR;

  report = (as_json ? ms_report_to_json : ms_report_to_text) (verdict,
                                                              (const char *const *) input.notes);
  /* JSON is UTF-8 in any locale. */
  if (as_json)
    (void) fputs (report, stdout);
  else
    g_print ("%s", report);

  return ms_verdict_passes (verdict, must_be_normal) ? MS_EXIT_OK : MS_EXIT_NO;
}
