/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* What a kind of square implements. Only `get` is required. */
typedef struct
{
  gint64 (*get) (const MsSquare *self, int row, int column);
  void (*fill_row) (const MsSquare *self, int row, int column, int count, gint64 *cells);
  MsNumeral (*get_numeral) (const MsSquare *self, int row, int column);
  void (*clear) (MsSquare *self);
} MsSquareClass;

/* The first member of every kind of square. */
struct _MsSquare
{
  const MsSquareClass *klass;
  int order;
  int cell_width;
  gboolean has_blanks;
  gboolean has_expressions;
  gint64 denominator;
  gint64 smallest;
  gint64 largest;
  MsSequence sequence; /* its increment is 0 if the square was not constructed */
};

/* A zeroed square of @size bytes, over the denominator 1. */
gpointer ms_square_alloc (const MsSquareClass *klass, gsize size, int order);

/* Records that the square holds @sequence, with the bounds and width that follow. */
void ms_square_set_sequence (MsSquare *self, MsSequence sequence);

/* The first member of a square that shows another in some way. */
typedef struct
{
  MsSquare parent;
  MsSquare *inner;
} MsWrapperSquare;

/* It starts with the bounds, width and sequence of @inner. */
gpointer ms_wrapper_square_alloc (const MsSquareClass *klass, gsize size, MsSquare *inner);
void ms_wrapper_square_clear (MsSquare *self);
