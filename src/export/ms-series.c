/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-series.h"

#include <glib/gi18n.h>

static gboolean
write_text (MsSeries *self, const char *text, GError **error)
{
  return text == NULL ||
         g_output_stream_write_all (self->stream, text, strlen (text), NULL,
                                    ms_monitor_get_cancellable (self->monitor), error);
}

/* Writes what goes before the next item. */
static gboolean
separate (MsSeries *self, GError **error)
{
  const MsFormat *format = self->export.format;

  if (self->has_begun)
    return write_text (self, format->list_marks[1] != NULL ? format->list_marks[1] : "\n", error);

  self->has_begun = TRUE;
  return write_text (self, format->preamble, error) &&
         write_text (self, format->list_marks[0], error);
}

gboolean
ms_series_add_square (MsSeries *self, MsSquare *square, GError **error)
{
  MsMonitor quiet = { ms_monitor_get_cancellable (self->monitor) };

  self->export.square = square;
  return ms_monitor_report (self->monitor, 0, error) && separate (self, error) &&
         self->export.format->write (&self->export, self->stream, &quiet, error);
}

static gboolean
add_text (MsSeries *self, const char *text, GError **error)
{
  g_autofree char *paragraph = NULL;

  if (self->export.format->make_paragraph == NULL)
    return TRUE;
  paragraph = self->export.format->make_paragraph (text);
  return separate (self, error) && write_text (self, paragraph, error);
}

gboolean
ms_series_finish (MsSeries *self, GError **error)
{
  return (self->has_begun || separate (self, error)) &&
         write_text (self, self->export.format->list_marks[2], error);
}

static gboolean
add_exercises (MsSeries *self, const MsWorksheet *worksheet, gboolean answers, GError **error)
{
  for (int i = 0; i < ms_collection_get_length (worksheet->puzzles); i++)
    {
      g_autofree char *caption =
          answers ? ms_worksheet_name_puzzle (i) : ms_worksheet_describe_puzzle (worksheet, i);

      if (!add_text (self, caption, error) ||
          !ms_series_add_square (
              self, ms_collection_get_square (answers ? worksheet->answers : worksheet->puzzles, i),
              error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ms_series_write_worksheet (MsSeries *self, const MsWorksheet *worksheet, GError **error)
{
  if (!add_text (self, ms_collection_get_title (worksheet->puzzles), error) ||
      !add_text (self, worksheet->rules, error) || !add_exercises (self, worksheet, FALSE, error))
    return FALSE;
  if (worksheet->with_answers &&
      (!add_text (self, _ ("Answers"), error) || !add_exercises (self, worksheet, TRUE, error)))
    return FALSE;
  return ms_series_finish (self, error);
}
