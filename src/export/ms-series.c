/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-series.h"

#include <glib/gi18n.h>

static MsBook *
get_book (MsSeries *self)
{
  if (self->book == NULL)
    self->book = self->export.format->binding->open (self->stream,
                                                     ms_monitor_get_cancellable (self->monitor));
  return self->book;
}

void
ms_series_clear (MsSeries *self)
{
  if (self->book != NULL)
    self->export.format->binding->free (g_steal_pointer (&self->book));
}

static gboolean
write_text (MsSeries *self, const char *text, GError **error)
{
  const MsBinding *binding = self->export.format->binding;

  if (text != NULL && binding != NULL)
    binding->add_words (get_book (self), text);
  return text == NULL || binding != NULL ||
         g_output_stream_write_all (self->stream, text, strlen (text), NULL,
                                    ms_monitor_get_cancellable (self->monitor), error);
}

/* Writes what goes before the next item. */
static gboolean
separate (MsSeries *self, GError **error)
{
  const MsFormat *format = self->export.format;

  if (format->binding != NULL)
    return TRUE;
  if (self->is_under_caption)
    {
      self->is_under_caption = FALSE;
      return TRUE;
    }
  if (self->has_begun)
    return write_text (self, format->list_marks[1] != NULL ? format->list_marks[1] : "\n", error);

  self->has_begun = TRUE;
  return write_text (self, format->preamble, error) &&
         write_text (self, format->list_marks[0], error);
}

gboolean
ms_series_add_square (MsSeries *self, MsSquare *square, GError **error)
{
  const MsFormat *format = self->export.format;
  MsMonitor quiet = { ms_monitor_get_cancellable (self->monitor) };

  self->export.square = square;
  if (!ms_monitor_report (self->monitor, self->progress, error) || !separate (self, error))
    return FALSE;
  return format->binding != NULL
             ? format->binding->add_square (get_book (self), &self->export, &quiet, error)
             : format->write (&self->export, self->stream, &quiet, error);
}

static gboolean
add_text (MsSeries *self, const char *text, GError **error)
{
  const MsFormat *format = self->export.format;
  g_autofree char *paragraph = NULL;

  if (text != NULL && format->make_paragraph != NULL)
    paragraph = format->make_paragraph (text);
  else if (text != NULL && format->make_caption != NULL && self->export.with_captions)
    paragraph = format->make_caption (text);
  return paragraph == NULL || (separate (self, error) && write_text (self, paragraph, error));
}

static gboolean
add_caption (MsSeries *self, const char *text, GError **error)
{
  if (!add_text (self, text, error))
    return FALSE;
  self->is_under_caption =
      text != NULL && self->export.format->make_caption != NULL && self->export.with_captions;
  return TRUE;
}

gboolean
ms_series_add (MsSeries *self, const MsCollection *squares, GError **error)
{
  if (!add_text (self, ms_collection_get_title (squares), error))
    return FALSE;

  for (int i = 0; i < ms_collection_get_length (squares); i++)
    {
      self->progress = (double) i / ms_collection_get_length (squares);
      self->export.title = (char *) ms_collection_get_caption (squares, i);
      if (!add_caption (self, ms_collection_get_caption (squares, i), error) ||
          !ms_series_add_square (self, ms_collection_get_square (squares, i), error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ms_series_finish (MsSeries *self, GError **error)
{
  if (self->export.format->binding != NULL)
    return self->export.format->binding->finish (get_book (self), error);
  return (self->has_begun || separate (self, error)) &&
         write_text (self, self->export.format->list_marks[2], error);
}

/* Each part can be handed out alone, so each says what sheet it is of. */
static gboolean
add_heading (MsSeries *self, const MsWorksheet *sheet, gboolean is_key, GError **error)
{
  const MsFormat *format = self->export.format;
  gboolean starts_page = is_key && sheet->parts == MS_WORKSHEET_BOTH;
  const char *tag = is_key ? _ ("Answers") : ms_worksheet_get_level (sheet);
  g_autofree char *title = format->make_paragraph (sheet->title);
  g_autofree char *name = ms_worksheet_name (sheet);

  return separate (self, error) &&
         write_text (self, starts_page ? format->page_break : NULL, error) &&
         write_text (self, format->heading_marks[0], error) && write_text (self, title, error) &&
         write_text (self, format->heading_marks[1], error) && add_text (self, tag, error) &&
         add_text (self, name, error);
}

static gboolean
add_instructions (MsSeries *self, const MsWorksheet *sheet, GError **error)
{
  g_autofree char *fields = g_strdup_printf ("%s %s %s %s", _ ("Name:"), "________________________",
                                             _ ("Date:"), "____________");
  g_autofree char *rules = ms_worksheet_get_rules (sheet, FALSE);

  return add_text (self, fields, error) && add_text (self, rules, error);
}

static gboolean
add_part (MsSeries *self, const MsWorksheet *sheet, gboolean is_key, GError **error)
{
  gboolean is_for_people = self->export.format->make_paragraph != NULL;
  gboolean with_sums = self->export.with_sums;

  /* What a line's givens add up to is for the pupil to work out, unless the sums are live. */
  self->export.with_sums &= is_key || !is_for_people || self->export.format->binding != NULL;
  if (is_for_people && (!add_heading (self, sheet, is_key, error) ||
                        (!is_key && !add_instructions (self, sheet, error))))
    return FALSE;

  for (int i = 0; i < ms_worksheet_get_length (sheet); i++)
    {
      const MsWorksheetItem *item = ms_worksheet_get_item (sheet, i);
      g_autofree char *caption = is_key ? ms_worksheet_describe_answer (sheet, i)
                                        : ms_worksheet_describe_puzzle (sheet, i);

      if (!add_text (self, caption, error) ||
          !ms_series_add_square (self, is_key ? item->answer : item->puzzle, error))
        return FALSE;
    }
  self->export.with_sums = with_sums;
  return TRUE;
}

gboolean
ms_series_write_worksheet (MsSeries *self, const MsWorksheet *worksheet, GError **error)
{
  return (worksheet->parts == MS_WORKSHEET_KEY || add_part (self, worksheet, FALSE, error)) &&
         (worksheet->parts == MS_WORKSHEET_PUZZLES || add_part (self, worksheet, TRUE, error)) &&
         ms_series_finish (self, error);
}
