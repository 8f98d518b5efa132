/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-ambiguous-numbers.h"

#define SHORTEST_ROW 3
#define SAMPLED_ROWS 8
#define TOLERANCE 1e-12
/* Beside smaller whole numbers, "1.234" is of their size only as a decimal. */
#define NEAR_A_THOUSAND 100

typedef struct
{
  guint32 index : 31;
  guint32 is_comma : 1;
} Doubt;

struct _MsAmbiguousNumbers
{
  GArray *doubts;
  char decimal_mark; /* as the numbers beyond doubt show it, or 0 */
  gboolean groups_nothing;

  /* Of the rows that were surveyed. */
  gboolean has_doubt[2]; /* about a point, and a comma */
  gint64 smallest_doubt; /* as a whole number */
  gint64 largest_whole;  /* of those beyond doubt */
  /* With a decimal point, and a decimal comma. Doubles are close enough to tell a number from a
   * thousand times it. */
  double sums[2][SAMPLED_ROWS];
  int n_sums;
};

MsAmbiguousNumbers *
ms_ambiguous_numbers_new (void)
{
  MsAmbiguousNumbers *self = g_new0 (MsAmbiguousNumbers, 1);

  self->doubts = g_array_new (FALSE, FALSE, sizeof (Doubt));
  self->smallest_doubt = G_MAXINT64;
  return self;
}

void
ms_ambiguous_numbers_free (MsAmbiguousNumbers *self)
{
  g_return_if_fail (self != NULL);

  g_array_unref (self->doubts);
  g_free (self);
}

void
ms_ambiguous_numbers_add (MsAmbiguousNumbers *self,
                          const MsField *field,
                          gsize index,
                          gboolean among_words)
{
  g_return_if_fail (self != NULL && field != NULL);

  if (field->decimal_mark != 0 && !among_words)
    self->decimal_mark = field->decimal_mark;
  if (field->doubtful_mark != 0)
    g_array_append_vals (self->doubts, &(Doubt){ index, field->doubtful_mark == ',' }, 1);
}

static Doubt
get_doubt (const MsAmbiguousNumbers *self, guint position)
{
  return g_array_index (self->doubts, Doubt, position);
}

/* The position of the first doubt at the cell @index or after it. */
static guint
find_position (const MsAmbiguousNumbers *self, gsize index)
{
  guint low = 0;

  for (guint high = self->doubts->len; low < high;)
    if (get_doubt (self, (low + high) / 2).index < index)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

void
ms_ambiguous_numbers_truncate (MsAmbiguousNumbers *self, gsize index)
{
  g_return_if_fail (self != NULL);

  g_array_set_size (self->doubts, find_position (self, index));
}

void
ms_ambiguous_numbers_rule_out_grouping (MsAmbiguousNumbers *self)
{
  g_return_if_fail (self != NULL);

  self->groups_nothing = TRUE;
}

void
ms_ambiguous_numbers_survey (MsAmbiguousNumbers *self,
                             const MsCellStore *cells,
                             MsCellRange row,
                             gboolean has_words,
                             gboolean has_blanks)
{
  double sums[2] = { 0 };
  int n_numbers = 0;
  gboolean is_telling;
  guint next, end;

  g_return_if_fail (self != NULL && cells != NULL);

  if (self->doubts->len == 0)
    return;
  next = find_position (self, row.start);
  end = find_position (self, row.end);
  /* A title's number says nothing of the cells. */
  is_telling = next < end || (!has_words && row.end - row.start > 1);

  for (gsize index = row.start; index < row.end; index++)
    {
      MsNumeral cell = ms_cell_store_get (cells, index);
      int decimal_under = -1;

      if (cell.numerator == MS_BLANK)
        continue;
      if (next < end && get_doubt (self, next).index == index)
        {
          decimal_under = get_doubt (self, next++).is_comma;
          self->has_doubt[decimal_under] = TRUE;
          self->smallest_doubt = MIN (self->smallest_doubt, ABS (cell.numerator));
        }
      else if (cell.denominator == 1 && is_telling)
        self->largest_whole = MAX (self->largest_whole, ABS (cell.numerator));

      for (int i = 0; i < 2; i++)
        sums[i] +=
            (double) cell.numerator / (i == decimal_under ? 1000 : (double) cell.denominator);
      n_numbers++;
    }

  if (has_blanks || n_numbers < SHORTEST_ROW || self->n_sums == SAMPLED_ROWS)
    return;
  self->sums[0][self->n_sums] = sums[0];
  self->sums[1][self->n_sums++] = sums[1];
}

static int
count_equal_pairs (const double *sums, int count)
{
  int pairs = 0;

  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++)
      pairs += ABS (sums[i] - sums[j]) <= TOLERANCE * MAX (ABS (sums[i]), 1);
  return pairs;
}

/* The evidence comes in the order of its strength. */
static char
choose_decimal_mark (const MsAmbiguousNumbers *self, char separator, MsReadAs read_as)
{
  gboolean has_commas = self->has_doubt[1];
  gboolean has_points = self->has_doubt[0];
  char as_decimals = has_commas ? ',' : '.';
  int with_point = count_equal_pairs (self->sums[0], self->n_sums);
  int lead = count_equal_pairs (self->sums[1], self->n_sums) - with_point;

  if (!has_commas && !has_points)
    return self->decimal_mark;
  if (read_as == MS_READ_AS_THOUSANDS)
    return has_commas ? '.' : ',';
  if (read_as == MS_READ_AS_DECIMALS)
    return as_decimals;
  if (self->decimal_mark != 0)
    return self->decimal_mark;
  if (self->groups_nothing)
    return as_decimals;
  if (lead != 0)
    return lead > 0 ? ',' : '.';
  /* A number as large has no mark. */
  if (has_commas != has_points && self->largest_whole >= self->smallest_doubt)
    return as_decimals;
  if (separator == ';')
    return ',';
  if (has_commas)
    return 0;
  /* A point marks decimals, unless hundreds stand beside it in rows that do not add up. */
  return separator == ',' || self->largest_whole < NEAR_A_THOUSAND || with_point >= SHORTEST_ROW
             ? '.'
             : 0;
}

char
ms_ambiguous_numbers_settle (MsAmbiguousNumbers *self,
                             MsCellStore *cells,
                             char separator,
                             MsReadAs read_as)
{
  g_return_val_if_fail (self != NULL && cells != NULL, 0);

  self->decimal_mark = choose_decimal_mark (self, separator, read_as);
  for (guint i = 0; i < self->doubts->len; i++)
    {
      Doubt doubt = get_doubt (self, i);

      if (doubt.is_comma == (self->decimal_mark == ','))
        ms_cell_store_set (cells, doubt.index,
                           ms_field_read_as_decimal (ms_cell_store_get (cells, doubt.index)));
    }
  return self->decimal_mark;
}

char
ms_ambiguous_numbers_find (const MsAmbiguousNumbers *self, MsCellRange range, gsize *index)
{
  g_return_val_if_fail (self != NULL && index != NULL, 0);

  /* Where there are both, the user's answer is about the commas. */
  for (guint i = find_position (self, range.start);
       self->decimal_mark == 0 && i < self->doubts->len && get_doubt (self, i).index < range.end;
       i++)
    if (get_doubt (self, i).is_comma == self->has_doubt[1])
      {
        *index = get_doubt (self, i).index;
        return self->has_doubt[1] ? ',' : '.';
      }
  return 0;
}
