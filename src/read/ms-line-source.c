/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-line-source.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

#define CHUNK ((gsize) 128 * 1024)
#define LONGEST_LINE_MEGABYTES 64
#define SNIFFED 4
#define SHORT_LINE 128

struct _MsLineSource
{
  GInputStream *stream;
  const MsMonitor *monitor;
  guint64 size;
  guint64 consumed;
  gboolean sniffed;
  gboolean ended;
  gboolean after_return; /* a line feed now belongs to the previous line */
  int line_number;

  char *buffer;
  gsize capacity;
  gsize start;
  gsize end;
};

MsLineSource *
ms_line_source_new (GInputStream *stream, guint64 size, const MsMonitor *monitor)
{
  MsLineSource *self = g_new0 (MsLineSource, 1);

  self->stream = g_buffered_input_stream_new_sized (stream, SNIFFED);
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (self->stream), FALSE);
  self->monitor = monitor;
  self->size = size;
  self->buffer = g_malloc0 (1 + MS_LINE_PADDING);
  return self;
}

void
ms_line_source_free (MsLineSource *self)
{
  g_object_unref (self->stream);
  g_free (self->buffer);
  g_free (self);
}

/* With no byte order mark, ASCII in UTF-16 shows by its zeros. */
static const char *
detect_utf16 (const guchar *head)
{
  if ((head[0] == 0xFF && head[1] == 0xFE) ||
      (head[0] != 0 && head[1] == 0 && head[2] != 0 && head[3] == 0))
    return "UTF-16LE";
  if ((head[0] == 0xFE && head[1] == 0xFF) ||
      (head[0] == 0 && head[1] != 0 && head[2] == 0 && head[3] != 0))
    return "UTF-16BE";
  return NULL;
}

static gboolean
sniff (MsLineSource *self, GError **error)
{
  g_autoptr (GBufferedInputStream) buffered = g_object_ref (G_BUFFERED_INPUT_STREAM (self->stream));
  g_autoptr (GCharsetConverter) converter = NULL;
  guchar head[SNIFFED] = { 1, 1, 1, 1 };
  gssize count = 1;

  self->sniffed = TRUE;
  while (count > 0 && g_buffered_input_stream_get_available (buffered) < SNIFFED)
    count = g_buffered_input_stream_fill (buffered, -1, ms_monitor_get_cancellable (self->monitor),
                                          error);
  if (count < 0)
    return FALSE;

  g_buffered_input_stream_peek (buffered, head, 0, SNIFFED);
  if (memcmp (head, "PK\3\4", SNIFFED) == 0 || memcmp (head, "\xD0\xCF\x11\xE0", SNIFFED) == 0)
    return ms_error_invalid (
        error, _ ("This is a binary file, perhaps a workbook. Save it as CSV, or copy its cells."));
  if (detect_utf16 (head) == NULL)
    return TRUE;

  converter = g_charset_converter_new ("UTF-8", detect_utf16 (head), error);
  if (converter == NULL)
    return FALSE;
  g_object_unref (self->stream);
  self->stream = g_converter_input_stream_new (G_INPUT_STREAM (buffered), G_CONVERTER (converter));
  self->size /= 2;
  return TRUE;
}

static gboolean
read_more (MsLineSource *self, GError **error)
{
  gsize kept = self->end - self->start;
  g_autoptr (GError) cause = NULL;
  gssize count;

  if (kept > (gsize) LONGEST_LINE_MEGABYTES * 1000 * 1000)
    return ms_error_too_large (error, _ ("Line %d is longer than the limit of %d MB."),
                               self->line_number + 1, LONGEST_LINE_MEGABYTES);
  if (!ms_monitor_report (
          self->monitor,
          self->size > 0 ? MIN ((double) self->consumed / (double) self->size, 1) : 0, error))
    return FALSE;

  if (self->start > 0)
    memmove (self->buffer, self->buffer + self->start, kept);
  if (kept + CHUNK > self->capacity)
    {
      self->capacity = 2 * kept + CHUNK;
      self->buffer = g_realloc (self->buffer, self->capacity + 1 + MS_LINE_PADDING);
    }

  count = g_input_stream_read (self->stream, self->buffer + kept, CHUNK,
                               ms_monitor_get_cancellable (self->monitor), &cause);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    return ms_error_invalid (error, _ ("Line %d: the UTF-16 text is damaged or cut off."),
                             self->line_number + 1);
  if (count < 0)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  self->consumed += count;
  self->ended = count == 0;
  self->start = 0;
  self->end = kept + count;
  memset (self->buffer + self->end, 0, 1 + MS_LINE_PADDING);
  return TRUE;
}

/* Like strcspn() for CR and LF, but several times faster on long lines. */
static gsize
measure_line (const char *text)
{
  gsize length = strnlen (text, SHORT_LINE);
  gsize head = 0;
  const char *end;

  while (head < length && text[head] != '\r' && text[head] != '\n')
    head++;
  if (head < SHORT_LINE)
    return head;

  length = strchrnul (text, '\n') - text;
  end = memchr (text, '\r', length);
  return end != NULL ? (gsize) (end - text) : length;
}

char *
ms_line_source_next (MsLineSource *self, GError **error)
{
  gsize length = 0;
  char *line;

  if (!self->sniffed && !sniff (self, error))
    return NULL;

  while (TRUE)
    {
      if (self->after_return && self->start < self->end)
        {
          self->start += self->buffer[self->start] == '\n';
          self->after_return = FALSE;
        }
      line = self->buffer + self->start;
      length += measure_line (line + length);
      if (self->start + length < self->end || self->ended)
        break;
      if (!read_more (self, error))
        return NULL;
    }

  if (self->start == self->end)
    return NULL;

  self->line_number++;
  if (line[length] == '\0' && self->start + length < self->end)
    {
      ms_line_fail_binary (self->line_number, error);
      return NULL;
    }
  self->after_return = line[length] == '\r';
  self->start = MIN (self->start + length + 1, self->end);
  line[length] = '\0';
  return line;
}

gboolean
ms_line_fail_binary (int line_number, GError **error)
{
  return ms_error_invalid (error, _ ("Line %d has bytes that are not text: this is a binary file."),
                           line_number);
}
