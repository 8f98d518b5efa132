/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-line-source.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-decoding.h"

#define CHUNK ((gsize) 128 * 1024)
#define LONGEST_LINE_MEGABYTES 64
#define LARGEST_WHOLE_MEGABYTES 512
#define HEAD ((gsize) 32 * 1024)
#define SNIFFED 2
#define SHORT_LINE 128

struct _MsLineSource
{
  GInputStream *stream;
  const MsMonitor *monitor;
  guint64 size;
  guint64 consumed;
  gboolean ended;
  gboolean after_return; /* a line feed now belongs to the previous line */
  int line_number;
  int damaged_line;
  MsExtras extras;

  GString *head;
  char *buffer;
  gsize capacity;
  gsize start;
  gsize end;

  char *line;
  gsize line_length;
  char *as_written; /* the line in UTF-8, if it needed decoding */
  GString *decoded;
};

MsLineSource *
ms_line_source_new (GInputStream *stream, guint64 size, const MsMonitor *monitor)
{
  MsLineSource *self = g_new0 (MsLineSource, 1);

  g_return_val_if_fail (stream != NULL, NULL);

  self->stream = g_buffered_input_stream_new_sized (stream, SNIFFED);
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (self->stream), FALSE);
  self->monitor = monitor;
  self->size = size;
  self->decoded = g_string_new (NULL);
  self->buffer = g_malloc0 (1 + MS_LINE_PADDING);
  return self;
}

void
ms_line_source_free (MsLineSource *self)
{
  g_object_unref (self->stream);
  g_free (self->buffer);
  g_free (self->as_written);
  g_string_free (self->decoded, TRUE);
  if (self->head != NULL)
    g_string_free (self->head, TRUE);
  g_free (self);
}

static const char *
find_marked_encoding (const guchar *head)
{
  if (head[0] == 0xFF && head[1] == 0xFE)
    return "UTF-16LE";
  return head[0] == 0xFE && head[1] == 0xFF ? "UTF-16BE" : NULL;
}

static gboolean
sniff (MsLineSource *self, GError **error)
{
  g_autoptr (GBufferedInputStream) buffered = g_object_ref (G_BUFFERED_INPUT_STREAM (self->stream));
  g_autoptr (GCharsetConverter) converter = NULL;
  guchar head[SNIFFED] = { 0 };
  gssize count = 1;

  while (count > 0 && g_buffered_input_stream_get_available (buffered) < SNIFFED)
    count = g_buffered_input_stream_fill (buffered, -1, ms_monitor_get_cancellable (self->monitor),
                                          error);
  if (count < 0)
    return FALSE;

  g_buffered_input_stream_peek (buffered, head, 0, SNIFFED);
  if (find_marked_encoding (head) == NULL)
    return TRUE;

  converter = g_charset_converter_new ("UTF-8", find_marked_encoding (head), error);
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

const char *
ms_line_source_peek (MsLineSource *self, gsize *length, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->head == NULL)
    {
      if (!sniff (self, error))
        return NULL;
      while (self->end < HEAD && !self->ended)
        if (!read_more (self, error))
          return NULL;
      if (self->end < HEAD && strlen (self->buffer) == self->end &&
          ms_decode_uncomment (self->buffer))
        self->extras |= MS_EXTRA_TEXT;
      self->head = g_string_new_len (self->buffer, MIN (self->end, HEAD));
    }
  *length = self->head->len;
  return self->head->str;
}

GBytes *
ms_line_source_read_all (MsLineSource *self, GError **error)
{
  g_autoptr (GByteArray) all = g_byte_array_new ();

  g_return_val_if_fail (self != NULL, NULL);

  while (self->start < self->end)
    {
      g_byte_array_append (all, (const guint8 *) self->buffer + self->start,
                           self->end - self->start);
      self->start = self->end;
      if (all->len > (gsize) LARGEST_WHOLE_MEGABYTES * 1000 * 1000)
        {
          ms_error_too_large (error, _ ("This file is past the limit of %d MB."),
                              LARGEST_WHOLE_MEGABYTES);
          return NULL;
        }
      if (!self->ended && !read_more (self, error))
        return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&all));
}

static void
fail_binary (const MsLineSource *self, GError **error)
{
  ms_error_invalid (
      error, _ ("Line %d has bytes that are not text. If this is a text file, save it as UTF-8."),
      self->line_number);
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

  g_return_val_if_fail (self != NULL, NULL);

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
      fail_binary (self, error);
      return NULL;
    }
  self->after_return = line[length] == '\r';
  self->start = MIN (self->start + length + 1, self->end);
  line[length] = '\0';
  self->line = line;
  self->line_length = length;
  g_clear_pointer (&self->as_written, g_free);
  return line;
}

/* With no early way out, so that the compiler can take many bytes at a time. */
static gboolean
is_printable (const char *text, gsize length)
{
  guchar strangers = 0;

  for (gsize i = 0; i < length; i++)
    strangers |= ((guchar) (text[i] - ' ') > '~' - ' ') & (text[i] != '\t');
  return strangers == 0;
}

char *
ms_line_source_decode (MsLineSource *self, GError **error)
{
  static const char padding[MS_LINE_PADDING];

  g_return_val_if_fail (self != NULL, NULL);

  if (is_printable (self->line, self->line_length) &&
      (strchr (self->line, '&') == NULL || strchr (self->line, ';') == NULL))
    return self->line;

  self->as_written = ms_decode_line (self->line);
  if (self->as_written == NULL)
    {
      fail_binary (self, error);
      return NULL;
    }
  if (self->damaged_line == 0 && !g_utf8_validate (self->line, -1, NULL))
    self->damaged_line = self->line_number;
  if (strchr (self->line, '\x1B') != NULL)
    self->extras |= MS_EXTRA_MARKUP;
  ms_decode_normalize (self->decoded, self->as_written);
  return g_string_append_len (self->decoded, padding, sizeof padding)->str;
}

const char *
ms_line_source_get_as_written (const MsLineSource *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->as_written != NULL ? self->as_written : self->line;
}

int
ms_line_source_get_number (const MsLineSource *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->line_number;
}

gsize
ms_line_source_get_length (const MsLineSource *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->line_length;
}

int
ms_line_source_get_damaged_line (const MsLineSource *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->damaged_line;
}

MsExtras
ms_line_source_get_extras (const MsLineSource *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->extras | (self->damaged_line > 0 ? MS_EXTRA_TEXT : 0);
}
