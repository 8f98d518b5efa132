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

static gboolean
add_square (MsSeries *self, MsSquare *square, GError **error)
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

  if (text == NULL || self->export.format->make_paragraph == NULL)
    return TRUE;
  paragraph = self->export.format->make_paragraph (text);
  return separate (self, error) && write_text (self, paragraph, error);
}

gboolean
ms_series_add (MsSeries *self, const MsCollection *squares, GError **error)
{
  if (!add_text (self, ms_collection_get_title (squares), error))
    return FALSE;

  for (int i = 0; i < ms_collection_get_length (squares); i++)
    if (!add_text (self, ms_collection_get_caption (squares, i), error) ||
        !add_square (self, ms_collection_get_square (squares, i), error))
      return FALSE;
  return TRUE;
}

gboolean
ms_series_finish (MsSeries *self, GError **error)
{
  return (self->has_begun || separate (self, error)) &&
         write_text (self, self->export.format->list_marks[2], error);
}

gboolean
ms_series_write_worksheet (MsSeries *self, const MsWorksheet *worksheet, GError **error)
{
  g_autoptr (MsCollection) puzzles = ms_collection_new (NULL);
  g_autoptr (MsCollection) answers = ms_collection_new (_ ("Answers"));

  /* A page sets a puzzle's name above its caption; running text has one line for both. */
  for (int i = 0; i < ms_collection_get_length (worksheet->puzzles); i++)
    {
      g_autofree char *description = ms_worksheet_describe_puzzle (worksheet, i);
      g_autofree char *name = ms_worksheet_name_puzzle (i);

      ms_collection_add (puzzles, ms_collection_get_square (worksheet->puzzles, i), description);
      ms_collection_add (answers, ms_collection_get_square (worksheet->answers, i), name);
    }

  return add_text (self, ms_collection_get_title (worksheet->puzzles), error) &&
         add_text (self, worksheet->rules, error) && ms_series_add (self, puzzles, error) &&
         (!worksheet->with_answers || ms_series_add (self, answers, error)) &&
         ms_series_finish (self, error);
}
