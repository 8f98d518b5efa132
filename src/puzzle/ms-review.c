/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-review.h"

/* With more blanks than this, a line is held only against the least and the most it could get. */
#define MOST_COMBINED_BLANKS 4
#define FOREIGN (MS_BLANK + 1)

struct _MsReview
{
  int order;
  gint64 sum;
  gint64 *cells;
  GArray *left; /* ascending */
  GArray *overused;
};

MsReview *
ms_review_new (const MsSquare *square, const MsNumbers *numbers, gint64 sum)
{
  g_return_val_if_fail (square != NULL && numbers != NULL, NULL);

  MsReview *self = g_new (MsReview, 1);
  int order = ms_square_get_order (square);

  *self =
      (MsReview){ order, sum, g_new (gint64, (gsize) order * order),
                  g_array_copy (numbers->numerators), g_array_new (FALSE, FALSE, sizeof (gint64)) };
  for (int i = 0; i < order * order; i++)
    {
      MsNumeral numeral = ms_square_get_numeral (square, i / order, i % order);
      gint64 *cell = &self->cells[i];
      guint index;

      if (numeral.numerator == MS_BLANK)
        *cell = MS_BLANK;
      else if (!ms_numeral_rescale (numeral, numbers->denominator, cell) ||
               !ms_numbers_find (numbers, *cell, &index))
        *cell = FOREIGN;
      else if (g_array_binary_search (self->left, cell, ms_number_compare, &index))
        g_array_remove_index (self->left, index);
      else
        g_array_append_vals (self->overused, cell, 1);
    }
  g_array_sort (self->overused, ms_number_compare);
  return self;
}

void
ms_review_free (MsReview *self)
{
  g_free (self->cells);
  g_array_unref (self->left);
  g_array_unref (self->overused);
  g_free (self);
}

MsFault
ms_review_get_fault (const MsReview *self, MsCell cell)
{
  g_return_val_if_fail (self != NULL, MS_FAULT_NONE);

  gint64 value = self->cells[cell.row * self->order + cell.column];

  if (value == FOREIGN)
    return MS_FAULT_FOREIGN;
  return g_array_binary_search (self->overused, &value, ms_number_compare, NULL) ? MS_FAULT_REPEATED
                                                                                 : MS_FAULT_NONE;
}

/* Whether @count of the @length ascending @numbers may add up to @sum. */
static gboolean
may_make (const gint64 *numbers, int length, int count, gint64 sum)
{
  gint64 least = 0;
  gint64 most = 0;

  if (count > length)
    return FALSE;
  for (int i = 0; i < count; i++)
    {
      least += numbers[i];
      most += numbers[length - 1 - i];
    }
  if (sum < least || sum > most)
    return FALSE;
  if (count == 0 || count > MOST_COMBINED_BLANKS)
    return TRUE;

  for (int i = 0; i < length; i++)
    if (may_make (numbers + i + 1, length - i - 1, count - 1, sum - numbers[i]))
      return TRUE;
  return FALSE;
}

gboolean
ms_review_is_hopeless (const MsReview *self, MsLine line)
{
  g_return_val_if_fail (self != NULL, FALSE);

  int blanks = 0;
  gint64 lack = self->sum;

  for (int i = 0; i < self->order; i++)
    {
      MsCell cell = ms_line_get_cell (line, self->order, i);
      gint64 value = self->cells[cell.row * self->order + cell.column];

      if (value == FOREIGN)
        return TRUE;
      if (value == MS_BLANK)
        blanks++;
      else
        lack -= value;
    }
  return !may_make ((const gint64 *) self->left->data, (int) self->left->len, blanks, lack);
}

int
ms_review_count_left (const MsReview *self, gint64 value)
{
  int count = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->left->len; i++)
    count += g_array_index (self->left, gint64, i) == value;
  return count;
}
