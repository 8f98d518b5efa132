/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "cli/ms-cli-parser.h"
#include "solve/ms-numbers.h"

/* A command adds its options to @parser and runs. The process exits with what it returns. */
MsExitCode ms_cli_build (MsCliParser *parser, GError **error);
MsExitCode ms_cli_check (MsCliParser *parser, GError **error);
MsExitCode ms_cli_convert (MsCliParser *parser, GError **error);

MsExitCode ms_cli_complete (MsCliParser *parser, GError **error);
MsExitCode ms_cli_new (MsCliParser *parser, GError **error);
MsExitCode ms_cli_puzzle (MsCliParser *parser, GError **error);
MsExitCode ms_cli_test (MsCliParser *parser, GError **error);

/* From the operand, or else from standard input. */
gboolean ms_cli_get_order (MsCliParser *parser, int *order, GError **error);

/* Adds --seed, and picks a @seed in case it is not given. */
void ms_cli_add_seed (MsCliParser *parser, gint64 *seed);

/* The value of --numbers. @text may be NULL. */
gboolean ms_cli_parse_numbers (const char *text, MsNumbers **numbers, GError **error);

/* The value of --time-limit. */
gboolean ms_cli_parse_time_limit (const char *text, gint64 *microseconds, GError **error);

/* The value of --sum. If @text is NULL, @sum stays as it is. */
gboolean ms_cli_parse_sum (const char *text, MsNumeral *sum, GError **error);

/* Fails if anything that was printed on standard output did not get there. */
gboolean ms_cli_flush (GError **error);

/* Prints a line on standard error, after the program's name. */
void ms_cli_note (const char *message);

/* The file that an argument names. It is never a URI: "square:5.csv" is a fine file name. */
GFile *ms_cli_file_new (const char *path);
