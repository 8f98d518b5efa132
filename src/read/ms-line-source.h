/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* Splits a stream into lines, whatever their ends, and turns UTF-16 into UTF-8. */
typedef struct _MsLineSource MsLineSource;

/* This many bytes after a line's NUL may be read, so that a parser can load whole words. */
#define MS_LINE_PADDING 8

/* @size is the stream's, for progress, or 0 if it is unknown. */
MsLineSource *ms_line_source_new (GInputStream *stream, guint64 size, const MsMonitor *monitor);
void ms_line_source_free (MsLineSource *self);

/* The next line, which lasts until the next call. NULL at the end, or with @error. */
char *ms_line_source_next (MsLineSource *self, GError **error);

gboolean ms_line_fail_binary (int line_number, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsLineSource, ms_line_source_free)
