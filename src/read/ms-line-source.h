/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "core/ms-monitor.h"

/* Splits a stream into lines, whatever their ends, and turns UTF-16 that has a byte order mark
 * into UTF-8. */
typedef struct _MsLineSource MsLineSource;

/* This many bytes after a line's NUL may be read, so that a parser can load whole words. */
#define MS_LINE_PADDING 32

/* @size is the stream's, for progress, or 0 if it is unknown. */
MsLineSource *ms_line_source_new (GInputStream *stream, guint64 size, const MsMonitor *monitor);
void ms_line_source_free (MsLineSource *self);

/* The first 32 kB, with a NUL after them. Call this before anything else is read. */
const char *ms_line_source_peek (MsLineSource *self, gsize *length, GError **error);

/* The whole stream, instead of its lines. */
GBytes *ms_line_source_read_all (MsLineSource *self, GError **error);

/* The next line's bytes, which last until the next call. NULL at the end, or with @error. */
char *ms_line_source_next (MsLineSource *self, GError **error);

/* That line as ms_decode_normalize() leaves it. Fails if it is not text. */
char *ms_line_source_decode (MsLineSource *self, GError **error);

/* The decoded line in UTF-8, with its own digits and punctuation. */
const char *ms_line_source_get_as_written (const MsLineSource *self);

int ms_line_source_get_number (const MsLineSource *self);
gsize ms_line_source_get_length (const MsLineSource *self);

/* The first that was decoded and is not UTF-8, or 0. */
int ms_line_source_get_damaged_line (const MsLineSource *self);

/* What the lines so far have lost on their way. */
MsExtras ms_line_source_get_extras (const MsLineSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsLineSource, ms_line_source_free)
