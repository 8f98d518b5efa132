/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* A zip file on a stream, one part after another and in constant memory. It keeps the first error,
 * so that callers need not check every call. */
typedef struct _MsZipWriter MsZipWriter;

/* Larger parts need an extension of the format that not every spreadsheet reads. */
#define MS_ZIP_LARGEST_PART G_MAXUINT32

/* Borrows both. */
MsZipWriter *ms_zip_writer_new (GOutputStream *stream, GCancellable *cancellable);
/* Writes nothing more, so an unfinished file cannot pass for a whole one. */
void ms_zip_writer_free (MsZipWriter *self);

void ms_zip_writer_begin_part (MsZipWriter *self, const char *path);
void ms_zip_writer_append (MsZipWriter *self, const char *text);
void ms_zip_writer_printf (MsZipWriter *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* FALSE once a write has failed. */
gboolean ms_zip_writer_check (const MsZipWriter *self, GError **error);
gboolean ms_zip_writer_finish (MsZipWriter *self, GError **error);
