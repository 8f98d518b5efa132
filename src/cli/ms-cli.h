/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

typedef enum
{
  MS_EXIT_OK = 0,
  MS_EXIT_ERROR = 2, /* bad usage, unreadable input or a failed write */
} MsExitCode;

/* A command gets its arguments after argv[0]. If it sets @error, main() prints that and exits with
 * MS_EXIT_ERROR whatever the command returned. */
MsExitCode ms_cli_build (char **argv, GError **error);

/* Parses @argv, adding --help and --version, and gives the one argument that is not an option, or
 * NULL. FALSE means that the command is over: with @error, or after answering one of those two.
 *
 * Declare options that take a value as G_OPTION_ARG_FILENAME. That passes any bytes in any locale,
 * and GOption's own integers would read 010 as 8. */
gboolean ms_cli_parse (GOptionContext *context, char **argv, char **operand, GError **error);

/* Prints a line on standard error, after the program's name. */
void ms_cli_note (const char *message);

/* The file that an argument names. It is never a URI: "square:5.csv" is a fine file name. */
GFile *ms_cli_file_new (const char *path);
