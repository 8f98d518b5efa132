/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-numeral.h"
#include "core/ms-sequence.h"

/* A square of numbers. It never changes and its references are atomic, so threads share it freely.
 * A cell is a numerator over the square's one denominator, or MS_BLANK. */
typedef struct _MsSquare MsSquare;

/* Rows and columns count from 0 in code, and from 1 wherever a person reads them. */
typedef struct
{
  int row;
  int column;
} MsCell;

/* A good number of cells to ask ms_square_fill_row() for: they fit the stack and the cache. */
#define MS_RUN_LENGTH 512

MsSquare *ms_square_ref (const MsSquare *self);
void ms_square_unref (MsSquare *self);

int ms_square_get_order (const MsSquare *self);
gint64 ms_square_get_denominator (const MsSquare *self);
gboolean ms_square_has_blanks (const MsSquare *self);

/* Among the numbers, a cell with letters is a blank. Only its numeral has the expression. */
gboolean ms_square_has_expressions (const MsSquare *self);

/* Whether a cell is written as a fraction, so that sums should be too. It reads them all. */
gboolean ms_square_has_fractions (const MsSquare *self);

/* Bounds on the cells that are not blank. */
gint64 ms_square_get_smallest (const MsSquare *self);
gint64 ms_square_get_largest (const MsSquare *self);

/* No cell's text is longer than this. */
int ms_square_get_cell_width (const MsSquare *self);

/* TRUE if the square was constructed from the first order² terms of a sequence. */
gboolean ms_square_get_sequence (const MsSquare *self, MsSequence *sequence);

gint64 ms_square_get (const MsSquare *self, int row, int column);

/* Puts @count cells of @row, from @column on, into @cells. Much faster than one at a time. */
void ms_square_fill_row (const MsSquare *self, int row, int column, int count, gint64 *cells);

/* The cell as it was written, or else in the shortest way. */
MsNumeral ms_square_get_numeral (const MsSquare *self, int row, int column);

/* That as text; a bare blank is "". */
const char *ms_square_format_cell (const MsSquare *self, int row, int column, MsNumberText *buffer);

#define MS_CELL_NONE ((MsCell){ -1, -1 })

static inline gboolean
ms_cell_equal (MsCell a, MsCell b)
{
  return a.row == b.row && a.column == b.column;
}

static inline gboolean
ms_cell_is_none (MsCell self)
{
  return ms_cell_equal (self, MS_CELL_NONE);
}

/* The cell that comes @index after the first, in reading order. */
static inline MsCell
ms_cell_nth (int order, int index)
{
  return (MsCell){ index / order, index % order };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsSquare, ms_square_unref)
