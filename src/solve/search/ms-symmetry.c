/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-symmetry.h"

/* A larger board can be searched to the end only with so many givens that they leave no symmetry.
 */
#define LARGEST_ORDER 6
#define MOST_CELLS (LARGEST_ORDER * LARGEST_ORDER)

/* Where each cell goes. */
typedef struct
{
  guint8 to[MOST_CELLS];
} Shuffle;

struct _MsSymmetry
{
  const MsBoard *board;
  GArray *shuffles; /* all but the one that moves nothing */
  GArray *inequalities;
  int pivot;       /* a blank that no shuffle moves, if complements work too; or -1 */
  gint64 pair_sum; /* of a number and its complement */
};

static gboolean
is_on_line (const MsBoard *board, int cell, int line)
{
  int count;
  const int *lines = ms_lines_get_through (board->lines, cell, &count);

  while (count-- > 0)
    if (lines[count] == line)
      return TRUE;
  return FALSE;
}

/* TRUE if @shuffle takes @line to one that lacks as much. */
static gboolean
keeps_line (const MsBoard *board, const Shuffle *shuffle, int line)
{
  int size = ms_lines_get_size (board->lines, line);
  const int *cells = ms_lines_get_cells (board->lines, line);
  int count;
  const int *images = ms_lines_get_through (board->lines, shuffle->to[cells[0]], &count);

  while (count-- > 0)
    {
      int image = images[count];
      int i = 0;

      while (i < size && is_on_line (board, shuffle->to[cells[i]], image))
        i++;
      if (i == size && ms_lines_get_size (board->lines, image) == size &&
          board->lacks[image] == board->lacks[line])
        return TRUE;
    }
  return FALSE;
}

/* Adds @shuffle if it is a new symmetry. */
static void
consider (MsSymmetry *self, Shuffle *shuffle)
{
  const MsBoard *board = self->board;
  int count = board->order * board->order;
  gboolean moves = FALSE;

  for (int cell = 0; cell < count; cell++)
    if ((board->cells[cell] == MS_BLANK) != (board->cells[shuffle->to[cell]] == MS_BLANK))
      return;
  for (int line = board->n_lines; line-- > 0;)
    if (!keeps_line (board, shuffle, line))
      return;

  /* The givens have done their part in what the lines lack, and stay. */
  for (int cell = 0; cell < count; cell++)
    if (board->cells[cell] != MS_BLANK)
      shuffle->to[cell] = (guint8) cell;
    else
      moves |= shuffle->to[cell] != cell;

  for (guint i = 0; i < self->shuffles->len; i++)
    if (memcmp (shuffle, &g_array_index (self->shuffles, Shuffle, i), sizeof *shuffle) == 0)
      return;
  if (moves)
    g_array_append_val (self->shuffles, *shuffle);
}

/* The diagonal must land on a diagonal, whole or broken, so the columns follow the @rows. */
static void
consider_rows (MsSymmetry *self, const int *rows)
{
  int order = self->board->order;

  for (int variant = 0; variant < 4 * order; variant++)
    {
      gboolean transposes = variant % 2 != 0;
      gboolean mirrors = variant / 2 % 2 != 0;
      Shuffle shuffle = { 0 };

      for (int i = 0; i < order; i++)
        {
          int column = (variant / 4 + (mirrors ? order - rows[i] : rows[i])) % order;

          for (int j = 0; j < order; j++)
            shuffle.to[j * order + i] =
                (guint8) (transposes ? column * order + rows[j] : rows[j] * order + column);
        }
      consider (self, &shuffle);
    }
}

static void
permute_rows (MsSymmetry *self, int *rows, int placed, guint taken)
{
  if (placed == self->board->order)
    consider_rows (self, rows);
  for (int row = 0; row < self->board->order; row++)
    if ((taken >> row & 1) == 0)
      {
        rows[placed] = row;
        permute_rows (self, rows, placed + 1, taken | 1U << row);
      }
}

/* The other cells that @shuffles take @cell to, as bits. */
static guint64
find_orbit (const GArray *shuffles, int cell)
{
  guint64 orbit = 0;

  for (guint i = 0; i < shuffles->len; i++)
    orbit |= G_GUINT64_CONSTANT (1) << g_array_index (shuffles, Shuffle, i).to[cell];
  return orbit & ~(G_GUINT64_CONSTANT (1) << cell);
}

