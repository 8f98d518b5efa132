/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ms-cli-parser.h"
#include "export/ms-opened-file.h"

/* What every command that reads squares has. */
typedef struct
{
  gint64 order;
  int read_as; /* an MsReadAs */
  MsCollection *squares;
  GStrv notes;
  MsOpenedFile opened;
} MsCliInput;

/* Adds --order and --read-as. */
void ms_cli_input_add_options (MsCliInput *self, MsCliParser *parser);

/* Reads the file that the operand names, or else standard input. */
gboolean ms_cli_input_read (MsCliInput *self, MsCliParser *parser, GError **error);
gboolean ms_cli_input_read_path (MsCliInput *self, const char *path, GError **error);

/* "Square 3: @text", or just @text if there is only one square. */
char *ms_cli_input_label (const MsCliInput *self, int index, const char *text);
void ms_cli_input_label_error (const MsCliInput *self, int index, GError **error);

/* On standard error. */
void ms_cli_input_note (const MsCliInput *self, int index, const char *text);
void ms_cli_input_print_notes (const MsCliInput *self);

void ms_cli_input_clear (MsCliInput *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsCliInput, ms_cli_input_clear)
