/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-transcript.h"

/* Cuts decoded text into fields. */

/* A line of a table. It finds the separator, and adds the line to @transcript as a row. */
gboolean ms_split_row (MsTranscript *transcript, char *text, GError **error);

/* Items of a list, between commas or spaces. They join the row in the making. */
gboolean ms_split_items (MsTranscript *transcript, const char *text, gsize length, GError **error);
