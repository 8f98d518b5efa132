/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-famous.h"

#include <glib/gi18n.h>

#include "core/ms-stored-square.h"

/* clang-format off */
static const MsFamous squares[] = {
  { "lo-shu", N_("Lo Shu"),
    N_("In Chinese legend a turtle bore it out of the river Luo. Every normal square of order 3 is this one, rotated or mirrored."),
    3, (const guint8[]){ 4, 9, 2,  3, 5, 7,  8, 1, 6 } },
  { "durer", N_("Dürer"),
    N_("Albrecht Dürer engraved it in Melencolia I, with the year, 1514, in its bottom row."),
    4, (const guint8[]){ 16, 3, 2, 13,  5, 10, 11, 8,  9, 6, 7, 12,  4, 15, 14, 1 } },
  { "khajuraho", N_("Khajuraho"),
    N_("It is carved on the Parshvanatha temple in India, and every 2×2 block adds up to 34 too."),
    4, (const guint8[]){ 7, 12, 1, 14,  2, 13, 8, 11,  16, 3, 10, 5,  9, 6, 15, 4 } },
  { "franklin", N_("Franklin"),
    N_("Benjamin Franklin gave up the two diagonals for bent ones, which all add up to 260."),
    8, (const guint8[]){ 52, 61, 4, 13, 20, 29, 36, 45,  14, 3, 62, 51, 46, 35, 30, 19,
                         53, 60, 5, 12, 21, 28, 37, 44,  11, 6, 59, 54, 43, 38, 27, 22,
                         55, 58, 7, 10, 23, 26, 39, 42,  9, 8, 57, 56, 41, 40, 25, 24,
                         50, 63, 2, 15, 18, 31, 34, 47,  16, 1, 64, 49, 48, 33, 32, 17 } },
  { "ramanujan", N_("Ramanujan"),
    N_("Its top row is the birthday of Srinivasa Ramanujan, 22 December 1887."),
    4, (const guint8[]){ 22, 12, 18, 87,  88, 17, 9, 25,  10, 24, 89, 16,  19, 86, 23, 11 } },
  { "sagrada-familia", N_("Sagrada Família"),
    N_("Josep Maria Subirachs put it on the basilica in Barcelona, repeating 10 and 14 to make the sum 33."),
    4, (const guint8[]){ 1, 14, 14, 4,  11, 7, 6, 9,  8, 10, 10, 5,  13, 2, 3, 15 } },
  { "pfeffermann", N_("Pfeffermann’s Bimagic"),
    N_("Found in 1890, it was the first square known to stay magic with every number squared."),
    8, (const guint8[]){ 56, 34, 8, 57, 18, 47, 9, 31,  33, 20, 54, 48, 7, 29, 59, 10,
                         26, 43, 13, 23, 64, 38, 4, 49,  19, 5, 35, 30, 53, 12, 46, 60,
                         15, 25, 63, 2, 41, 24, 50, 40,  6, 55, 17, 11, 36, 58, 32, 45,
                         61, 16, 42, 52, 27, 1, 39, 22,  44, 62, 28, 37, 14, 51, 21, 3 } },
  { "primes", N_("The Least Square of Primes"),
    N_("No square of nine different primes has a smaller sum than its 177."),
    3, (const guint8[]){ 17, 89, 71,  113, 59, 5,  47, 29, 101 } },
};
/* clang-format on */

const MsFamous *
ms_famous_nth (int index)
{
  g_return_val_if_fail (index >= 0, NULL);

  return index < (int) G_N_ELEMENTS (squares) ? &squares[index] : NULL;
}

const char *
ms_famous_get_id (int index)
{
  g_return_val_if_fail (index >= 0, NULL);

  return index < (int) G_N_ELEMENTS (squares) ? squares[index].id : NULL;
}

MsSquare *
ms_famous_build (const MsFamous *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  MsCellStore *cells = ms_cell_store_new ();

  for (int i = 0; i < self->order * self->order; i++)
    ms_cell_store_append (cells, MS_NUMERAL_WHOLE (self->cells[i]));
  return ms_stored_square_new_take (self->order, cells, NULL);
}

static gboolean
matches (const MsFamous *self, const MsSquare *square, MsOrientation orientation)
{
  int order = self->order;

  for (int i = 0; i < order * order; i++)
    if (ms_square_get (square, i / order, i % order) !=
        self->cells[ms_orientation_get_source_index (orientation, order, i)])
      return FALSE;
  return TRUE;
}

const MsFamous *
ms_famous_recognise (const MsSquare *square, MsOrientation *orientation)
{
  g_return_val_if_fail (square != NULL && orientation != NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (squares) && ms_square_get_denominator (square) == 1; i++)
    for (*orientation = 0;
         squares[i].order == ms_square_get_order (square) && *orientation < MS_N_ORIENTATIONS;
         (*orientation)++)
      if (matches (&squares[i], square, *orientation))
        return &squares[i];
  return NULL;
}
