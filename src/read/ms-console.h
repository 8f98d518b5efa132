/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-transcript.h"

/* Knows what Octave, MATLAB and R print around the numbers. */
typedef struct
{
  gboolean rows_are_numbered; /* as in R's data frames */
} MsConsole;

/* Moves @text past what is only such decoration, and sets it to NULL if that is the whole line.
 * Fails where the decoration says that numbers were left out or rounded. */
gboolean ms_console_strip (MsConsole *self, MsTranscript *transcript, char **text, GError **error);
