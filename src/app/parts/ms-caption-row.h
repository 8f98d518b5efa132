/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* A name over a few words about it, for a row of a list. */
GtkWidget *ms_caption_row_new (const char *name, const char *caption);
