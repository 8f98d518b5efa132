/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "convert": a file in, the same square out. */

#include <glib/gi18n.h>

#include "cli/ms-cli-input.h"
#include "cli/ms-cli-output.h"
#include "cli/ms-cli.h"
#include "core/ms-orientation.h"

MsExitCode
ms_cli_convert (MsCliParser *parser, GError **error)
{
  g_auto (MsCliInput) input = { 0 };
  g_autoptr (MsSquare) square = NULL;
  int orientation = MS_ORIENTATION_NONE;
  MsCliOutput output;
  MsExitCode code;

  ms_cli_add_choice (parser, "orient", &orientation, ms_orientation_get_id,
                     _ ("Turn or mirror it"));
  ms_cli_input_add_options (&input, parser);
  ms_cli_output_add_options (&output, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!ms_cli_input_read (&input, parser, error))
    return MS_EXIT_ERROR;

  ms_cli_input_print_notes (&input);
  square = ms_orientation_apply (orientation, input.square);
  return ms_cli_output_write_square (&output, square, NULL, error);
}
