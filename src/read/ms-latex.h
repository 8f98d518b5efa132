/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-transcript.h"

/* TRUE for a line of a LaTeX matrix or table. */
gboolean ms_latex_claim (const char *text);

gboolean ms_latex_read (MsTranscript *transcript, const char *text, GError **error);
