/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The default command: an order in, a square out. */

#include <glib/gi18n.h>

#include "cli/ms-cli-output.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "core/ms-recipe.h"
#include "export/ms-export.h"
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

static MsExitCode
write_stages (gconstpointer recipe, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  return ms_trace_explain (recipe, stream, monitor, error) ? MS_EXIT_OK : MS_EXIT_ERROR;
}

/* On standard output, wherever the square goes; and only if the square can follow. */
static gboolean
explain (const MsCliOutput *output, const MsRecipe *recipe, MsSquare *square, GError **error)
{
  MsExport export = ms_cli_output_describe (output, NULL);

  export.square = square;
  if (recipe->order > MS_TRACE_LARGEST_EXPLAINED_ORDER)
    return ms_error_too_large (error, _ ("--explain goes up to order %d."),
                               MS_TRACE_LARGEST_EXPLAINED_ORDER);
  if (ms_cli_output_is_standard (output) && (export.format->is_binary || export.format->is_image))
    return ms_error_invalid (
        error, _ ("--explain prints text, so this format needs a file. Name one with -o."));
  return ms_export_check (&export, error) &&
         ms_cli_output_write (&(MsCliOutput){ .format = -1 }, 0, write_stages, recipe, error) ==
             MS_EXIT_OK;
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
  gboolean explains = FALSE;
  MsExitCode code;

  ms_cli_add_choice (parser, "method", &method, ms_method_get_id,
                     _ ("Build it by this method; “any” is Octave’s magic(n)"));
  ms_cli_add_choice (parser, "orient", &orientation, ms_orientation_get_id,
                     _ ("Rotate, mirror or flip it"));
  ms_cli_add_whole (parser, "start", &recipe.sequence.start, -G_MAXINT64, G_MAXINT64, "A",
                    _ ("Start with this number"));
  ms_cli_add_whole (parser, "increment", &recipe.sequence.increment, -G_MAXINT64, G_MAXINT64, "D",
                    _ ("Add this to get each next number"));
  ms_cli_add_flag (parser, "explain", &explains, _ ("Show the method’s steps before the square"));
  ms_cli_add_flag (parser, "trace", &trace, _ ("List each step’s number, row, column and rule"));
  ms_cli_output_add_options (&output, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!ms_cli_output_check_options (&output, error) ||
      !ms_cli_get_order (parser, &recipe.order, error))
    return MS_EXIT_ERROR;
  if (trace && explains)
    {
      ms_error_invalid (error, _ ("Choose one of --explain and --trace."));
      return MS_EXIT_ERROR;
    }

  recipe.method = ms_methods[method];
  recipe.orientation = orientation;
  square = ms_recipe_build (&recipe, error);
  if (!recipe.method->takes (recipe.order) && ms_method_any.takes (recipe.order))
    g_prefix_error (error, "--method: ");
  if (square == NULL || (explains && !explain (&output, &recipe, square, error)))
    return MS_EXIT_ERROR;
  return trace ? write_trace (&output, &recipe, error)
               : ms_cli_output_write_square (&output, square, NULL, error);
}
