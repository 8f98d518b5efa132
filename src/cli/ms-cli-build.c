/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The default command: an order in, a square out. */

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/ms-cli-output.h"
#include "cli/ms-cli.h"
#include "core/ms-method.h"
#include "core/ms-order.h"

#define INPUT_LIMIT 4096

/* The first line that is not blank. It does not wait for the end of input, so typing works too. */
static char *
read_order_text (void)
{
  GString *line = g_string_new (NULL);

  if (isatty (STDIN_FILENO))
    g_printerr ("N: ");

  for (int i = 0; i < INPUT_LIMIT; i++)
    {
      int character = getchar ();

      if (character == EOF || (character == '\n' && line->len > 0))
        return g_string_free (line, FALSE);
      if (line->len > 0 || !g_ascii_isspace (character))
        g_string_append_c (line, (char) (character != '\0' ? character : '?'));
    }

  /* What was cut off must not pass for a smaller number. */
  g_string_append (line, "…");
  return g_string_free (line, FALSE);
}

MsExitCode
ms_cli_build (char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[N]");
  g_auto (MsCliOutput) output = { 0 };
  g_autofree char *order_text = NULL;
  g_autoptr (MsSquare) square = NULL;
  int order;

  g_option_context_set_summary (
      context, _ ("Write a magic square of order N. Without N, read it from standard input."));
  ms_cli_output_add_options (&output, context);
  if (!ms_cli_parse (context, argv, &order_text, error))
    return MS_EXIT_OK;

  if (order_text == NULL || g_str_equal (order_text, "-"))
    {
      g_free (order_text);
      order_text = read_order_text ();
    }
  if (!ms_order_parse (order_text, &order, error))
    return MS_EXIT_ERROR;

  square = ms_method_build (&ms_method_siamese, order, error);
  if (square == NULL || !ms_cli_output_write_square (&output, square, error))
    return MS_EXIT_ERROR;
  return MS_EXIT_OK;
}
