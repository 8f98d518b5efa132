/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-reader.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>

#include "core/ms-sentences.h"
#include "read/frame/ms-layout.h"
#include "read/ms-syntax.h"

/* Whatever else a refusal says, its cause may be a character that was lost. */
static void
advise_encoding (GError *error, int damaged_line)
{
  g_autofree char *cause = error->message;
  g_autofree char *advice =
      g_strdup_printf (_ ("Line %d is in another encoding: save it as UTF-8."), damaged_line);

  error->message = ms_sentences_join (cause, advice);
}

MsCollection *
ms_read_stream (GInputStream *stream,
                guint64 size,
                MsReadHints hints,
                GStrv *notes,
                const MsMonitor *monitor,
                GError **error)
{
  g_autoptr (MsLineSource) source = NULL;
  g_autoptr (MsTables) tables = NULL;
  MsCollection *squares = NULL;
  GError *cause = NULL;
  MsNotes *own_notes;
  int damaged_line;

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);
  g_return_val_if_fail (hints.order >= 0 && hints.order <= MS_READ_LARGEST_ORDER, NULL);

  source = ms_line_source_new (stream, size, monitor);
  tables = ms_tables_new ();
  if (ms_syntax_parse (source, tables, monitor, &cause) &&
      ms_tables_finish (tables, hints.read_as, &cause))
    squares = ms_layout_find_squares (tables, hints, ms_monitor_get_cancellable (monitor), &cause);

  damaged_line = ms_line_source_get_damaged_line (source);
  if (squares == NULL)
    {
      if (damaged_line > 0 && cause->domain != G_IO_ERROR)
        advise_encoding (cause, damaged_line);
      g_propagate_error (error, cause);
      return NULL;
    }

  own_notes = ms_tables_get_notes (tables);
  ms_notes_add_extras (own_notes, ms_line_source_get_extras (source));
  ms_collection_set_extras (squares, ms_notes_get_extras (own_notes));
  ms_collection_set_punctuation (squares, ms_tables_get_punctuation (tables));
  ms_collection_set_order_in_doubt (squares, ms_notes_doubt_order (own_notes));
  if (notes != NULL)
    *notes = ms_notes_to_strv (own_notes);
  return squares;
}

/* g_file_read() waits for a pipe's writer, and its stream for bytes, where nothing can cancel them.
 * This opens at once, and the stream polls. NULL for other files, and if it cannot be opened. */
static GInputStream *
open_special (GFile *file, GCancellable *cancellable)
{
  int fd = -1;

  if (g_file_is_native (file) &&
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_SPECIAL)
    fd = open (g_file_peek_path (file), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  return fd >= 0 ? g_unix_input_stream_new (fd, TRUE) : NULL;
}

MsCollection *
ms_read_file (GFile *file,
              MsReadHints hints,
              GStrv *notes,
              const MsMonitor *monitor,
              GError **error)
{
  GCancellable *cancellable = ms_monitor_get_cancellable (monitor);
  g_autoptr (GInputStream) special = NULL;
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  special = open_special (file, cancellable);
  if (special != NULL)
    return ms_read_stream (special, 0, hints, notes, monitor, error);
  /* For a local file, g_file_read() would not notice. */
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  stream = g_file_read (file, cancellable, error);
  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, cancellable, NULL);
  return ms_read_stream (
      G_INPUT_STREAM (stream),
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0,
      hints, notes, monitor, error);
}

MsCollection *
ms_read_bytes (GBytes *bytes,
               MsReadHints hints,
               GStrv *notes,
               const MsMonitor *monitor,
               GError **error)
{
  g_autoptr (GInputStream) stream = NULL;

  g_return_val_if_fail (bytes != NULL, NULL);

  stream = g_memory_input_stream_new_from_bytes (bytes);
  return ms_read_stream (stream, g_bytes_get_size (bytes), hints, notes, monitor, error);
}
