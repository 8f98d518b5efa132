/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-transcript.h"

/* The fast way through a large file. If @line is nothing but small whole numbers with one kind of
 * separator, this adds them to the row in the making. If not, it adds nothing and returns FALSE.
 * @line comes straight from an MsLineSource, with its padding. */
gboolean ms_plain_row_read (MsTranscript *transcript, const char *line);
