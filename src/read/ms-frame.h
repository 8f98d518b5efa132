/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-transcript.h"

/* Looks for a square inside a rectangle of rows: between empty edges, numbered headers and sums. */

typedef struct
{
  const MsTranscript *transcript;
  const MsRow *rows;
  int n_rows;
} MsGrid;

/* Where the square is in a grid. */
typedef struct
{
  int row;
  int column;
  int order;
  int stride;   /* 2 where every separator is doubled */
  guint asides; /* MsAside flags for what stands around it */
} MsFrame;

/* A blank if the grid has no such cell. */
MsNumeral ms_grid_get (const MsGrid *self, int row, int column);

/* @order is 0 if it is not known. */
gboolean ms_grid_find_frame (const MsGrid *self, int order, MsFrame *frame);

/* TRUE if @value is the sum of @count cells from @row and @column on, a step at a time. */
gboolean ms_grid_adds_up (const MsGrid *self,
                          int row,
                          int column,
                          gboolean downwards,
                          int count,
                          MsNumeral value);
