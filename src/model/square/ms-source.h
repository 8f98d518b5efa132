/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "core/ms-monitor.h"
#include "read/ms-read-hints.h"

/* Where squares are read from: a file, or text that was pasted or dropped. It never changes, so a
 * worker may read it. */
#define MS_TYPE_SOURCE (ms_source_get_type ())
G_DECLARE_FINAL_TYPE (MsSource, ms_source, MS, SOURCE, GObject)

MsSource *ms_source_new_for_file (GFile *file);
MsSource *ms_source_new_for_text (const char *text);

/* Blocks, as ms_read_stream() does. */
MsCollection *ms_source_read (MsSource *self,
                              MsReadHints hints,
                              GStrv *notes,
                              const MsMonitor *monitor,
                              GError **error);

/* NULL for text. */
GFile *ms_source_get_file (MsSource *self);

/* The file's name, or NULL for text. */
char *ms_source_get_name (MsSource *self);

char *ms_file_get_display_name (GFile *file);
