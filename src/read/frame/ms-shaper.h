/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/frame/ms-frame.h"

/* Finds the square that starts at a row of a table: how far it reaches, and in which shape its
 * cells are written. */
typedef struct _MsShaper MsShaper;

typedef enum
{
  MS_SHAPE_FRAMED,
  MS_SHAPE_STACKED, /* one of several, with nothing between them */
  MS_SHAPE_PADDED,  /* what a spreadsheet left of it */
  MS_SHAPE_BLOCKS,  /* a console's blocks of columns, one under another */
  MS_SHAPE_FLAT,    /* N² numbers, row by row */
  MS_SHAPE_DIGITS,  /* the same, with nothing between them */
} MsShapeKind;

typedef struct
{
  MsShapeKind kind;
  MsGrid grid;   /* its rows, without the text among them; they last until the next is found */
  MsFrame frame; /* only the order, for the last three kinds, and one line's column */
  int end;       /* the table's next row */
} MsShape;

/* @order is what the user says that it is, or 0. */
MsShaper *ms_shaper_new (int order);
void ms_shaper_free (MsShaper *self);

void ms_shaper_start_table (MsShaper *self, const MsGrid *table);

/* TRUE if no row of the table has more than one cell. */
gboolean ms_shaper_has_one_column (const MsShaper *self);

/* @claimed_order is what the line before said, or 0. Calls go down the table. */
gboolean ms_shaper_find (MsShaper *self, int start, int claimed_order, MsShape *shape);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsShaper, ms_shaper_free)
