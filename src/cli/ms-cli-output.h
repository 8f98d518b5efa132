/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ms-cli-parser.h"
#include "export/ms-opened-file.h"

/* The options of every command that writes a square. */
typedef struct
{
  int format; /* in ms_formats, or -1 */
  const char *path;
  gboolean with_sums;
  gboolean with_colours;
  int paper;
  gboolean is_landscape;

  /* The command sets these, or leaves them zero. */
  gboolean with_captions;
  char *title;
  const MsOpenedFile *input;
} MsCliOutput;

typedef MsExitCode (*MsCliWriteFunc) (gconstpointer data,
                                      GOutputStream *stream,
                                      const MsMonitor *monitor,
                                      GError **error);

/* Adds --format, --sums, --colours, --paper, --landscape and -o. */
void ms_cli_output_add_options (MsCliOutput *self, MsCliParser *parser);

/* After parsing. Refuses a file's name that promises a format which we do not write. */
gboolean ms_cli_output_check_options (const MsCliOutput *self, GError **error);

/* Refuses to write @export over the input, where that would lose something. */
gboolean
ms_cli_output_check_input (const MsCliOutput *self, const MsExport *export, GError **error);

/* What --format names, or else what the extension of -o stands for. */
const MsFormat *ms_cli_output_get_format (const MsCliOutput *self);

/* The export that the options ask for. It borrows @squares, which are NULL or at least one. */
MsExport ms_cli_output_describe (const MsCliOutput *self, MsCollection *squares);

gboolean ms_cli_output_is_standard (const MsCliOutput *self);

/* Has @write fill the destination with about @size bytes: safely, and with progress. A file
 * changes only if @write returns MS_EXIT_OK; a stream keeps what it has been given. */
MsExitCode ms_cli_output_write (const MsCliOutput *self,
                                guint64 size,
                                MsCliWriteFunc write,
                                gconstpointer data,
                                GError **error);

/* For a command that has no result: says that the file, if one was named, was not written. */
void ms_cli_output_note_unwritten (const MsCliOutput *self);

/* @worksheet is NULL, or is written in the square's place. */
MsExitCode ms_cli_output_write_square (const MsCliOutput *self,
                                       MsSquare *square,
                                       MsWorksheet *worksheet,
                                       GError **error);

MsExitCode
ms_cli_output_write_squares (const MsCliOutput *self, MsCollection *squares, GError **error);
