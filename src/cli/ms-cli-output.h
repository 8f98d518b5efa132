/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ms-cli-parser.h"
#include "export/ms-format.h"

/* The options of every command that writes a square. */
typedef struct
{
  int format; /* in ms_formats, or -1 */
  const char *path;
  gboolean with_sums;
  gboolean with_colours;
} MsCliOutput;

typedef gboolean (*MsCliWriteFunc) (gconstpointer data,
                                    GOutputStream *stream,
                                    const MsMonitor *monitor,
                                    GError **error);

/* Adds --format, --sums, --colours and -o. */
void ms_cli_output_add_options (MsCliOutput *self, MsCliParser *parser);

/* What --format names, or else what the extension of -o stands for. */
const MsFormat *ms_cli_output_get_format (const MsCliOutput *self);

/* Has @write fill the destination with about @size bytes: safely, and with progress. */
gboolean ms_cli_output_write (const MsCliOutput *self,
                              guint64 size,
                              MsCliWriteFunc write,
                              gconstpointer data,
                              GError **error);

/* @worksheet is NULL, or is written in the square's place. */
gboolean ms_cli_output_write_square (const MsCliOutput *self,
                                     MsSquare *square,
                                     MsWorksheet *worksheet,
                                     GError **error);
