/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-sheet.h"

/* Cuts decoded text into fields. */

/* A line of a table. It finds the separator, and adds the line to @sheet as a row. */
gboolean ms_split_row (MsSheet *sheet, char *text, GError **error);

/* Items of a list, between commas or spaces. They join the row in the making. */
gboolean ms_split_items (MsSheet *sheet, const char *text, gsize length, GError **error);
