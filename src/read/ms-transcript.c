/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-transcript.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-limits.h"

/* Room for headers and sums around the largest square. */
#define MOST_CELLS ((gsize) (MS_READ_LARGEST_ORDER + 4) * (MS_READ_LARGEST_ORDER + 4))
#define MOST_ROWS 1100000
#define MOST_SKIPPED_MEGABYTES 4
/* So that empty lines count too. */
#define SKIPPED_LINE_COST 16
#define LONGEST_KEPT_WORD 100

MsTranscript *
ms_transcript_new (void)
{
  MsTranscript *self = g_new0 (MsTranscript, 1);

  self->cells = ms_cell_store_new ();
  self->rows = g_array_new (FALSE, FALSE, sizeof (MsRow));
  self->notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->words = g_string_chunk_new (LONGEST_KEPT_WORD);
  self->doubts = g_array_new (FALSE, FALSE, sizeof (MsDoubt));
  return self;
}

void
ms_transcript_free (MsTranscript *self)
{
  g_clear_pointer (&self->cells, ms_cell_store_free);
  g_clear_pointer (&self->notes, g_ptr_array_unref);
  g_array_unref (self->rows);
  g_array_unref (self->doubts);
  g_string_chunk_free (self->words);
  g_free (self);
}

gboolean
ms_transcript_fail_abbreviated (int line, int column, GError **error)
{
  return ms_error_invalid (
      error,
      _ ("Line %d, column %d: the output was abbreviated with “...”, so numbers are missing. Save "
         "the square to a file instead of printing it."),
      line, column);
}

gboolean
ms_transcript_fail_too_large (int line, GError **error)
{
  return ms_error_too_large (
      error, _ ("Line %d: this is past the limit. The largest order that can be read is 10,001."),
      line);
}

static void
add_word (MsTranscript *self, const char *text, gsize length)
{
  MsRow *row = &self->row;

  if (row->words++ == 0)
    {
      row->word = g_string_chunk_insert_len (self->words, text, MIN (length, LONGEST_KEPT_WORD));
      row->word_column = row->count + 1;
      row->has_label = TRUE;
    }
  if (row->count > row->lead)
    row->has_label = FALSE;
}

static void
add_cell (MsTranscript *self, const MsField *field)
{
  MsRow *row = &self->row;

  if (field->doubtful_mark != 0)
    {
      MsDoubt doubt = { ms_cell_store_get_length (self->cells), field->doubtful_mark == ',' };

      if (self->doubts->len == 0)
        self->doubt_line = self->line;
      g_array_append_val (self->doubts, doubt);
    }
  if (field->decimal_mark != 0 && row->words == 0)
    self->decimal_mark = field->decimal_mark;
  if (field->was_binary)
    self->asides |= MS_ASIDE_NOISE;

  if (field->kind != MS_FIELD_EMPTY)
    row->trail = 0;
  else if (row->lead == row->count)
    row->lead++;
  else
    row->trail++;
  row->count++;
  ms_cell_store_append (self->cells, field->numeral);
}

gboolean
ms_transcript_add_field (MsTranscript *self,
                         const MsField *field,
                         const char *text,
                         gsize length,
                         GError **error)
{
  int column = self->row.count + self->row.words + 1;
  g_autofree char *copy = NULL;
  g_autofree char *excerpt = NULL;

  if (self->row.line == 0)
    self->row.line = self->line;
  if (ms_cell_store_get_length (self->cells) > MOST_CELLS)
    return ms_transcript_fail_too_large (self->line, error);

  if (field->kind <= MS_FIELD_NUMBER)
    add_cell (self, field);
  /* A title may have anything in it. */
  else if (field->kind == MS_FIELD_WORD || self->row.words > self->row.count)
    add_word (self, text, length);
  else if (field->kind == MS_FIELD_ELLIPSIS)
    return ms_transcript_fail_abbreviated (self->line, column, error);
  else
    {
      copy = g_strndup (text, length);
      excerpt = ms_error_excerpt (copy);
      if (field->kind == MS_FIELD_ROUNDED)
        return ms_error_invalid (
            error,
            _ ("Line %d, column %d: “%s” was rounded, and its last digits are lost. "
               "Write the numbers out in full."),
            self->line, column, excerpt);
      return ms_error_too_large (error,
                                 _ ("Line %d, column %d: “%s” is too big a number, or has too many "
                                    "digits. A cell holds 64 bits."),
                                 self->line, column, excerpt);
    }
  return TRUE;
}

