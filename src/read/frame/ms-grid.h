/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-tables.h"

/* A table's rows as the frame sees them: each is a run of cells, with any words around it. */

typedef enum
{
  MS_ROLE_TEXT,
  MS_ROLE_SUMS, /* "Total: 15 15 15" */
  MS_ROLE_CELLS,
} MsRole;

typedef struct
{
  const MsRow *source;
  int shift; /* column c is the source's cell c + shift */
  int first; /* the run's columns; the ends are exclusive */
  int end;
  int left; /* those from its first to its last cell that is not empty */
  int right;
  int filled;
  int width; /* of all that is written, words too, but no label and no sum */
  MsRole role : 3;
  guint has_lead : 1;         /* words before the run */
  guint has_tail : 1;         /* and after it */
  guint has_sum : 1;          /* the tail is "sum = 15" */
  guint has_our_sum : 1;      /* and has the label that our own files give it */
  guint ends_square : 1;      /* it is the column sums of our own files */
  guint has_slip : 1;         /* beside the run is a word such as "1O" */
  guint is_broken : 1;        /* the tail has more of the row in it */
  guint may_be_title : 1;     /* it has words, letters or dashes */
  guint looks_like_cells : 1; /* most of it is numbers, or near misses */
  guint is_dashes : 1;
  guint is_size : 1; /* "3 3" or "3 x 3" */
} MsGridRow;

typedef struct
{
  const MsTables *tables;
  const MsCellTable *table;
  const MsGridRow *rows;
  int n_rows;
} MsGrid;

/* Fills @rows, an array of MsGridRow, and returns the grid of all of them. */
MsGrid ms_grid_outline (const MsTables *tables, const MsCellTable *table, GArray *rows);

/* The same table, with only @rows. */
MsGrid ms_grid_with_rows (const MsGrid *self, const GArray *rows);

/* Outside a row's run, these give an empty cell. */
MsNumeral ms_grid_get (const MsGrid *self, int row, int column);
MsFieldKind ms_grid_get_kind (const MsGrid *self, int row, int column);

/* Appends @count cells of @row, from @column on. */
void ms_grid_copy (const MsGrid *self, int row, int column, int count, MsCellStore *cells);

/* Fails if one of those cells is such as "1,234", and stayed in doubt. */
gboolean ms_grid_check_numbers (const MsGrid *self, int row, int column, int count, GError **error);

/* "Line 4, column 3". @column may be -1 for the whole row. */
char *ms_grid_name_place (const MsGrid *self, int row, int column);

static inline gboolean
ms_grid_row_has (const MsGridRow *row, MsRowFlags flags)
{
  return (row->source->flags & flags) != 0;
}

/* The last row of a square that we wrote with a label, so that it needs no guess. */
static inline gboolean
ms_grid_row_is_ours (const MsGridRow *row)
{
  return row->has_our_sum || ms_grid_row_has (row, MS_ROW_ENDS_AS_WRITTEN);
}

/* A straight run of cells. */
typedef struct
{
  int row;
  int column;
  int count;
  gboolean downwards;
  int drift; /* columns that each step moves besides, as 1 down a diagonal */
} MsStrip;

MsNumeral ms_grid_get_nth (const MsGrid *self, MsStrip strip, int index);
int ms_grid_count_kind (const MsGrid *self, MsStrip strip, MsFieldKind kind);

/* TRUE if a column is empty, and has the width of a square on each side. */
gboolean ms_grid_has_gutter (const MsGrid *self);

/* TRUE if all are one number. */
gboolean ms_grid_is_constant (const MsGrid *self, MsStrip strip);

/* Blanks add nothing. The result is a blank if it does not fit a cell. */
MsNumeral ms_grid_add_up (const MsGrid *self, MsStrip strip);

/* TRUE if both are numbers, and equal however they are written. */
gboolean ms_numerals_are_equal (MsNumeral a, MsNumeral b);
