/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A name over a few words about it, for a row of a list. */
GtkWidget *ms_caption_row_new (const char *name, const char *caption);

void ms_caption_row_set (GtkWidget *row, const char *name, const char *caption);

/* Has it cut long texts short instead of asking for room. */
void ms_caption_row_let_shrink (GtkWidget *row);
