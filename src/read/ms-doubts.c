/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-doubts.h"

#include <glib/gi18n.h>

/* Whole numbers under a thousand beside "1.234" look like a sheet that groups its digits. */
static gboolean
has_numbers_beyond_doubt (MsSheet *sheet)
{
  gsize numbers = 0;

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      const MsRow *row = &g_array_index (sheet->rows, MsRow, i);

      for (int j = 0; row->count > 1 && row->words == 0 && j < row->count; j++)
        numbers += ms_cell_store_get (sheet->cells, row->start + j).numerator != MS_BLANK;
    }
  return numbers > sheet->doubts->len;
}

static void
note_assumption (MsSheet *sheet)
{
  MsDoubt first = g_array_index (sheet->doubts, MsDoubt, 0);
  gint64 value = ms_cell_store_get (sheet->cells, first.index).numerator;
  MsNumberText written, whole;

  ms_numeral_format ((MsNumeral){ value, 1000, FALSE }, &written);
  ms_number_format (value, 1, &whole);
  if (first.is_comma)
    ms_sheet_add_note (sheet,
                       _ ("Line %d: “%s” is ambiguous, and was read as %s. If the comma marks "
                          "decimals, write a point instead."),
                       sheet->doubt_line, g_strdelimit (written.text, ".", ','), whole.text);
  else if (sheet->has_semicolons || has_numbers_beyond_doubt (sheet))
    ms_sheet_add_note (sheet,
                       _ ("Line %d: “%s” is ambiguous, and was read as a decimal. If it means %s, "
                          "leave the point out."),
                       sheet->doubt_line, written.text, whole.text);
}

void
ms_doubts_settle (MsSheet *sheet)
{
  if (sheet->doubts->len > 0 && sheet->decimal_mark == 0)
    note_assumption (sheet);

  for (guint i = 0; i < sheet->doubts->len; i++)
    {
      MsDoubt doubt = g_array_index (sheet->doubts, MsDoubt, i);
      gint64 value = ms_cell_store_get (sheet->cells, doubt.index).numerator;

      if (doubt.is_comma == (sheet->decimal_mark == ','))
        ms_cell_store_set (sheet->cells, doubt.index,
                           value % 1000 == 0 ? MS_NUMERAL_WHOLE (value / 1000)
                                             : (MsNumeral){ value, 1000, FALSE });
    }
}
