/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-tables.h"

/* The fast way through a large file: small whole numbers, eight digits at a time. The text comes
 * from an MsLineSource, with its padding, and the numbers join the row in the making. */

/* Takes numbers for as long as each has @separator after it, and returns the rest. */
const char *ms_plain_row_read_items (MsTables *tables, const char *text, char separator);

/* Takes all of @line, or else none of it and returns FALSE. */
gboolean ms_plain_row_read (MsTables *tables, const char *line, char separator);
