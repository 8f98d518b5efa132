/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-digging.h"

typedef struct
{
  int least;
  int most;
} Blanks;

/* The sums alone settle at most 2N + 1 blanks. So from order 6 on a starter has fewer than a third,
 * and from order 4 on a medium puzzle needs its numbers. */
static Blanks
get_blanks (MsLevel level, int order)
{
  int starter = MIN (order * order / 3, order * 3 / 2 + 1);
  int medium = order == 3 ? 6 : 3 * order - 2;
  const Blanks by_level[] = {
    [MS_LEVEL_STARTER] = { starter, starter },
    [MS_LEVEL_EASY] = { 2 * order - 1, order == 3 ? 5 : 2 * order },
    [MS_LEVEL_MEDIUM] = { medium, order == 3 ? 7 : medium },
    [MS_LEVEL_HARD] = { medium + 2, order * order },
  };

  return by_level[level];
}

MsLevel
ms_level_get_hardest (int order)
{
  return order == 3 ? MS_LEVEL_MEDIUM : MS_LEVEL_HARD;
}

MsLevel
ms_level_grade (const MsBoard *board)
{
  g_return_val_if_fail (board != NULL, MS_LEVEL_STARTER);

  if (ms_level_solves (MS_LEVEL_EASY, board))
    return board->n_blanks <= get_blanks (MS_LEVEL_STARTER, board->order).most ? MS_LEVEL_STARTER
                                                                               : MS_LEVEL_EASY;
  return ms_level_solves (MS_LEVEL_MEDIUM, board) ? MS_LEVEL_MEDIUM
                                                  : ms_level_get_hardest (board->order);
}

/* The sums decide every puzzle of order 3, so its pupil gets no list of numbers to reason from. */
static gboolean
can_solve (MsLevel level, const MsProblem *problem)
{
  g_autoptr (MsBoard) board = ms_problem_make_board (problem, NULL);

  if (problem->order == 3)
    g_clear_pointer (&board->unused, g_array_unref);
  return ms_level_solves (level, board);
}

gboolean
ms_dig (MsProblem *problem, MsLevel level, gboolean keeps_a_line, MsRandom *random)
{
  g_return_val_if_fail (problem != NULL && random != NULL, FALSE);

  int order = problem->order;
  Blanks range = get_blanks (level, order);
  int wanted = order == 3
                   ? range.least + (int) ms_random_below (random, range.most - range.least + 1)
                   : range.most;
  g_autofree int *sequence = ms_random_permutation (random, order * order);
  MsLine kept = ms_line_nth (order, (int) ms_random_below (random, ms_line_count (order)));
  g_autoptr (MsBoard) board = NULL;

  for (int i = 0; i < order * order && wanted > 0; i++)
    {
      gint64 *cell = &problem->cells[sequence[i]];
      gint64 value = *cell;

      if (keeps_a_line && ms_line_contains (kept, order, ms_cell_nth (order, sequence[i])))
        continue;
      *cell = MS_BLANK;
      if (can_solve (level, problem))
        wanted--;
      else
        *cell = value;
    }

  board = ms_problem_make_board (problem, NULL);
  return ms_level_grade (board) == level;
}

gboolean
ms_dig_is_deep (const MsBoard *board, MsLevel level, gboolean keeps_a_line)
{
  g_return_val_if_fail (board != NULL, FALSE);

  /* At order 4 the line would otherwise have to be all that is given. */
  int allowance = keeps_a_line && level == MS_LEVEL_HARD ? 1 : 0;

  return board->n_blanks + allowance >= get_blanks (level, board->order).least;
}

static gboolean
is_chain (int order, const gboolean *blanks, int n_blanks)
{
  g_autofree gboolean *left = g_memdup2 (blanks, sizeof *blanks * order * order);

  for (int line = 0; line < ms_line_count (order); line++)
    {
      int count = 0;
      int last = 0;

      for (int i = 0; i < order; i++)
        {
          MsCell cell = ms_line_get_cell (ms_line_nth (order, line), order, i);

          if (left[cell.row * order + cell.column] && ++count == 1)
            last = cell.row * order + cell.column;
        }
      if (count == 1)
        {
          left[last] = FALSE;
          n_blanks--;
          line = -1;
        }
    }
  return n_blanks == 0;
}

gboolean *
ms_dig_chain (int order, MsLevel level, const MsLine *kept, int n_kept, MsRandom *random)
{
  g_autofree int *sequence = NULL;
  gboolean *blanks;
  int wanted, n_blanks = 0;

  g_return_val_if_fail (order >= 3 && random != NULL, NULL);

  wanted = get_blanks (MIN (level, MS_LEVEL_EASY), order).most;
  sequence = ms_random_permutation (random, order * order);
  blanks = g_new0 (gboolean, (gsize) order * order);
  for (int i = 0; i < order * order && n_blanks < wanted; i++)
    {
      gboolean *blank = &blanks[sequence[i]];

      *blank = TRUE;
      for (int j = 0; j < n_kept; j++)
        *blank &= !ms_line_contains (kept[j], order, ms_cell_nth (order, sequence[i]));
      *blank = *blank && is_chain (order, blanks, n_blanks + 1);
      n_blanks += *blank;
    }
  return blanks;
}
