/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-export.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "export/ms-safe-file.h"
#include "export/ms-series.h"

void
ms_export_free (MsExport *self)
{
  ms_square_unref (self->square);
  g_clear_pointer (&self->worksheet, ms_worksheet_unref);
  g_free (self->title);
  g_free (self->heading);
  g_clear_pointer (&self->squares, ms_collection_unref);
  g_free (self);
}

int
ms_export_count_squares (const MsExport *self)
{
  return self->squares != NULL ? ms_collection_get_length (self->squares) : 1;
}

MsSquare *
ms_export_get_square (const MsExport *self, int index)
{
  return self->squares != NULL ? ms_collection_get_square (self->squares, index) : self->square;
}

gboolean
ms_export_has_captions (const MsExport *self)
{
  const MsFormat *format = self->format;

  if (self->squares == NULL || !ms_collection_has_words (self->squares))
    return FALSE;
  if (format->make_paragraph == NULL)
    return self->with_captions && format->make_caption != NULL;

  /* The caption of a workbook's only square is most often just the name of its sheet. */
  return ms_export_count_squares (self) > 1 || (self->with_captions && format->binding == NULL);
}

guint64
ms_export_measure (const MsExport *self)
{
  MsExport one = *self;
  guint64 size = 0;

  for (int i = 0; i < ms_export_count_squares (self); i++)
    {
      one.square = ms_export_get_square (self, i);
      size += self->format->measure (&one);
    }
  return size;
}

gboolean
ms_export_check (const MsExport *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->format->is_image && ms_export_count_squares (self) > 1)
    return ms_error_too_large (
        error, _ ("There are %d squares, and an image shows one. Use HTML to print them all."),
        ms_export_count_squares (self));
  return self->format->check == NULL || self->format->check (self, error);
}

MsPagination
ms_export_get_pagination (const MsExport *self)
{
  MsPagination pagination = { { self->square, NULL, self->with_sums, self->with_colours },
                              self->worksheet,
                              self->paper,
                              self->title,
                              self->heading,
                              self->stage.number > 0 ? &self->stage : NULL };

  if (self->paper.width <= 0)
    pagination.paper = ms_paper_nth (ms_paper_get_local (), FALSE);
  /* Nobody asked for these sums, so they must not cost the square its page. */
  if (self->heading != NULL && !ms_pagination_check (&pagination, NULL))
    pagination.drawing.with_sums = FALSE;
  return pagination;
}

/* Without the mark, Excel takes CSV for the system's own encoding. */
static gboolean
needs_byte_order_mark (const MsExport *self)
{
  const char *title;

  if (self->format->group != MS_FORMAT_GROUP_SPREADSHEETS || self->format->is_binary ||
      !ms_export_has_captions (self))
    return FALSE;
  for (int i = 0; i < ms_export_count_squares (self); i++)
    {
      const char *caption = ms_collection_get_caption (self->squares, i);

      if (caption != NULL && !g_str_is_ascii (caption))
        return TRUE;
    }
  title = ms_collection_get_title (self->squares);
  return title != NULL && !g_str_is_ascii (title);
}

static gboolean
write_opening (const MsExport *self,
               GOutputStream *stream,
               const MsMonitor *monitor,
               GError **error)
{
  g_autofree char *advice = self->format->comment_mark != NULL ? ms_export_get_note (self) : NULL;

  if (needs_byte_order_mark (self))
    return g_output_stream_printf (stream, NULL, ms_monitor_get_cancellable (monitor), error,
                                   "\uFEFF");
  return advice == NULL ||
         g_output_stream_printf (stream, NULL, ms_monitor_get_cancellable (monitor), error,
                                 "%s%s\n", self->format->comment_mark, advice);
}

gboolean
ms_export_to_stream (const MsExport *self,
                     GOutputStream *stream,
                     const MsMonitor *monitor,
                     GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MsWorksheet *sheet = self->format->is_image ? NULL : self->worksheet;
  const char *preamble = self->format->preamble;
  g_auto (MsSeries) series = { *self, stream, monitor };

  if (!ms_export_check (self, error) || !write_opening (self, stream, monitor, error))
    return FALSE;
  /* A lone puzzle with no prose around it is a square like any other. */
  if (sheet != NULL &&
      (ms_worksheet_get_length (sheet) > 1 || sheet->parts != MS_WORKSHEET_PUZZLES ||
       self->format->make_paragraph != NULL))
    return ms_series_write_worksheet (&series, sheet, error);
  if (ms_export_count_squares (self) > 1 || ms_export_has_captions (self))
    return ms_series_add (&series, self->squares, error) && ms_series_finish (&series, error);

  return (preamble == NULL ||
          g_output_stream_write_all (stream, preamble, strlen (preamble), NULL,
                                     ms_monitor_get_cancellable (monitor), error)) &&
         self->format->write (self, stream, monitor, error);
}

gboolean
ms_export_to_file (const MsExport *self, GFile *file, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsSafeFile) safe = NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  if (!ms_export_check (self, error))
    return FALSE;

  safe = ms_safe_file_open (file, ms_export_measure (self), ms_monitor_get_cancellable (monitor),
                            error);
  return safe != NULL &&
         ms_export_to_stream (self, ms_safe_file_get_stream (safe), monitor, error) &&
         ms_safe_file_commit (safe, monitor, error);
}

GBytes *
ms_export_to_bytes (const MsExport *self, const MsMonitor *monitor, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();

  g_return_val_if_fail (self != NULL, NULL);

  if (!ms_export_to_stream (self, stream, monitor, error) ||
      !g_output_stream_close (stream, NULL, error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

char *
ms_export_get_note (const MsExport *self)
{
  return self->format->advise != NULL ? self->format->advise (self) : NULL;
}

char *
ms_export_suggest_name (const MsExport *self)
{
  return g_strdup_printf ("magic-square-%s%d.%s", self->worksheet != NULL ? "puzzles-" : "",
                          ms_square_get_order (self->square), self->format->extension);
}
