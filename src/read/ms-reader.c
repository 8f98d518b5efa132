/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-reader.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>

#include "read/frame/ms-layout.h"
#include "read/ms-syntax.h"

MsCollection *
ms_read_stream (GInputStream *stream,
                guint64 size,
                int order,
                GStrv *notes,
                const MsMonitor *monitor,
                GError **error)
{
  g_autoptr (MsLineSource) source = ms_line_source_new (stream, size, monitor);
  g_autoptr (MsTables) tables = ms_tables_new ();
  MsCollection *squares;

  g_return_val_if_fail (order >= 0 && order <= MS_READ_LARGEST_ORDER, NULL);

  if (!ms_syntax_parse (source, tables, monitor, error) || !ms_tables_finish (tables, error))
    return NULL;

  squares = ms_layout_find_squares (tables, order, ms_monitor_get_cancellable (monitor), error);
  if (squares != NULL)
    ms_collection_set_extras (squares, ms_notes_get_extras (ms_tables_get_notes (tables)));
  if (squares != NULL && notes != NULL)
    *notes = ms_notes_to_strv (ms_tables_get_notes (tables));
  return squares;
}

gboolean
ms_read_asks_for_order (const char *sentences)
{
  return strstr (sentences, ms_notes_get_order_advice ()) != NULL;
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
ms_read_file (GFile *file, int order, GStrv *notes, const MsMonitor *monitor, GError **error)
{
  GCancellable *cancellable = ms_monitor_get_cancellable (monitor);
  g_autoptr (GInputStream) special = open_special (file, cancellable);
  g_autoptr (GFileInputStream) stream = NULL;
  g_autoptr (GFileInfo) info = NULL;

  if (special != NULL)
    return ms_read_stream (special, 0, order, notes, monitor, error);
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
      order, notes, monitor, error);
}

MsCollection *
ms_read_bytes (GBytes *bytes, int order, GStrv *notes, const MsMonitor *monitor, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return ms_read_stream (stream, g_bytes_get_size (bytes), order, notes, monitor, error);
}
