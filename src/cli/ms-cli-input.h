/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ms-cli-parser.h"
#include "core/ms-square.h"

/* What every command that reads a square has. */
typedef struct
{
  gint64 order;
  MsSquare *square;
  GStrv notes;
} MsCliInput;

/* Adds --order. */
void ms_cli_input_add_options (MsCliInput *self, MsCliParser *parser);

/* Reads the file that the operand names, or else standard input. */
gboolean ms_cli_input_read (MsCliInput *self, MsCliParser *parser, GError **error);

/* On standard error. */
void ms_cli_input_print_notes (const MsCliInput *self);

void ms_cli_input_clear (MsCliInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsCliInput, ms_cli_input_clear)
