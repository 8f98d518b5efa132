/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "convert": a file in, the same squares out. */

#include <glib/gi18n.h>

#include "cli/ms-cli-input.h"
#include "cli/ms-cli-output.h"
#include "cli/ms-cli.h"
#include "core/ms-orientation.h"

static MsCollection *
orient (const MsCollection *squares, MsOrientation orientation)
{
  MsCollection *oriented = ms_collection_new (ms_collection_get_title (squares));

  for (int i = 0; i < ms_collection_get_length (squares); i++)
    {
      g_autoptr (MsSquare) square =
          ms_orientation_apply (orientation, ms_collection_get_square (squares, i));

      ms_collection_add (oriented, square, ms_collection_get_caption (squares, i));
    }
  return oriented;
}

MsExitCode
ms_cli_convert (MsCliParser *parser, GError **error)
{
  g_auto (MsCliInput) input = { 0 };
  g_autoptr (MsCollection) squares = NULL;
  int orientation = MS_ORIENTATION_NONE;
  MsCliOutput output;
  MsExitCode code;

  ms_cli_add_choice (parser, "orient", &orientation, ms_orientation_get_id,
                     _ ("Rotate, mirror or flip it"));
  ms_cli_input_add_options (&input, parser);
  ms_cli_output_add_options (&output, parser);
  ms_cli_add_flag (parser, "captions", &output.with_captions,
                   _ ("Keep the title and the captions, even in text, CSV and TSV"));
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!ms_cli_output_check_options (&output, error) || !ms_cli_input_read (&input, parser, error))
    return MS_EXIT_ERROR;
  output.input = &input.opened;

  ms_cli_input_print_notes (&input);
  squares = orient (input.squares, orientation);
  /* In a file of several, they tell whose square is which. A pipe leads to a program. */
  output.with_captions |=
      ms_collection_get_length (squares) > 1 && !ms_cli_output_is_standard (&output);
  return ms_cli_output_write_squares (&output, squares, error);
}
