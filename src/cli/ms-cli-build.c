/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The default command: an order in, a square out. */

#include <glib/gi18n.h>

#include "cli/ms-cli-output.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "core/ms-recipe.h"
#include "export/ms-trace.h"

static MsExitCode
write_steps (gconstpointer order, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  return ms_trace_write (*(const int *) order, stream, monitor, error) ? MS_EXIT_OK : MS_EXIT_ERROR;
}

static MsExitCode
write_trace (const MsCliOutput *output, const MsRecipe *recipe, GError **error)
{
  if (!ms_recipe_is_plain (recipe) || output->format >= 0 || output->with_sums)
    {
      ms_error_invalid (
          error, _ ("--trace follows the plain Siamese square, and takes no other option but -o."));
      return MS_EXIT_ERROR;
    }
  if (ms_cli_output_get_format (output) != &ms_format_text)
    {
      ms_error_invalid (error, _ ("--trace writes plain text, so “%s” cannot be its name."),
                        output->path);
      return MS_EXIT_ERROR;
    }
  return ms_cli_output_write (output, ms_trace_measure (recipe->order), write_steps, &recipe->order,
                              error);
}

MsExitCode
ms_cli_build (MsCliParser *parser, GError **error)
{
  MsCliOutput output;
  g_autoptr (MsSquare) square = NULL;
  MsRecipe recipe = MS_RECIPE_SIAMESE (0);
  int method = 0;
  int orientation = MS_ORIENTATION_NONE;
  gboolean trace = FALSE;
  MsExitCode code;

  ms_cli_add_choice (parser, "method", &method, ms_method_get_id, _ ("Build it by this method"));
  ms_cli_add_choice (parser, "orient", &orientation, ms_orientation_get_id,
                     _ ("Turn or mirror it"));
  ms_cli_add_whole (parser, "start", &recipe.sequence.start, -G_MAXINT64, G_MAXINT64, "A",
                    _ ("Begin with this number"));
  ms_cli_add_whole (parser, "increment", &recipe.sequence.increment, -G_MAXINT64, G_MAXINT64, "D",
                    _ ("Add this to get each next number"));
  ms_cli_add_flag (parser, "trace", &trace, _ ("List each step’s number, row, column and rule"));
  ms_cli_output_add_options (&output, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!ms_cli_output_check_options (&output, error) ||
      !ms_cli_get_order (parser, &recipe.order, error))
    return MS_EXIT_ERROR;

  recipe.method = ms_methods[method];
  recipe.orientation = orientation;
  square = ms_recipe_build (&recipe, error);
  if (square == NULL)
    return MS_EXIT_ERROR;
  return trace ? write_trace (&output, &recipe, error)
               : ms_cli_output_write_square (&output, square, NULL, error);
}
