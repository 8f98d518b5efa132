/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/xlsx/ms-zip-writer.h"

#include <archive.h>
#include <archive_entry.h>

#define BLOCK_SIZE 65536

struct _MsZipWriter
{
  struct archive *archive;
  GOutputStream *stream; /* NULL once abandoned */
  GCancellable *cancellable;
  GString *pending;
  GError *error;
};

/* It never fails, since libarchive does not free all of an archive that has. */
static la_ssize_t
write_block (struct archive *archive, void *user_data, const void *block, size_t size)
{
  MsZipWriter *self = user_data;

  if (self->stream != NULL && self->error == NULL)
    g_output_stream_write_all (self->stream, block, size, NULL, self->cancellable, &self->error);
  return (la_ssize_t) size;
}

static void
keep_error (MsZipWriter *self, la_ssize_t result)
{
  const char *message = archive_error_string (self->archive);

  if (result < ARCHIVE_OK && self->error == NULL)
    g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_FAILED,
                         message != NULL ? message : g_strerror (archive_errno (self->archive)));
}

MsZipWriter *
ms_zip_writer_new (GOutputStream *stream, GCancellable *cancellable)
{
  MsZipWriter *self = g_new (MsZipWriter, 1);

  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream), NULL);

  *self = (MsZipWriter){ archive_write_new (), stream, cancellable, g_string_new (NULL) };
  archive_write_set_format_zip (self->archive);
  archive_write_set_options (self->archive, "!zip64,compression-level=1");
  archive_write_set_bytes_per_block (self->archive, BLOCK_SIZE);
  archive_write_set_bytes_in_last_block (self->archive, 1);
  keep_error (self, archive_write_open (self->archive, self, NULL, write_block, NULL));
  return self;
}

void
ms_zip_writer_free (MsZipWriter *self)
{
  self->stream = NULL;
  archive_write_free (self->archive);
  g_string_free (self->pending, TRUE);
  g_clear_error (&self->error);
  g_free (self);
}

static void
flush (MsZipWriter *self)
{
  if (self->pending->len > 0 && self->error == NULL)
    keep_error (self, archive_write_data (self->archive, self->pending->str, self->pending->len));
  g_string_truncate (self->pending, 0);
}

void
ms_zip_writer_begin_part (MsZipWriter *self, const char *path)
{
  struct archive_entry *entry = archive_entry_new ();

  flush (self);
  archive_entry_set_pathname (entry, path);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  keep_error (self, archive_write_header (self->archive, entry));
  archive_entry_free (entry);
}

void
ms_zip_writer_append (MsZipWriter *self, const char *text)
{
  g_string_append (self->pending, text);
  if (self->pending->len >= BLOCK_SIZE)
    flush (self);
}

void
ms_zip_writer_printf (MsZipWriter *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ms_zip_writer_append (self, text);
}

gboolean
ms_zip_writer_check (const MsZipWriter *self, GError **error)
{
  if (self->error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return self->error == NULL;
}

gboolean
ms_zip_writer_finish (MsZipWriter *self, GError **error)
{
  flush (self);
  keep_error (self, archive_write_close (self->archive));
  return ms_zip_writer_check (self, error);
}
