/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ms-cli-parser.h"
#include "core/ms-collection.h"

/* What every command that reads a square has. */
typedef struct
{
  gint64 order;
  MsCollection *squares;
  MsSquare *square; /* the first of them */
  GStrv notes;
} MsCliInput;

/* Adds --order. */
void ms_cli_input_add_options (MsCliInput *self, MsCliParser *parser);

/* Reads the file that the operand names, or else standard input. */
gboolean ms_cli_input_read (MsCliInput *self, MsCliParser *parser, GError **error);
gboolean ms_cli_input_read_path (MsCliInput *self, const char *path, GError **error);

/* On standard error. */
void ms_cli_input_print_notes (const MsCliInput *self);

void ms_cli_input_clear (MsCliInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsCliInput, ms_cli_input_clear)
