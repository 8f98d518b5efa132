/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-kind.h"

#include <glib/gi18n.h>

#include "puzzle/ms-product-puzzle.h"

/* Where a kind's numerators lie. */
typedef struct
{
  int lowest;
  int highest;
  int denominator;
  int widest; /* from the first of one puzzle's numbers to the last; 0 for the whole range */
} Range;

static const struct
{
  const char *id;
  const char *name;
} kinds[] = {
  [MS_KIND_NORMAL] = { "normal", NULL },
  [MS_KIND_TO_20] = { "to-20", N_ ("Up to 20") },
  [MS_KIND_TO_100] = { "to-100", N_ ("Up to 100") },
  [MS_KIND_NEGATIVES] = { "negatives", N_ ("Negatives") },
  [MS_KIND_DECIMALS] = { "decimals", N_ ("Decimals") },
  [MS_KIND_FRACTIONS] = { "fractions", N_ ("Fractions") },
  [MS_KIND_ALGEBRA] = { "algebra", N_ ("Algebra") },
  [MS_KIND_PRODUCTS] = { "products", N_ ("Products") },
  [MS_KIND_OWN] = { "own", N_ ("Own Numbers") },
};

const char *
ms_kind_get_id (int index)
{
  return index < (int) G_N_ELEMENTS (kinds) ? kinds[index].id : NULL;
}

char *
ms_kind_get_name (MsKind self, int order)
{
  g_autoptr (MsNumbers) normal = ms_numbers_new_sequence (MS_SEQUENCE_NORMAL, order * order);

  return self == MS_KIND_NORMAL ? ms_numbers_describe (normal) : g_strdup (_ (kinds[self].name));
}

gboolean
ms_kind_suits (MsKind self, int order)
{
  if (self == MS_KIND_PRODUCTS)
    return order <= MS_PRODUCT_PUZZLE_LARGEST_ORDER;
  return self != MS_KIND_TO_20 || order * order <= 20;
}

gboolean
ms_kind_needs_paper (MsKind self)
{
  return self == MS_KIND_ALGEBRA || self == MS_KIND_PRODUCTS;
}

static int
pick (MsRandom *random, int least, int most)
{
  return least + (int) ms_random_below (random, most - least + 1);
}

static Range
get_range (MsKind self, int count, int n_sums, MsRandom *random)
{
  /* Many numbers over the first three would be far from 1. */
  static const int denominators[] = { 3, 4, 5, 6, 8, 10, 12 };

  switch (self)
    {
    case MS_KIND_TO_20:
      return (Range){ 1, 20, 1 };
    case MS_KIND_TO_100:
      return (Range){ 1, 100, 1 };
    case MS_KIND_NEGATIVES:
      return (Range){ -MAX (count, 15), MAX (count, 15), 1 };
    case MS_KIND_DECIMALS:
      return (Range){ 1, MAX (2 * count, 50), 10 };
    case MS_KIND_FRACTIONS:
      return (
          Range){ 1, count + 9,
                  denominators[pick (random, count > 9 ? 3 : 0, G_N_ELEMENTS (denominators) - 1)] };
    case MS_KIND_NORMAL:
    case MS_KIND_ALGEBRA:
    case MS_KIND_PRODUCTS:
    case MS_KIND_OWN:
    default:
      return (Range){ 1, count + 3 + MAX (n_sums + n_sums / 8, 8), 1, 3 * count };
    }
}

char *
ms_kind_spell_range (MsKind self, int order)
{
  MsNumberText lowest, highest;
  Range range = { 1, order * order, 1 };

  if (self >= MS_KIND_FRACTIONS)
    return g_strdup ("");
  if (self != MS_KIND_NORMAL)
    range = get_range (self, order * order, 0, NULL);
  return g_strdup_printf (
      "%s..%s", ms_numeral_format ((MsNumeral){ range.lowest, range.denominator }, &lowest),
      ms_numeral_format ((MsNumeral){ range.highest, range.denominator }, &highest));
}

/* At order 3 only the numbers of Lucas's formula make a square: the centre, plus or minus a, b,
 * a + b and b - a. */
static gboolean
draw_smallest_shape (int widest, MsRandom *random, gint64 *shape)
{
  int reach = pick (random, 4, widest / 2);
  int a = pick (random, 1, (reach - 1) / 2);
  int b = reach - a;
  int distances[] = { 0, a, -a, b, -b, reach, -reach, b - a, a - b };

  for (gsize i = 0; i < G_N_ELEMENTS (distances); i++)
    shape[i] = reach + distances[i];
  qsort (shape, G_N_ELEMENTS (distances), sizeof *shape, ms_number_compare);
  return b != 2 * a;
}

/* A run with gaps in it, at any step. Numbers this dense nearly always make a square, and soon. */
static gboolean
draw_shape (int order, int widest, MsRandom *random, gint64 *shape)
{
  int count = order * order;
  int most_gaps = MIN (count / 3, widest + 1 - count);
  int length = count + pick (random, (most_gaps + 1) / 2, most_gaps);
  int step = pick (random, 1, widest / (length - 1));
  g_autofree int *places = ms_random_permutation (random, length);
  gint64 total = 0;

  for (int i = 0; i < count; i++)
    {
      shape[i] = places[i];
      total += places[i];
    }
  qsort (shape, count, sizeof *shape, ms_number_compare);
  for (int i = count; i-- > 0;)
    shape[i] = (shape[i] - shape[0]) * step;
  return total % order == 0;
}

gboolean
ms_shape_draw (int order, int widest, MsRandom *random, gint64 *shape)
{
  g_return_val_if_fail (order >= 3 && widest >= order * order - 1, FALSE);

  return order == 3 ? draw_smallest_shape (widest, random, shape)
                    : draw_shape (order, widest, random, shape);
}

MsNumbers *
ms_kind_draw (MsKind self, int order, int n_sums, MsRandom *random)
{
  g_return_val_if_fail (random != NULL, NULL);

  int count = order * order;
  Range range = get_range (self, count, n_sums, random);
  int widest = MIN (range.highest - range.lowest, range.widest > 0 ? range.widest : G_MAXINT);
  g_autoptr (MsNumbers) numbers = ms_numbers_new_sequence (MS_SEQUENCE_NORMAL, count);
  gint64 *values = &g_array_index (numbers->numerators, gint64, 0);
  gint64 common = range.denominator;
  int first;

  if (!ms_shape_draw (order, widest, random, values))
    return NULL;

  first = pick (random, range.lowest, range.highest - (int) values[count - 1]);
  for (int i = 0; i < count; i++)
    {
      values[i] += first;
      common = (gint64) ms_number_gcd (common, values[i]);
    }
  /* Tenths that are all halves or whole, or negatives with hardly a sign to mind, teach nothing. */
  if (common > 1 || (range.lowest < 0 && (values[count / 3] >= 0 || values[count - 2] <= 0)))
    return NULL;

  numbers->denominator = range.denominator;
  numbers->as_fractions = self == MS_KIND_FRACTIONS;
  return g_steal_pointer (&numbers);
}
