/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-board.h"

/* The ways to move a small board's blanks about that turn every completion into another: 32 for an
 * empty square of order 4 or 5, and twice that where each number can be swapped for its complement.
 * A search then needs to find only one completion of each family: the one that keeps some
 * inequalities of the form "this cell is less than that". */
typedef struct _MsSymmetry MsSymmetry;

typedef struct
{
  int cell;
  int greater_cell; /* or -1, and then the cell is at most `ceiling` */
  gint64 ceiling;
} MsInequality;

MsSymmetry *ms_symmetry_new (const MsBoard *board);
void ms_symmetry_free (MsSymmetry *self);

/* Of MsInequality. Those of one cell are together. */
const GArray *ms_symmetry_get_inequalities (const MsSymmetry *self);

/* For @cells that keep the inequalities: the size of their family, and its member of number @index.
 */
int ms_symmetry_count_family (const MsSymmetry *self, const gint64 *cells);
void
ms_symmetry_get_member (const MsSymmetry *self, const gint64 *cells, int index, gint64 *member);
