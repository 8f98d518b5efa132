/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-doubts.h"

#include <glib/gi18n.h>

/* Whole numbers under a thousand beside "1.234" look like a spreadsheet that groups its digits. */
static gboolean
has_numbers_beyond_doubt (MsTranscript *transcript)
{
  gsize numbers = 0;

  for (guint i = 0; i < transcript->rows->len; i++)
    {
      const MsRow *row = &g_array_index (transcript->rows, MsRow, i);

      for (int j = 0; row->count > 1 && row->words == 0 && j < row->count; j++)
        numbers += ms_cell_store_get (transcript->cells, row->start + j).numerator != MS_BLANK;
    }
  return numbers > transcript->doubts->len;
}

static void
note_assumption (MsTranscript *transcript)
{
  MsDoubt first = g_array_index (transcript->doubts, MsDoubt, 0);
  gint64 value = ms_cell_store_get (transcript->cells, first.index).numerator;
  MsNumberText written, whole;

  ms_numeral_format ((MsNumeral){ value, 1000, FALSE }, &written);
  ms_number_format (value, 1, &whole);
  if (first.is_comma)
    ms_transcript_add_note (transcript,
                            _ ("Line %d: “%s” is ambiguous, and was read as %s. If the comma marks "
                               "decimals, write a point instead."),
                            transcript->doubt_line, g_strdelimit (written.text, ".", ','),
                            whole.text);
  else if (transcript->has_semicolons || has_numbers_beyond_doubt (transcript))
    ms_transcript_add_note (
        transcript,
        _ ("Line %d: “%s” is ambiguous, and was read as a decimal. If it means %s, "
           "leave the point out."),
        transcript->doubt_line, written.text, whole.text);
}

void
ms_doubts_settle (MsTranscript *transcript)
{
  if (transcript->doubts->len > 0 && transcript->decimal_mark == 0)
    note_assumption (transcript);

  for (guint i = 0; i < transcript->doubts->len; i++)
    {
      MsDoubt doubt = g_array_index (transcript->doubts, MsDoubt, i);
      gint64 value = ms_cell_store_get (transcript->cells, doubt.index).numerator;

      if (doubt.is_comma == (transcript->decimal_mark == ','))
        ms_cell_store_set (transcript->cells, doubt.index,
                           value % 1000 == 0 ? MS_NUMERAL_WHOLE (value / 1000)
                                             : (MsNumeral){ value, 1000, FALSE });
    }
}
