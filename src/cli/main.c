/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <signal.h>

#include "cli/ms-cli.h"
#include "core/ms-runtime.h"

typedef struct
{
  const char *name;
  const char *operands;
  const char *summary;
  MsExitCode (*run) (MsCliParser *parser, GError **error);
} Command;

static const Command default_command = {
  NULL, "[N]", N_ ("Write a magic square of order N. Without N, read it from standard input."),
  ms_cli_build
};

static const Command commands[] = {
  { "check", N_ ("FILE"), N_ ("Say whether a square is magic, and what is wrong if not."),
    ms_cli_check },
  { "convert", N_ ("FILE"), N_ ("Write a square in another format or orientation."),
    ms_cli_convert },
  { "complete", N_ ("FILE"), N_ ("Fill in the blanks of a square so that it is magic."),
    ms_cli_complete },
  { "new", "[N]", N_ ("Make a square with a birthday or a sum, or a famous one."), ms_cli_new },
  { "puzzle", "N", N_ ("Make puzzles with exactly one answer, or a worksheet."), ms_cli_puzzle },
  { "test", N_ ("PROGRAM [-- ARGUMENT…]"),
    N_ ("Run a program for the contest problem at each order, and say what is wrong."),
    ms_cli_test },
};

static const Command *
find_command (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_strcmp0 (name, commands[i].name) == 0)
      return &commands[i];
  return &default_command;
}

static char *
list_commands (void)
{
  GString *list = g_string_new (_ ("Other commands, each with its own --help:"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (list, "\n  %-10s %s", commands[i].name, _ (commands[i].summary));
  return g_string_free (list, FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCliParser) parser = NULL;
  const Command *command = find_command (argc > 1 ? argv[1] : NULL);
  g_autofree char *program = g_strjoin (" ", "magic-square-cli", command->name, NULL);
  g_autofree char *epilogue = NULL;
  MsExitCode code;

  /* For the usage line: a command comes before its options. */
  g_set_prgname (program);
  ms_runtime_init ();
  /* Like any filter, end silently when the reader goes away, whatever the parent had set. */
  (void) signal (SIGPIPE, SIG_DFL);

  if (command == &default_command)
    epilogue = list_commands ();
  parser = ms_cli_parser_new (argv + (command != &default_command), _ (command->operands),
                              _ (command->summary), epilogue);
  code = command->run (parser, &error);
  g_assert ((code == MS_EXIT_ERROR) == (error != NULL));

  if (code != MS_EXIT_ERROR && !ms_cli_flush (&error))
    code = MS_EXIT_ERROR;
  if (code == MS_EXIT_ERROR)
    ms_cli_note (error->message);
  return (int) code;
}