void
ms_transcript_add_small (MsTranscript *self, const gint32 *values, int count)
{
  self->row.line = self->line;
  self->row.count += count;
  ms_cell_store_append_small (self->cells, values, count);
}

void
ms_transcript_abandon_row (MsTranscript *self)
{
  ms_cell_store_truncate (self->cells, self->row.start);
  self->row = (MsRow){ .start = self->row.start,
                       .after_gap = self->row.after_gap,
                       .starts_block = self->row.starts_block };
}

gboolean
ms_transcript_end_row (MsTranscript *self, GError **error)
{
  MsRow *row = &self->row;
  gboolean is_wide = row->count - row->lead - row->trail > MS_READ_LARGEST_ORDER;

  if (row->count == 0 || (row->words > 0 && row->count == row->lead))
    {
      if (row->words > 0)
        ms_transcript_set_text_aside (self, row->line);
      ms_transcript_abandon_row (self);
      return TRUE;
    }

  /* One wide row may be a flat list. */
  if ((is_wide && self->has_wide_row) || row->start + row->count > MOST_CELLS)
    return ms_transcript_fail_too_large (self->line, error);
  if (self->rows->len >= MOST_ROWS)
    return ms_error_too_large (error, _ ("Line %d: this is past the limit of %d rows."), self->line,
                               MOST_ROWS);

  /* Two rows of one length look like the start of a square. */
  if (self->rows->len == 1 && row->start == (gsize) row->count &&
      row->count <= MS_READ_LARGEST_ORDER)
    ms_cell_store_reserve (self->cells, (gsize) row->count * row->count);

  self->has_wide_row |= is_wide;
  g_array_append_val (self->rows, *row);
  *row = (MsRow){ .start = ms_cell_store_get_length (self->cells) };
  return TRUE;
}

void
ms_transcript_mark_gap (MsTranscript *self)
{
  self->row.after_gap = TRUE;
}

void
ms_transcript_mark_block (MsTranscript *self)
{
  self->row.starts_block = TRUE;
}

void
ms_transcript_set_text_aside (MsTranscript *self, int line)
{
  if (self->text_lines == 0 || line != self->first_text_line)
    self->text_lines++;
  if (self->first_text_line == 0 || line < self->first_text_line)
    self->first_text_line = line;
  ms_transcript_mark_gap (self);
}

gboolean
ms_transcript_count_skipped (MsTranscript *self, gsize bytes, GError **error)
{
  self->skipped_bytes += bytes + SKIPPED_LINE_COST;
  /* A table's rules and a printout's headers grow with its cells. */
  if (self->skipped_bytes <= (gsize) MOST_SKIPPED_MEGABYTES * 1000 * 1000 +
                                 SKIPPED_LINE_COST * ms_cell_store_get_length (self->cells))
    return TRUE;
  return ms_error_too_large (
      error, _ ("Line %d: this is past the limit of %d MB of text that is not numbers."),
      self->line, MOST_SKIPPED_MEGABYTES);
}

void
ms_transcript_add_note (MsTranscript *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->notes, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

GStrv
ms_transcript_take_notes (MsTranscript *self)
{
  if (self->text_lines == 1)
    ms_transcript_add_note (self, _ ("Set aside the title, header or other text on line %d."),
                            self->first_text_line);
  else if (self->text_lines > 1)
    ms_transcript_add_note (
        self, _ ("Set aside titles, headers or other text on %d lines, from line %d."),
        self->text_lines, self->first_text_line);
  if ((self->asides & MS_ASIDE_LABELS) != 0)
    ms_transcript_add_note (self, _ ("Set aside the row or column headers."));
  if ((self->asides & MS_ASIDE_SUMS) != 0)
    ms_transcript_add_note (self, _ ("Set aside the sums that came with the square."));
  if ((self->asides & MS_ASIDE_NOISE) != 0)
    ms_transcript_add_note (self,
                            _ ("Rounded floating-point numbers to the 15 digits that they hold."));

  return (GStrv) g_ptr_array_free (g_steal_pointer (&self->notes), FALSE);
}
