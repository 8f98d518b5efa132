/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-product-puzzle.h"

#include "core/ms-orientation.h"
#include "core/ms-stored-square.h"
#include "puzzle/ms-digging.h"

#define LARGEST MS_PRODUCT_PUZZLE_LARGEST_ORDER

/* A cell is a factor from each of two sets, picked by two Latin squares that hold every pair once.
 * So each line has every factor once. Only at order 3 does a diagonal have the middle one three
 * times, which comes to the same if the set is a geometric progression. */
static const char *const latin_squares[LARGEST + 1][2] = {
  [3] = { "102210021", "201012120" },
  [4] = { "0123230132101032", "0123321010322301" },
  [5] = { "0241313024241303024141302", "0314214203203143142042031" },
};

static const int largest_centres[] = { [MS_LEVEL_STARTER] = 12,
                                       [MS_LEVEL_EASY] = 18,
                                       [MS_LEVEL_MEDIUM] = 30,
                                       [MS_LEVEL_HARD] = 30 };

typedef int Factors[2][LARGEST];

/* Of the first set with the first @count of the second. */
static gboolean
has_different_products (Factors factors, int order, int count)
{
  for (int i = 0; i < order * count; i++)
    for (int j = 0; j < i; j++)
      if (factors[0][i % order] * factors[1][i / order] ==
          factors[0][j % order] * factors[1][j / order])
        return FALSE;
  return TRUE;
}

static void
draw_progressions (MsLevel level, MsRandom *random, Factors factors)
{
  do
    for (int set = 0; set < 2; set++)
      {
        int ratio = 2 + (int) ms_random_below (random, 6);

        factors[set][0] = set == 0 ? 1 : 1 + (int) ms_random_below (random, 5);
        factors[set][1] = factors[set][0] * ratio;
        factors[set][2] = factors[set][1] * ratio;
      }
  while (factors[0][1] * factors[1][1] > largest_centres[level] ||
         !has_different_products (factors, 3, 3));
}

static void
draw_sets (int order, MsLevel level, MsRandom *random, Factors factors)
{
  g_autofree int *first = ms_random_permutation (random, order + 1 + (int) level);
  g_autofree int *places = ms_random_permutation (random, order);
  int second[LARGEST];

  for (int i = 0; i < order; i++)
    factors[0][i] = first[i] + 1;
  /* The smallest that will do, but for some that are passed over. */
  for (int count = 0, factor = 1; count < order; factor++)
    {
      second[count] = factors[1][count] = factor;
      count +=
          has_different_products (factors, order, count + 1) && ms_random_below (random, 8) > level;
    }
  for (int i = 0; i < order; i++)
    factors[1][i] = second[places[i]];
}

MsWorksheetItem
ms_product_puzzle_make (int order, MsLevel level, gboolean hides_product, MsRandom *random)
{
  g_autofree gboolean *blanks = NULL;
  MsCellStore *puzzle, *answer;
  MsOrientation orientation;
  Factors factors;
  gint64 product = 1;
  MsLine kept;

  g_return_val_if_fail (order >= 3 && order <= LARGEST, (MsWorksheetItem){ NULL });

  if (order == 3)
    draw_progressions (level, random, factors);
  else
    draw_sets (order, level, random, factors);
  orientation = (MsOrientation) ms_random_below (random, MS_N_ORIENTATIONS);
  kept = ms_line_nth (order, (int) ms_random_below (random, ms_line_count (order)));
  blanks = ms_dig_chain (order, level, &kept, hides_product ? 1 : 0, random);

  puzzle = ms_cell_store_new ();
  answer = ms_cell_store_new ();
  for (int i = 0; i < order * order; i++)
    {
      gint64 source = ms_orientation_get_source_index (orientation, order, i);
      gint64 value = (gint64) factors[0][latin_squares[order][0][source] - '0'] *
                     factors[1][latin_squares[order][1][source] - '0'];

      ms_cell_store_append (puzzle, MS_NUMERAL_WHOLE (blanks[i] ? MS_BLANK : value));
      ms_cell_store_append (answer, MS_NUMERAL_WHOLE (value));
      product *= i < order ? value : 1;
    }
  return (MsWorksheetItem){ .puzzle = ms_stored_square_new_take (order, puzzle, NULL),
                            .answer = ms_stored_square_new_take (order, answer, NULL),
                            .level = level,
                            .sum = g_strdup_printf ("%" G_GINT64_FORMAT, product) };
}
