/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-frenicle.h"

#include "core/ms-orientation.h"

#define SIDE 4
#define CELLS 16
#define SUM 34

/* The order in which cells are filled, and for one that is not free, three others that it adds up
 * with. The free ones come in reading order, so the squares come in Frénicle's. */
static const struct
{
  int cell;
  gboolean is_free;
  int with[3];
} plan[CELLS] = {
  { 0, TRUE },
  { 1, TRUE },
  { 2, TRUE },
  { 3, FALSE, { 0, 1, 2 } },
  { 4, TRUE },
  { 5, TRUE },
  { 6, TRUE },
  { 7, FALSE, { 4, 5, 6 } },
  { 8, TRUE },
  { 12, FALSE, { 0, 4, 8 } },
  { 9, FALSE, { 3, 6, 12 } },
  { 13, FALSE, { 1, 5, 9 } },
  /* The central block always adds up too, which leaves the last row and column no choice. */
  { 10, FALSE, { 5, 6, 9 } },
  { 11, FALSE, { 8, 9, 10 } },
  { 14, FALSE, { 2, 6, 10 } },
  { 15, FALSE, { 0, 5, 10 } },
};

/* A digit for each cell, so that squares sort as the list does. */
static guint64
pack (const int *cells)
{
  guint64 packed = 0;

  for (int i = 0; i < CELLS; i++)
    packed = packed * CELLS + cells[i] - 1;
  return packed;
}

static gboolean
keeps_standard_form (const int *cells, int cell)
{
  return cell == SIDE ? cells[SIDE] > cells[1]
                      : (cell != 3 && cell != 12 && cell != 15) || cells[cell] > cells[0];
}

static void
fill (GArray *list, int *cells, int step, guint used)
{
  const int *with = plan[step].with;
  int cell = plan[step].cell;
  int first = plan[step].is_free ? 1 : SUM - cells[with[0]] - cells[with[1]] - cells[with[2]];
  int last = plan[step].is_free ? CELLS : MIN (first, CELLS);

  for (int value = MAX (first, 1); value <= last; value++)
    {
      cells[cell] = value;
      if ((used & 1U << value) != 0 || !keeps_standard_form (cells, cell))
        continue;
      if (step + 1 < CELLS)
        fill (list, cells, step + 1, used | 1U << value);
      else if (cells[12] + cells[13] + cells[14] + cells[15] == SUM)
        g_array_append_vals (list, &(guint64){ pack (cells) }, 1);
    }
}

static gpointer
make_list (gpointer unused)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (guint64));

  fill (list, (int[CELLS]){ 0 }, 0, 0);
  return list;
}

int
ms_frenicle_get_number (MsSquare *square)
{
  static GOnce once = G_ONCE_INIT;
  g_autoptr (MsSquare) standard = NULL;
  const GArray *list;
  int cells[CELLS];
  guint64 packed;

  if (ms_square_get_order (square) != SIDE)
    return 0;

  standard = ms_orientation_apply (MS_ORIENTATION_STANDARD, square);
  for (int i = 0; i < CELLS; i++)
    cells[i] = (int) ms_square_get (standard, i / SIDE, i % SIDE);
  packed = pack (cells);

  list = g_once (&once, make_list, NULL);
  for (guint i = 0; i < list->len; i++)
    if (g_array_index (list, guint64, i) == packed)
      return (int) i + 1;
  return 0;
}
