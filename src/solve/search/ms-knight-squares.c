/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-knight-squares.h"

#include "core/ms-number.h"

#define SMALLEST_ORDER_WITH_SWAPS 7
#define CORNERS 8
/* Divided by N², since that is what one try costs. Some tenths of a second if all fail. */
#define MOST_TRIES 12000000

/* The corners of an octagon, at (±a, ±b) and (±b, ±a) from a centre, gain and lose in turn. Each
 * row, column and diagonal that meets them has one of either kind, so no sum changes if all do so
 * by one amount. To keep the numbers, the corners swap with those of a shifted octagon. */
typedef struct
{
  int count;
  int gainers[CORNERS];
  int losers[CORNERS];
} Swaps;

typedef struct
{
  int order;
  int *ranks;
  GArray *givens; /* their cells */
  Swaps swaps;
  MsRandom *random;
} Dealing;

/* One digit of every number. */
typedef struct
{
  int order;
  int slope;
  int *values; /* for each path */
  gboolean *is_fixed;
} Digits;

static void
digits_free (gpointer data)
{
  Digits *self = data;

  g_free (self->values);
  g_free (self->is_fixed);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Digits, digits_free)

static gboolean
is_prime_to (int order, int number)
{
  return ms_number_gcd (order, number) == 1;
}

static int
get_path (const Digits *self, int cell)
{
  return (cell / self->order + self->slope * (cell % self->order)) % self->order;
}

static int
get_digit (const Digits *self, int cell)
{
  return self->values[get_path (self, cell)];
}

/* FALSE if the cell's path has another digit for good, or another path has this one. */
static gboolean
fix_digit (Digits *self, int cell, int digit)
{
  int path = get_path (self, cell);
  int holder = 0;

  if (digit < 0 || digit >= self->order)
    return FALSE;
  while (self->values[holder] != digit)
    holder++;
  if (holder != path && (self->is_fixed[holder] || self->is_fixed[path]))
    return FALSE;
  self->values[holder] = self->values[path];
  self->values[path] = digit;
  self->is_fixed[path] = TRUE;
  return TRUE;
}

/* Makes the digit larger by one amount in each loser than in its gainer. */
static gboolean
fix_swaps (Digits *self, const Swaps *swaps)
{
  int gain = get_digit (self, swaps->losers[0]) - get_digit (self, swaps->gainers[0]);

  for (int i = 0; i < swaps->count; i++)
    {
      int gainer = swaps->gainers[i];
      int loser = swaps->losers[i];
      int digit = self->is_fixed[get_path (self, loser)] ? get_digit (self, loser) - gain
                                                         : get_digit (self, gainer);

      if (!fix_digit (self, gainer, digit) || !fix_digit (self, loser, digit + gain))
        return FALSE;
    }
  return TRUE;
}

/* Where the number of @cell stands before the swaps. */
static int
get_source (const Swaps *swaps, int cell)
{
  for (int i = 0; i < swaps->count; i++)
    if (cell == swaps->gainers[i] || cell == swaps->losers[i])
      return swaps->gainers[i] + swaps->losers[i] - cell;
  return cell;
}

/* The digits of the value @place along paths of @slope, so that the givens come right; or NULL. */
static Digits *
deal_digits (const Dealing *self, int slope, int place)
{
  g_autoptr (Digits) digits = g_new (Digits, 1);

  *digits = (Digits){ self->order, slope, ms_random_permutation (self->random, self->order),
                      g_new0 (gboolean, self->order) };
  for (guint i = 0; i < self->givens->len; i++)
    {
      int cell = g_array_index (self->givens, int, i);

      if (!fix_digit (digits, get_source (&self->swaps, cell),
                      self->ranks[cell] / place % self->order))
        return NULL;
    }
  return fix_swaps (digits, &self->swaps) ? g_steal_pointer (&digits) : NULL;
}

static GPtrArray *
deal_on_every_slope (const Dealing *self, int place)
{
  g_autofree int *slopes = ms_random_permutation (self->random, self->order);
  GPtrArray *dealt = g_ptr_array_new_with_free_func (digits_free);

  for (int i = 0; i < self->order; i++)
    {
      int slope = slopes[i];
      Digits *digits = is_prime_to (self->order, (slope - 1) * slope * (slope + 1))
                           ? deal_digits (self, slope, place)
                           : NULL;

      if (digits != NULL)
        g_ptr_array_add (dealt, digits);
    }
  return dealt;
}

