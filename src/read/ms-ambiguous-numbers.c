/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-ambiguous-numbers.h"

#include <glib/gi18n.h>

#define FEWEST_TELLING_ROWS 3
#define TOLERANCE 1e-12

typedef struct
{
  guint32 index : 31;
  guint32 is_comma : 1;
} Doubt;

struct _MsAmbiguousNumbers
{
  GArray *ambiguous;
  int first_line;
  char decimal_mark; /* as the numbers beyond doubt show it, or 0 */
  gboolean has_semicolons;
};

MsAmbiguousNumbers *
ms_ambiguous_numbers_new (void)
{
  MsAmbiguousNumbers *self = g_new0 (MsAmbiguousNumbers, 1);

  self->ambiguous = g_array_new (FALSE, FALSE, sizeof (Doubt));
  return self;
}

void
ms_ambiguous_numbers_free (MsAmbiguousNumbers *self)
{
  g_array_unref (self->ambiguous);
  g_free (self);
}

void
ms_ambiguous_numbers_add (MsAmbiguousNumbers *self,
                          const MsField *field,
                          gsize index,
                          int line,
                          gboolean among_words)
{
  g_return_if_fail (self != NULL);

  Doubt doubt = { index, field->doubtful_mark == ',' };

  if (field->decimal_mark != 0 && !among_words)
    self->decimal_mark = field->decimal_mark;
  if (field->doubtful_mark == 0)
    return;

  if (self->ambiguous->len == 0)
    self->first_line = line;
  g_array_append_val (self->ambiguous, doubt);
}

void
ms_ambiguous_numbers_truncate (MsAmbiguousNumbers *self, gsize index)
{
  g_return_if_fail (self != NULL);

  while (self->ambiguous->len > 0 &&
         g_array_index (self->ambiguous, Doubt, self->ambiguous->len - 1).index >= index)
    g_array_set_size (self->ambiguous, self->ambiguous->len - 1);
}

void
ms_ambiguous_numbers_mark_semicolons (MsAmbiguousNumbers *self)
{
  g_return_if_fail (self != NULL);

  self->has_semicolons = TRUE;
}

static void
note_assumption (MsAmbiguousNumbers *self, MsCellStore *cells, gsize n_numbers, MsNotes *notes)
{
  Doubt first = g_array_index (self->ambiguous, Doubt, 0);
  gint64 value = ms_cell_store_get (cells, first.index).numerator;
  MsNumberText written, whole;

  ms_numeral_format ((MsNumeral){ value, 1000, FALSE }, &written);
  ms_number_format (value, 1, &whole);
  if (first.is_comma)
    ms_notes_add (notes,
                  _ ("Line %d: “%s” is ambiguous, and was read as %s. If the comma marks "
                     "decimals, write a point instead."),
                  self->first_line, g_strdelimit (written.text, ".", ','), whole.text);
  /* Whole numbers beside "1.234" look like a spreadsheet that groups its digits. */
  else if (n_numbers > self->ambiguous->len)
    ms_notes_add (notes,
                  _ ("Line %d: “%s” is ambiguous, and was read as a decimal. If it means %s, "
                     "leave the point out."),
                  self->first_line, written.text, whole.text);
}

/* TRUE if the rows have one sum when @mark is the decimal mark. Doubles are close enough to tell a
 * number from a thousand times it. */
static gboolean
adds_up (const MsAmbiguousNumbers *self, const MsCellStore *cells, const GArray *rows, char mark)
{
  guint next = 0;
  double first = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      MsCellRange row = g_array_index (rows, MsCellRange, i);
      double sum = 0;

      for (gsize index = row.start; index < row.end; index++)
        {
          MsNumeral cell = ms_cell_store_get (cells, index);
          const Doubt *doubts = &g_array_index (self->ambiguous, Doubt, 0);

          while (next + 1 < self->ambiguous->len && doubts[next].index < index)
            next++;
          if (doubts[next].index == index && doubts[next].is_comma == (mark == ','))
            cell = ms_field_read_as_decimal (cell);
          sum += (double) cell.numerator / (double) cell.denominator;
        }
      first = i == 0 ? sum : first;
      if (ABS (sum - first) > TOLERANCE * MAX (ABS (first), 1))
        return FALSE;
    }
  return rows->len >= FEWEST_TELLING_ROWS;
}

void
ms_ambiguous_numbers_settle (MsAmbiguousNumbers *self,
                             MsCellStore *cells,
                             const GArray *rows,
                             gsize n_numbers,
                             MsNotes *notes)
{
  g_return_if_fail (self != NULL && cells != NULL && rows != NULL);

  if (self->ambiguous->len > 0 && self->decimal_mark == 0)
    {
      gboolean with_comma = adds_up (self, cells, rows, ',');

      if (with_comma != adds_up (self, cells, rows, '.'))
        self->decimal_mark = with_comma ? ',' : '.';
      else if (self->has_semicolons)
        self->decimal_mark = ',';
      else
        note_assumption (self, cells, n_numbers, notes);
    }

  for (guint i = 0; i < self->ambiguous->len; i++)
    {
      Doubt doubt = g_array_index (self->ambiguous, Doubt, i);

      if (doubt.is_comma == (self->decimal_mark == ','))
        ms_cell_store_set (cells, doubt.index,
                           ms_field_read_as_decimal (ms_cell_store_get (cells, doubt.index)));
    }
}
