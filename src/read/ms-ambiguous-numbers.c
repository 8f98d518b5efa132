/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-ambiguous-numbers.h"

#include <glib/gi18n.h>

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
  gboolean distrusts_points;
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
  while (self->ambiguous->len > 0 &&
         g_array_index (self->ambiguous, Doubt, self->ambiguous->len - 1).index >= index)
    g_array_set_size (self->ambiguous, self->ambiguous->len - 1);
}

void
ms_ambiguous_numbers_distrust_points (MsAmbiguousNumbers *self)
{
  self->distrusts_points = TRUE;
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
  else if (self->distrusts_points || n_numbers > self->ambiguous->len)
    ms_notes_add (notes,
                  _ ("Line %d: “%s” is ambiguous, and was read as a decimal. If it means %s, "
                     "leave the point out."),
                  self->first_line, written.text, whole.text);
}

void
ms_ambiguous_numbers_settle (MsAmbiguousNumbers *self,
                             MsCellStore *cells,
                             gsize n_numbers,
                             MsNotes *notes)
{
  if (self->ambiguous->len > 0 && self->decimal_mark == 0)
    note_assumption (self, cells, n_numbers, notes);

  for (guint i = 0; i < self->ambiguous->len; i++)
    {
      Doubt doubt = g_array_index (self->ambiguous, Doubt, i);

      if (doubt.is_comma == (self->decimal_mark == ','))
        ms_cell_store_set (cells, doubt.index,
                           ms_field_read_as_decimal (ms_cell_store_get (cells, doubt.index)));
    }
}
