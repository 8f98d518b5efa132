/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-number-pool.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "puzzle/ms-kind.h"

/* Proving that uneven numbers make no square of order 3 takes their count cubed. */
#define MOST_UNEVEN_NUMBERS 1000
/* Uneven numbers are drawn from a stretch of up to so many times as many as are needed. */
#define WIDEST_STRETCH 2

struct _MsNumberPool
{
  int order;
  MsNumbers numbers; /* all different */
  gboolean is_even;  /* evenly spaced */
};

static gint64
get (const MsNumberPool *self, gint64 index)
{
  return g_array_index (self->numbers.numerators, gint64, index);
}

static int
get_length (const MsNumberPool *self)
{
  return (int) self->numbers.numerators->len;
}

static gboolean
has_pair (const MsNumberPool *self, gint64 centre, MsWide distance)
{
  guint index;

  return centre - distance >= get (self, 0) &&
         centre + distance <= get (self, get_length (self) - 1) &&
         ms_numbers_find (&self->numbers, (gint64) (centre - distance), &index) &&
         ms_numbers_find (&self->numbers, (gint64) (centre + distance), &index);
}

/* Looks for Lucas's formula around the number at @middle: it, plus or minus a, b, a + b and b - a.
 * Of the ways that there are, @values gets a random one. */
static gboolean
find_smallest_square (const MsNumberPool *self, int middle, MsRandom *random, gint64 *values)
{
  g_autoptr (GArray) distances = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 centre = get (self, middle);
  gint64 n_pairs, first;

  for (int i = middle + 1; i < get_length (self); i++)
    if (has_pair (self, centre, (MsWide) get (self, i) - centre))
      g_array_append_vals (distances, &(gint64){ get (self, i) - centre }, 1);

  n_pairs = (gint64) distances->len * distances->len;
  first = n_pairs > 0 ? ms_random_below (random, n_pairs) : 0;
  for (gint64 i = first; i < first + n_pairs; i++)
    {
      gint64 a = g_array_index (distances, gint64, i % distances->len);
      gint64 b = g_array_index (distances, gint64, i / distances->len % distances->len);

      if (a < b && b - a != a && has_pair (self, centre, b - a) &&
          has_pair (self, centre, (MsWide) a + b))
        {
          gint64 offsets[] = { 0, a, -a, b, -b, a + b, -a - b, b - a, a - b };

          for (gsize j = 0; j < G_N_ELEMENTS (offsets); j++)
            values[j] = centre + offsets[j];
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
check_uneven (const MsNumberPool *self, GError **error)
{
  gint64 values[3 * 3];

  if (get_length (self) > MOST_UNEVEN_NUMBERS)
    return ms_error_too_large (error, _ ("A pool of unevenly spaced numbers has at most %d."),
                               MOST_UNEVEN_NUMBERS);
  if (self->order > 3)
    return TRUE;

  for (int i = 0; i < get_length (self); i++)
    if (find_smallest_square (self, i, &(MsRandom){ 0 }, values))
      return TRUE;
  return ms_error_invalid (error, _ ("No nine of these numbers make a magic square. That takes "
                                     "three evenly spaced runs of three, with the same step in "
                                     "each, such as 1 2 3, 11 12 13 and 21 22 23."));
}

MsNumberPool *
ms_number_pool_new (const MsNumbers *numbers, int order, GError **error)
{
  g_return_val_if_fail (numbers != NULL && order >= 3, NULL);

  g_autoptr (MsNumberPool) self = g_new (MsNumberPool, 1);

  *self = (MsNumberPool){ order, *numbers, TRUE };
  self->numbers.numerators = g_array_new (FALSE, FALSE, sizeof (gint64));
  for (guint i = 0; i < numbers->numerators->len; i++)
    {
      gint64 value = g_array_index (numbers->numerators, gint64, i);

      if (i == 0 || value != get (self, get_length (self) - 1))
        g_array_append_val (self->numbers.numerators, value);
    }
  for (int i = 2; i < get_length (self); i++)
    self->is_even &=
        (MsWide) get (self, i) - get (self, i - 1) == (MsWide) get (self, 1) - get (self, 0);

  if (get_length (self) < order * order)
    {
      ms_error_invalid (error, _ ("Different numbers in the pool: %d. A %d×%d square needs %d."),
                        get_length (self), order, order, order * order);
      return NULL;
    }
  return self->is_even || check_uneven (self, error) ? g_steal_pointer (&self) : NULL;
}

void
ms_number_pool_free (MsNumberPool *self)
{
  g_array_unref (self->numbers.numerators);
  g_free (self);
}

static gboolean
draw_even (const MsNumberPool *self, MsRandom *random, gint64 *values)
{
  int count = self->order * self->order;
  gint64 first;

  if (!ms_shape_draw (self->order, get_length (self) - 1, random, values))
    return FALSE;
  first = ms_random_below (random, get_length (self) - values[count - 1]);
  for (int i = 0; i < count; i++)
    values[i] = get (self, first + values[i]);
  return TRUE;
}

/* The closer the numbers, the likelier a square. */
static gboolean
draw_uneven (const MsNumberPool *self, MsRandom *random, gint64 *values)
{
  int count = self->order * self->order;
  int longest = MIN (get_length (self), WIDEST_STRETCH * count);
  int length = count + (int) ms_random_below (random, longest - count + 1);
  gint64 first = ms_random_below (random, get_length (self) - length + 1);
  g_autofree int *places = ms_random_permutation (random, length);
  MsWide total = 0;

  for (int i = 0; i < count; i++)
    {
      values[i] = get (self, first + places[i]);
      total += values[i];
    }
  return total % self->order == 0;
}

MsNumbers *
ms_number_pool_draw (MsNumberPool *self, MsRandom *random)
{
  g_return_val_if_fail (self != NULL && random != NULL, NULL);

  g_autoptr (MsNumbers) numbers =
      ms_numbers_new_sequence (MS_SEQUENCE_NORMAL, self->order * self->order);
  gint64 *values = &g_array_index (numbers->numerators, gint64, 0);
  gboolean is_lucky;

  if (self->is_even)
    is_lucky = draw_even (self, random, values);
  else if (self->order == 3)
    is_lucky = find_smallest_square (self, (int) ms_random_below (random, get_length (self)),
                                     random, values);
  else
    is_lucky = draw_uneven (self, random, values);

  g_array_sort (numbers->numerators, ms_number_compare);
  numbers->denominator = self->numbers.denominator;
  numbers->as_fractions = self->numbers.as_fractions;
  return is_lucky ? g_steal_pointer (&numbers) : NULL;
}
