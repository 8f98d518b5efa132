/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-balancing.h"

/* The subsets of this many swaps are tried, at most. */
#define MOST_COMBINED_SWAPS 20
/* More subsets than sums to hit, by this many doublings. */
#define SPARE_SWAPS 4
#define TRIES_PER_LINE 60
#define UNASKED_STEPS 1000000

typedef struct
{
  int mine;
  int theirs;
} Swap;

typedef struct
{
  const MsBoard *board;
  MsRandom *random;
  int order;
  gint64 *cells;
  gint64 *lacks;
  gint64 steps;
  gboolean (*proceed) (gpointer user_data);
  gpointer user_data;

  Swap *swaps; /* that the line in hand may make, each with other cells */
  int n_swaps;
  int combined;
} Balancer;

static gboolean
may_go_on (const Balancer *self)
{
  return self->steps < UNASKED_STEPS || self->proceed (self->user_data);
}

static void
add_to_lines (Balancer *self, int cell, gint64 amount)
{
  int count;
  const int *lines = ms_lines_get_through (self->board->lines, cell, &count);

  for (int i = 0; i < count; i++)
    self->lacks[lines[i]] -= amount;
}

static gint64
get_gain (const Balancer *self, int swap)
{
  return self->cells[self->swaps[swap].theirs] - self->cells[self->swaps[swap].mine];
}

static void
make_swap (Balancer *self, int index)
{
  Swap swap = self->swaps[index];
  gint64 gain = get_gain (self, index);

  self->cells[swap.mine] += gain;
  self->cells[swap.theirs] -= gain;
  add_to_lines (self, swap.mine, gain);
  add_to_lines (self, swap.theirs, -gain);
}

/* The swaps beyond the first @count bring what @line lacks to the middle of what those can gain,
 * where their subsets' sums lie thickest. */
static void
steer (Balancer *self, int line, int count)
{
  gint64 middle = 0;

  for (int i = 0; i < count; i++)
    middle += get_gain (self, i) / 2;
  for (int i = count; i < self->n_swaps; i++)
    if (ABS (self->lacks[line] - get_gain (self, i) - middle) < ABS (self->lacks[line] - middle))
      make_swap (self, i);
}

/* Makes the subset of the swaps that brings @line closest to the constant; if @must_hit, only one
 * that brings it there. In Gray code order, each subset is one addition away from the last. */
static void
make_best_swaps (Balancer *self, int line, gboolean must_hit)
{
  int count = MIN (self->n_swaps, self->combined);
  gint64 gains[MOST_COMBINED_SWAPS];
  gint64 miss, least_miss = G_MAXINT64;
  guint best = 0;
  guint step;

  steer (self, line, count);
  miss = self->lacks[line];
  for (int i = 0; i < count; i++)
    gains[i] = get_gain (self, i);

  for (step = 1; step < 1U << count && least_miss > 0; step++)
    {
      int toggled = __builtin_ctz (step);

      miss -= gains[toggled];
      gains[toggled] = -gains[toggled];
      if (ABS (miss) < least_miss)
        {
          least_miss = ABS (miss);
          best = step ^ step >> 1;
        }
    }

  self->steps += step / 8 + self->order;
  for (int i = 0; i < count && (least_miss == 0 || !must_hit); i++)
    if ((best >> i & 1) != 0)
      make_swap (self, i);
}

static int
count_diagonals (const Balancer *self, int cell)
{
  int count;

  ms_lines_get_through (self->board->lines, cell, &count);
  return count - 2;
}

static gboolean
is_movable (const Balancer *self, int cell, int diagonals)
{
  return self->board->cells[cell] == MS_BLANK && count_diagonals (self, cell) == diagonals;
}

/* Pairs the cells of @line with those of @partner: straight across for columns, and otherwise in
 * whatever way gives the most pairs. */
