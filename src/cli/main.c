/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#include "cli/ms-cli.h"
#include "core/ms-runtime.h"

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCliParser) parser = NULL;
  MsExitCode code;

  g_set_prgname ("magic-square-cli");
  ms_runtime_init ();
  /* Like any filter, end silently when the reader goes away, whatever the parent had set. */
  (void) signal (SIGPIPE, SIG_DFL);

  parser = ms_cli_parser_new (
      argv, "[N]", _ ("Write a magic square of order N. Without N, read it from standard input."),
      NULL);
  code = ms_cli_build (parser, &error);

  if (error == NULL && (fflush (stdout) != 0 || ferror (stdout)))
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("Could not write to standard output: %s"), g_strerror (errno));
  if (error == NULL)
    return (int) code;

  ms_cli_note (error->message);
  return MS_EXIT_ERROR;
}
