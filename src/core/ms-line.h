/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-expression.h"
#include "core/ms-square.h"

typedef enum
{
  MS_LINE_ROW,
  MS_LINE_COLUMN,
  MS_LINE_DIAGONAL,     /* down and to the right */
  MS_LINE_ANTIDIAGONAL, /* down and to the left */
} MsLineKind;

/* A diagonal of index 0 runs from corner to corner. Any other is broken: it starts that many
 * columns away from the corner and wraps around. */
typedef struct
{
  MsLineKind kind;
  int index;
} MsLine;

typedef struct
{
  MsWide total; /* over the square's denominator */
  int blanks;
} MsLineSum;

/* The lines that make a square magic, numbered from 0: rows, columns, then the two diagonals. */
int ms_line_count (int order);
MsLine ms_line_nth (int order, int number);
int ms_line_get_number (MsLine self, int order);

MsCell ms_line_get_cell (MsLine self, int order, int position);
gboolean ms_line_contains (MsLine self, int order, MsCell cell);

/* "Row 3", translated. */
char *ms_line_to_string (MsLine self);

/* Adds up the line's cells. */
MsLineSum ms_line_sum (MsLine self, const MsSquare *square);

/* The same with its expressions. NULL if it has a bare blank. */
MsExpression *ms_line_add_up (MsLine self, const MsSquare *square);

/* That as text, if the line has letters and no bare blank; or else NULL. */
char *ms_line_format_letters (MsLine self, const MsSquare *square);

/* Adds each of @count cells to the sum at the same index: a way to sum columns in row order. */
void ms_line_sums_add (MsLineSum *sums, const gint64 *cells, int count);