static void
list_swaps (Balancer *self, int line, int partner)
{
  int order = self->order;
  const int *mine = ms_lines_get_cells (self->board->lines, line);
  const int *theirs = ms_lines_get_cells (self->board->lines, partner);
  gboolean is_column = line >= order && line < 2 * order;
  int start = (int) ms_random_below (self->random, order);
  int their_start = is_column ? start : (int) ms_random_below (self->random, order);

  self->n_swaps = 0;
  for (int i = 0, j = 0; i < order && j < order;)
    {
      Swap swap = { mine[(start + i) % order], theirs[(their_start + j) % order] };
      gboolean mine_moves = is_movable (self, swap.mine, line >= 2 * order);
      gboolean theirs_moves = is_movable (self, swap.theirs, 0);

      if (mine_moves && theirs_moves)
        self->swaps[self->n_swaps++] = swap;
      i += is_column || theirs_moves || !mine_moves;
      j += is_column || mine_moves || !theirs_moves;
    }
}

static gboolean
balance_diagonal (Balancer *self, int line)
{
  for (int i = 0; i < TRIES_PER_LINE && self->lacks[line] != 0; i++)
    {
      list_swaps (self, line, (int) ms_random_below (self->random, self->order));
      make_best_swaps (self, line, FALSE);
    }
  return self->lacks[line] == 0;
}

/* Passes what @line lacks on to another of its kind: best to one that is off anyway. */
static void
pass_on (Balancer *self, int first, int line)
{
  int start = (int) ms_random_below (self->random, self->order);
  int fallback =
      first + start == line ? first + (start + 1 < self->order ? start + 1 : 0) : first + start;

  for (int round = 0; round < 2; round++)
    for (int i = 0; i < self->order && self->lacks[line] != 0 && may_go_on (self); i++)
      {
        int partner = first + (start + i) % self->order;

        if (partner == line || (self->lacks[partner] != 0) != (round == 0))
          continue;
        list_swaps (self, line, partner);
        make_best_swaps (self, line, TRUE);
        if (round == 0 && ms_random_below (self->random, 8) != 0)
          fallback = partner;
      }

  if (self->lacks[line] != 0)
    {
      list_swaps (self, line, fallback);
      make_best_swaps (self, line, FALSE);
    }
}

/* The rows or the columns, whichever start at line @first. */
static gboolean
balance_parallels (Balancer *self, int first)
{
  for (int tries = 0; tries < TRIES_PER_LINE * self->order && may_go_on (self); tries++)
    {
      int start = (int) ms_random_below (self->random, self->order);
      int i = 0;

      while (i < self->order && self->lacks[first + (start + i) % self->order] == 0)
        i++;
      if (i == self->order)
        return TRUE;
      pass_on (self, first, first + (start + i) % self->order);
    }
  return FALSE;
}

static void
deal (Balancer *self)
{
  g_autofree int *order = ms_random_permutation (self->random, self->board->n_blanks);

  for (int cell = 0, dealt = 0; cell < self->order * self->order; cell++)
    {
      self->cells[cell] = self->board->cells[cell];
      if (self->cells[cell] != MS_BLANK)
        continue;
      self->cells[cell] = ms_board_get_unused (self->board, order[dealt++]);
      add_to_lines (self, cell, self->cells[cell]);
    }
}

gboolean
ms_balance (const MsBoard *board,
            MsRandom *random,
            gint64 *cells,
            gint64 *steps,
            gboolean (*proceed) (gpointer user_data),
            gpointer user_data)
{
  int order = board->order;
  gint64 range = ms_board_get_unused (board, board->n_blanks - 1) - ms_board_get_unused (board, 0);
  g_autofree gint64 *lacks = g_memdup2 (board->lacks, board->n_lines * sizeof *lacks);
  g_autofree Swap *swaps = g_new (Swap, order);
  Balancer self = {
    board,          random,
    order,          cells,
    lacks,          0,
    proceed,        user_data,
    .swaps = swaps, .combined = MIN ((int) g_bit_storage (range) + SPARE_SWAPS, MOST_COMBINED_SWAPS)
  };
  gboolean balanced;

  deal (&self);
  balanced = (!ms_lines_have_diagonals (board->lines) ||
              (balance_diagonal (&self, 2 * order) && balance_diagonal (&self, 2 * order + 1))) &&
             balance_parallels (&self, 0) && balance_parallels (&self, order);
  *steps += self.steps + board->n_blanks;
  return balanced;
}
