/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-knight-squares.h"

#include "core/ms-number.h"

static gboolean
is_prime_to (int order, int number)
{
  return ms_number_gcd (order, number) == 1;
}

static int
get_path (int order, int slope, int cell)
{
  return (cell / order + slope * (cell % order)) % order;
}

/* A digit for each path of @slope that agrees with the givens, or NULL. The digit is the one of the
 * value @place. */
static int *
deal_digits (int order, const int *ranks, int slope, int place, MsRandom *random)
{
  g_autofree int *digits = NULL;
  g_autofree gboolean *is_fixed = NULL;

  if (!is_prime_to (order, (slope - 1) * slope * (slope + 1)))
    return NULL;

  digits = ms_random_permutation (random, order);
  is_fixed = g_new0 (gboolean, order);
  for (int cell = 0; cell < order * order; cell++)
    {
      int path = get_path (order, slope, cell);
      int holder = 0;

      if (ranks[cell] < 0)
        continue;
      while (digits[holder] != ranks[cell] / place % order)
        holder++;
      if (holder != path && (is_fixed[holder] || is_fixed[path]))
        return NULL;
      digits[holder] = digits[path];
      digits[path] = ranks[cell] / place % order;
      is_fixed[path] = TRUE;
    }
  return g_steal_pointer (&digits);
}

gboolean
ms_knight_squares_fill (int order, int *ranks, MsRandom *random)
{
  g_autofree int *slopes = ms_random_permutation (random, order);

  for (int i = 0; i < order; i++)
    {
      g_autofree int *high = deal_digits (order, ranks, slopes[i], order, random);

      for (int j = 0; high != NULL && j < order; j++)
        {
          g_autofree int *low = is_prime_to (order, slopes[i] - slopes[j])
                                    ? deal_digits (order, ranks, slopes[j], 1, random)
                                    : NULL;

          if (low == NULL)
            continue;
          for (int cell = 0; cell < order * order; cell++)
            ranks[cell] = order * high[get_path (order, slopes[i], cell)] +
                          low[get_path (order, slopes[j], cell)];
          return TRUE;
        }
    }
  return FALSE;
}
