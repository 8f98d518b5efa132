/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-algebra-puzzle.h"

#include "core/ms-expression.h"
#include "core/ms-stored-square.h"
#include "puzzle/ms-digging.h"

#define LARGEST_X 9

static const struct
{
  int largest_factor;
  int on_the_line; /* expressions in the first equation */
  int elsewhere;
  gboolean has_signs; /* x and its factors may be negative */
} levels[] = {
  [MS_LEVEL_STARTER] = { 1, 1, 1 },
  [MS_LEVEL_EASY] = { 3, 2, 1 },
  [MS_LEVEL_MEDIUM] = { 5, 3, 2 },
  [MS_LEVEL_HARD] = { 5, 4, 4, TRUE },
};

static int
draw_number (int least, int most, gboolean has_sign, MsRandom *random)
{
  int size = least + (int) ms_random_below (random, most - least + 1);

  return has_sign && ms_random_below (random, 3) == 0 ? -size : size;
}

/* How many x each cell has. */
static int *
draw_factors (int order, MsLevel level, MsLine line, const gboolean *blanks, MsRandom *random)
{
  g_autofree int *sequence = ms_random_permutation (random, order * order);
  int *factors = g_new0 (int, (gsize) order *order);
  int left[] = { levels[level].elsewhere, levels[level].on_the_line };

  for (int i = 0; i < order * order; i++)
    if (!blanks[sequence[i]] &&
        left[ms_line_contains (line, order, ms_cell_nth (order, sequence[i]))]-- > 0)
      factors[sequence[i]] =
          draw_number (1, levels[level].largest_factor, levels[level].has_signs, random);
  return factors;
}

static int
add_factors (int order, MsLine line, const int *factors)
{
  int total = 0;

  for (int i = 0; i < order * order; i++)
    total += ms_line_contains (line, order, ms_cell_nth (order, i)) ? factors[i] : 0;
  return total;
}

static MsNumeral
disguise (gint64 value, int factor, int x)
{
  g_autoptr (MsExpression) expression =
      ms_expression_new (MS_RATIONAL_WHOLE (value - (gint64) factor * x));
  MsNumeral cell;

  if (factor != 0)
    ms_expression_add_term (expression, 'x', MS_RATIONAL_WHOLE (factor));
  ms_expression_to_numeral (expression, FALSE, &cell);
  return cell;
}

MsWorksheetItem
ms_algebra_puzzle_make (MsSquare *answer, MsLevel level, gboolean hides_sum, MsRandom *random)
{
  g_autofree gboolean *blanks = NULL;
  g_autofree int *factors = NULL;
  MsCellStore *cells;
  MsNumberText sum;
  MsLine kept[2];
  int order, x;

  g_return_val_if_fail (answer != NULL && ms_square_get_denominator (answer) == 1,
                        (MsWorksheetItem){ NULL });

  order = ms_square_get_order (answer);
  /* Until x does not cancel out of the equation. */
  do
    {
      g_free (blanks);
      g_free (factors);
      for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
        kept[i] = ms_line_nth (order, (int) ms_random_below (random, ms_line_count (order)));
      blanks = ms_dig_chain (order, level, kept, hides_sum ? 2 : 1, random);
      factors = draw_factors (order, level, kept[0], blanks, random);
    }
  while (add_factors (order, kept[0], factors) ==
         (hides_sum ? add_factors (order, kept[1], factors) : 0));

  x = draw_number (2, LARGEST_X, levels[level].has_signs, random);
  cells = ms_cell_store_new ();
  for (int i = 0; i < order * order; i++)
    ms_cell_store_append (
        cells, blanks[i] ? MS_NUMERAL_WHOLE (MS_BLANK)
                         : disguise (ms_square_get (answer, i / order, i % order), factors[i], x));
  return (MsWorksheetItem){
    .puzzle = ms_stored_square_new_take (order, cells, NULL),
    .answer = ms_square_ref (answer),
    .level = level,
    .sum = g_strdup (ms_number_format (ms_line_sum (kept[0], answer).total, 1, &sum)),
    .letters = g_strdup_printf ("x = %d", x),
  };
}
