/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-reader.h"

#include <fcntl.h>
#include <gio/gunixinputstream.h>

#include "read/ms-brackets.h"
#include "read/ms-console.h"
#include "read/ms-decoding.h"
#include "read/ms-doubts.h"
#include "read/ms-html.h"
#include "read/ms-latex.h"
#include "read/ms-layout.h"
#include "read/ms-line-source.h"
#include "read/ms-plain-row.h"
#include "read/ms-splitter.h"

/* "____" under a title, and not the blank of a square of order 1. */
#define SHORTEST_UNDERLINE 4

typedef struct
{
  MsTranscript *transcript;
  MsConsole console;
  MsBrackets brackets;
  MsHtml html;
} Reader;

/* "#N/A" and "#DIV/0!" are cells, and bad ones. */
static gboolean
is_spreadsheet_error (const char *text)
{
  gsize length = 1 + strspn (text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");

  return g_str_has_prefix (text, "#N/A") ||
         (*text == '#' && length > 1 && (text[length] == '!' || text[length] == '?'));
}

/* Cuts at "#", "%" or "//" after a space, and says whether there was such a comment. */
static gboolean
cut_comment (char *text)
{
  for (char *mark = strpbrk (text, "#%/"); mark != NULL; mark = strpbrk (mark + 1, "#%/"))
    if ((mark == text || mark[-1] == ' ') && (*mark != '/' || mark[1] == '/') &&
        !is_spreadsheet_error (mark))
      {
        *mark = '\0';
        return TRUE;
      }
  return FALSE;
}

/* A table's horizontal line, or a fence around code. */
static gboolean
is_rule (const char *text)
{
  if (text[strspn (text, "-=+|:~*` ")] == '\0')
    return strpbrk (text, "-=~*`") != NULL;
  return text[strspn (text, "_")] == '\0' && strlen (text) >= SHORTEST_UNDERLINE;
}

static gboolean
read_text (Reader *reader, char *text, GError **error)
{
  MsTranscript *transcript = reader->transcript;

  if (ms_html_claim (&reader->html, text))
    return ms_html_read (&reader->html, transcript, text, error);

  if ((reader->brackets.depth == 0 || strchr (text, '"') == NULL) && cut_comment (text))
    ms_transcript_set_text_aside (transcript, transcript->line);
  if (reader->brackets.depth == 0 && !ms_console_strip (&reader->console, transcript, &text, error))
    return FALSE;
  if (text == NULL || is_rule (text))
    return TRUE;

  if (reader->brackets.depth == 0 && ms_latex_claim (text))
    return ms_latex_read (transcript, text, error);
  if (ms_brackets_claim (&reader->brackets, text))
    return ms_brackets_read (&reader->brackets, transcript, text, error);
  if (text[strspn (text, " \v")] != '\0')
    return ms_split_row (transcript, text, error);

  ms_transcript_mark_gap (transcript);
  return TRUE;
}

static gboolean
read_line (Reader *reader, const char *line, GError **error)
{
  MsTranscript *transcript = reader->transcript;
  gboolean in_plain_text =
      reader->brackets.depth == 0 && !reader->html.active && !reader->console.rows_are_numbered;
  gsize cells_before = ms_cell_store_get_length (transcript->cells);
  g_autofree char *text = NULL;

  transcript->line++;
  if (in_plain_text && ms_plain_row_read (transcript, line))
    return ms_transcript_end_row (transcript, error);

  text = ms_line_decode (line);
  if (text == NULL)
    return ms_line_fail_binary (transcript->line, error);
  return read_text (reader, text, error) &&
         (ms_cell_store_get_length (transcript->cells) > cells_before ||
          ms_transcript_count_skipped (transcript, strlen (line), error));
}

static gboolean
fill_transcript (MsTranscript *transcript, MsLineSource *source, GError **error)
{
  Reader reader = { .transcript = transcript };
  GError *cause = NULL;
  const char *line;

  while ((line = ms_line_source_next (source, &cause)) != NULL && read_line (&reader, line, &cause))
    ;
  if (cause == NULL && ms_html_finish (&reader.html, transcript, &cause))
    ms_brackets_finish (&reader.brackets, transcript, &cause);
  ms_html_clear (&reader.html);

  if (cause == NULL)
    return TRUE;
  g_propagate_error (error, cause);
  return FALSE;
}

MsCollection *
ms_read_stream (GInputStream *stream,
                guint64 size,
                int order,
                GStrv *notes,
                const MsMonitor *monitor,
                GError **error)
{
  g_autoptr (MsLineSource) source = ms_line_source_new (stream, size, monitor);
  g_autoptr (MsTranscript) transcript = ms_transcript_new ();
  g_autoptr (MsSquare) square = NULL;
  MsCollection *collection;

  g_return_val_if_fail (order >= 0 && order <= MS_READ_LARGEST_ORDER, NULL);

  if (!fill_transcript (transcript, source, error))
    return NULL;

  ms_doubts_settle (transcript);
  square = ms_layout_find_square (transcript, order, error);
  if (square == NULL)
    return NULL;

  if (notes != NULL)
    *notes = ms_transcript_take_notes (transcript);
  collection = ms_collection_new (NULL);
  ms_collection_add (collection, square, NULL);
  return collection;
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
