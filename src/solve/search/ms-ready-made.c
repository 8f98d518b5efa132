/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-ready-made.h"

#include "core/ms-choice.h"
#include "core/ms-method.h"
#include "core/ms-orientation.h"
#include "solve/search/ms-knight-squares.h"

/* One to find, and another to show that it is not the only one. */
#define KNIGHT_SQUARES 2

typedef struct
{
  const MsBoard *board;
  int count;       /* of cells */
  gint64 *numbers; /* all of them, ascending */
  gint64 *square;  /* the one in hand */
  gint64 *cells;   /* and that, shifted */
} Fitting;

static void
list_numbers (Fitting *self)
{
  for (int i = 0, blanks = 0; i < self->count; i++)
    self->numbers[i] = self->board->cells[i] != MS_BLANK
                           ? self->board->cells[i]
                           : ms_board_get_unused (self->board, blanks++);
  qsort (self->numbers, self->count, sizeof *self->numbers, ms_number_compare);
}

static void
construct (Fitting *self, const MsMethod *method, MsOrientation orientation, gboolean complements)
{
  int order = self->board->order;

  for (int i = 0; i < self->count; i++)
    {
      MsCell source = ms_orientation_get_source (orientation, order, ms_cell_nth (order, i));
      gint64 rank = method->get (order, source.row, source.column);

      self->square[i] = self->numbers[complements ? self->count - rank : rank - 1];
    }
}

/* Shifts the square around its edges so that cell @from lands on @to. TRUE if it then fits. */
static gboolean
fits (Fitting *self, int from, int to)
{
  const MsBoard *board = self->board;
  int order = board->order;
  int down = order + from / order - to / order;
  int right = order + from % order - to % order;

  for (int i = 0; i < self->count; i++)
    {
      self->cells[i] = self->square[(i / order + down) % order * order + (i + right) % order];
      if (board->cells[i] != MS_BLANK && board->cells[i] != self->cells[i])
        return FALSE;
    }

  for (int line = board->n_lines; line-- > 0;)
    {
      const int *members = ms_lines_get_cells (board->lines, line);
      gint64 lack = ms_board_get_target (board, line);

      for (int i = ms_lines_get_size (board->lines, line); i-- > 0;)
        lack -= self->cells[members[i]];
      if (lack != 0)
        return FALSE;
    }
  return TRUE;
}

/* The shift that puts the first given in its place or, with none, any. */
static gboolean
fits_shifted (Fitting *self, MsRandom *random)
{
  int given = 0;
  int from = 0;

  if (self->board->n_blanks == self->count)
    return fits (self, (int) ms_random_below (random, self->count), 0);

  while (self->board->cells[given] == MS_BLANK)
    given++;
  while (self->square[from] != self->board->cells[given])
    from++;
  return fits (self, from, given);
}

static gboolean
construct_from_givens (Fitting *self, MsRandom *random)
{
  g_autofree int *ranks = g_new (int, self->count);

  for (int i = 0; i < self->count; i++)
    {
      const gint64 *given = bsearch (&self->board->cells[i], self->numbers, self->count,
                                     sizeof *given, ms_number_compare);

      ranks[i] = given != NULL ? (int) (given - self->numbers) : -1;
    }
  if (!ms_knight_squares_fill (self->board->order, ranks, random))
    return FALSE;
  for (int i = 0; i < self->count; i++)
    self->square[i] = self->numbers[ranks[i]];
  return TRUE;
}

void
ms_ready_made_try (const MsBoard *board,
                   MsRandom *random,
                   gboolean (*found) (const gint64 *cells, gpointer user_data),
                   gpointer user_data)
{
  int count = board->order * board->order;
  int n_variants = ms_choice_count (ms_method_get_id) * MS_N_ORIENTATIONS * 2;
  g_autofree int *variants = ms_random_permutation (random, n_variants);
  g_autofree gint64 *space = g_new (gint64, 3 * count);
  Fitting self = { board, count, space, space + count, space + 2 * count };

  list_numbers (&self);
  for (int i = 0; i < KNIGHT_SQUARES && construct_from_givens (&self, random); i++)
    if (fits (&self, 0, 0) && !found (self.cells, user_data))
      return;
  for (int i = 0; i < n_variants; i++)
    {
      const MsMethod *method = ms_methods[variants[i] / 2 / MS_N_ORIENTATIONS];

      if (!method->takes (board->order))
        continue;
      construct (&self, method, variants[i] / 2 % MS_N_ORIENTATIONS, variants[i] % 2 != 0);
      if ((fits_shifted (&self, random) || fits (&self, 0, 0)) && !found (self.cells, user_data))
        return;
    }
}