static gboolean
deal (const Dealing *self)
{
  g_autoptr (GPtrArray) highs = deal_on_every_slope (self, self->order);
  g_autoptr (GPtrArray) lows = highs->len > 0 ? deal_on_every_slope (self, 1) : NULL;

  for (guint i = 0; lows != NULL && i < highs->len * lows->len; i++)
    {
      const Digits *high = highs->pdata[i / lows->len];
      const Digits *low = lows->pdata[i % lows->len];

      if (!is_prime_to (self->order, high->slope - low->slope))
        continue;
      for (int cell = 0; cell < self->order * self->order; cell++)
        {
          int source = get_source (&self->swaps, cell);

          self->ranks[cell] = self->order * get_digit (high, source) + get_digit (low, source);
        }
      return TRUE;
    }
  return FALSE;
}

static int
move (int order, int cell, int down, int right)
{
  return (cell / order + down + order) % order * order + (cell % order + right + order) % order;
}

/* Adds an octagon's corners to @gains, by 1 and -1 in turn. It starts at @cell, which is @a rows
 * and @b columns from the centre. */
static void
add_octagon (int order, int *gains, int cell, int a, int b, int gain)
{
  int centre = move (order, cell, -a, -b);

  for (int i = 0; i < CORNERS / 2; i++)
    {
      int turned = -b;

      gains[move (order, centre, a, b)] += gain;
      gains[move (order, centre, b, a)] -= gain;
      b = a;
      a = turned;
    }
}

/* Any two octagons, with a given in a corner. A cell in both may stay as it is, and at order 7 some
 * must. FALSE if one would gain twice. */
static gboolean
pick_swaps (Dealing *self)
{
  int order = self->order;
  int given = g_array_index (self->givens, int, ms_random_below (self->random, self->givens->len));
  int a = (int) ms_random_below (self->random, order);
  int b = (int) ms_random_below (self->random, order);
  int down = (int) ms_random_below (self->random, order);
  int right = (int) ms_random_below (self->random, order);
  g_autofree int *gains = g_new0 (int, order *order);
  Swaps *swaps = &self->swaps;

  add_octagon (order, gains, given, a, b, 1);
  add_octagon (order, gains, move (order, given, down, right), a, b, -1);

  swaps->count = 0;
  for (int cell = 0; cell < order * order; cell++)
    {
      int loser = cell;
      int way;

      if (gains[cell] > 1 || gains[cell] < -1)
        return FALSE;
      if (gains[cell] != 1)
        continue;
      way = ms_random_below (self->random, 2) == 0 ? 1 : -1;
      /* Every line of the shift has as many losers as gainers. */
      while (gains[loser] >= 0)
        loser = move (order, loser, way * down, way * right);
      if (gains[loser]++ != -1)
        return FALSE;
      swaps->gainers[swaps->count] = cell;
      swaps->losers[swaps->count++] = loser;
    }
  return swaps->count > 0;
}

gboolean
ms_knight_squares_fill (int order, int *ranks, MsRandom *random)
{
  g_autoptr (GArray) givens = g_array_new (FALSE, FALSE, sizeof (int));
  Dealing self = { order, ranks, givens, .random = random };

  g_return_val_if_fail (order > 0 && ranks != NULL && random != NULL, FALSE);

  if (!is_prime_to (order, 6))
    return FALSE;
  for (int cell = 0; cell < order * order; cell++)
    if (ranks[cell] >= 0)
      g_array_append_val (givens, cell);
  if (deal (&self))
    return TRUE;

  /* The swaps rarely make room for more givens than that. */
  if (order < SMALLEST_ORDER_WITH_SWAPS || givens->len > (guint) order / 2)
    return FALSE;
  for (int i = 0; i < MOST_TRIES / (order * order); i++)
    if (pick_swaps (&self) && deal (&self))
      return TRUE;
  return FALSE;
}