/* Of the cells that @shuffles move, the one on most lines, which a search fills early. */
static int
pick_anchor (const MsBoard *board, const GArray *shuffles)
{
  int best = 0;

  for (int cell = 0, most = 0, count; cell < board->order * board->order; cell++)
    {
      ms_lines_get_through (board->lines, cell, &count);
      if (count > most && find_orbit (shuffles, cell) != 0)
        {
          best = cell;
          most = count;
        }
    }
  return best;
}

static void
add_inequality (MsSymmetry *self, MsInequality inequality)
{
  g_array_append_val (self->inequalities, inequality);
}

/* The numbers differ, so just one cell of an orbit holds the least. Asking that of the anchor
 * leaves only the shuffles that keep it in place, which get the next anchor. */
static void
make_inequalities (MsSymmetry *self)
{
  const MsBoard *board = self->board;
  g_autoptr (GArray) left = g_array_copy (self->shuffles);

  while (left->len > 0)
    {
      int anchor = pick_anchor (board, left);
      guint64 orbit = find_orbit (left, anchor);
      int highest = board->n_blanks - 1 - __builtin_popcountll (orbit);

      add_inequality (self, (MsInequality){ anchor, -1, ms_board_get_unused (board, highest) });
      for (; orbit != 0; orbit &= orbit - 1)
        add_inequality (self, (MsInequality){ anchor, __builtin_ctzll (orbit) });
      for (guint i = left->len; i-- > 0;)
        if (g_array_index (left, Shuffle, i).to[anchor] != anchor)
          g_array_remove_index_fast (left, i);
    }
}

/* Complements are told apart by a cell that no shuffle moves: it must be in the lower half. */
static void
find_pivot (MsSymmetry *self)
{
  const MsBoard *board = self->board;
  int last = board->n_blanks - 1;

  self->pair_sum = ms_board_get_unused (board, 0) + ms_board_get_unused (board, last);
  for (int i = 0; i <= last; i++)
    if (ms_board_get_unused (board, i) + ms_board_get_unused (board, last - i) != self->pair_sum)
      return;
  for (int line = 0; line < board->n_lines; line++)
    if (2 * board->lacks[line] != board->blanks[line] * self->pair_sum)
      return;

  for (int cell = 0; cell < board->order * board->order && self->pivot < 0; cell++)
    if (board->cells[cell] == MS_BLANK && find_orbit (self->shuffles, cell) == 0)
      {
        self->pivot = cell;
        add_inequality (self, (MsInequality){ cell, -1, ms_board_get_unused (board, last / 2) });
      }
}

MsSymmetry *
ms_symmetry_new (const MsBoard *board)
{
  MsSymmetry *self = g_new (MsSymmetry, 1);
  int rows[LARGEST_ORDER];

  *self = (MsSymmetry){ board, g_array_new (FALSE, FALSE, sizeof (Shuffle)),
                        g_array_new (FALSE, FALSE, sizeof (MsInequality)), -1 };
  if (board->order > LARGEST_ORDER || board->n_blanks == 0 || ms_board_has_repeats (board))
    return self;

  permute_rows (self, rows, 0, 0);
  make_inequalities (self);
  find_pivot (self);
  return self;
}

void
ms_symmetry_free (MsSymmetry *self)
{
  g_array_unref (self->shuffles);
  g_array_unref (self->inequalities);
  g_free (self);
}

const GArray *
ms_symmetry_get_inequalities (const MsSymmetry *self)
{
  return self->inequalities;
}

int
ms_symmetry_count_family (const MsSymmetry *self, const gint64 *cells)
{
  gboolean has_complement = self->pivot >= 0 && 2 * cells[self->pivot] != self->pair_sum;

  return ((int) self->shuffles->len + 1) * (has_complement ? 2 : 1);
}

void
ms_symmetry_get_member (const MsSymmetry *self, const gint64 *cells, int index, gint64 *member)
{
  const MsBoard *board = self->board;
  guint shuffle = index % (self->shuffles->len + 1);
  gboolean complements = (guint) index > self->shuffles->len;

  for (int cell = 0; cell < board->order * board->order; cell++)
    {
      int to = shuffle == 0 ? cell : g_array_index (self->shuffles, Shuffle, shuffle - 1).to[cell];

      member[to] = complements && board->cells[cell] == MS_BLANK ? self->pair_sum - cells[cell]
                                                                 : cells[cell];
    }
}
