/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-preview.h"

#include "export/ms-export.h"

/* A file is tried out for real up to this size. No picture is larger. */
#define MOST_TEXT_BYTES ((gsize) 2 * 1024 * 1024)
#define MOST_PICTURE_BYTES ((gsize) 64 * 1024 * 1024)
#define MOST_LINES 40
#define LONGEST_LINE 200
#define PICTURE_SIDE 900

/* NULL only on a failure. @is_whole is FALSE if there would be more. */
static GBytes *
write_start (const MsExport *export, gboolean *is_whole, const MsMonitor *monitor, GError **error)
{
  gsize room = export->format->is_image ? MOST_PICTURE_BYTES : MOST_TEXT_BYTES;
  g_autoptr (GOutputStream) stream =
      g_memory_output_stream_new (g_malloc (room), room, NULL, g_free);
  g_autoptr (GError) failure = NULL;

  *is_whole = ms_export_to_stream (export, stream, monitor, &failure);
  if (!*is_whole && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  g_output_stream_close (stream, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static char *
cut_corner (GBytes *bytes, gboolean is_whole)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = g_utf8_make_valid (data, (gssize) size);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", MOST_LINES + 1);
  GString *corner = g_string_new (NULL);
  int count = 0;

  for (; count < MOST_LINES && lines[count] != NULL; count++)
    {
      glong length = g_utf8_strlen (g_strchomp (lines[count]), -1);
      g_autofree char *start = g_utf8_substring (lines[count], 0, MIN (length, LONGEST_LINE));

      g_string_append_printf (corner, "%s%s%s", count > 0 ? "\n" : "", start,
                              length > LONGEST_LINE ? "…" : "");
    }
  if (!is_whole || lines[count] != NULL)
    g_string_append (corner, "\n…");
  return g_string_free (corner, FALSE);
}

MsPreview *
ms_preview_new (const MsExport *export, const MsMonitor *monitor, GError **error)
{
  g_return_val_if_fail (export != NULL, NULL);

  g_autoptr (MsPreview) self = g_new0 (MsPreview, 1);
  g_autoptr (GBytes) bytes = write_start (export, &self->size_is_exact, monitor, error);
  gboolean is_whole = self->size_is_exact;

  if (bytes == NULL)
    return NULL;

  self->size = is_whole ? g_bytes_get_size (bytes) : ms_export_measure (export);
  if (export->format->is_image)
    {
      self->text = g_strdup ("");
      self->picture = ms_image_draw_thumbnail (export, PICTURE_SIDE);
      return g_steal_pointer (&self);
    }

  /* A workbook looks most like columns of text. */
  if (export->format->is_binary)
    {
      MsExport columns = *export;

      columns.format = &ms_format_aligned;
      g_bytes_unref (bytes);
      bytes = write_start (&columns, &is_whole, monitor, error);
      if (bytes == NULL)
        return NULL;
    }
  self->text = cut_corner (bytes, is_whole);
  return g_steal_pointer (&self);
}

void
ms_preview_free (MsPreview *self)
{
  g_free (self->text);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_free (self);
}
