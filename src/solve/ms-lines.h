/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"
#include "solve/ms-requirements.h"

/* Every sum that a square must have, as data. A line is any set of cells: a row, a broken diagonal,
 * an opposite pair, a quadrant. One of k cells must add up to k/N of the magic constant, so nothing
 * that plans, searches or reasons needs to know which property it serves.
 *
 * Cells are numbered in reading order. The lines of ms_line_nth() come first, under its numbers.
 * It never changes and its references are atomic. */
typedef struct _MsLines MsLines;

MsLines *ms_lines_new (int order, MsRequirements requirements);
MsLines *ms_lines_new_without_diagonals (int order);
MsLines *ms_lines_ref (MsLines *self);
void ms_lines_unref (MsLines *self);

int ms_lines_get_order (const MsLines *self);
int ms_lines_get_count (const MsLines *self);

/* TRUE if there is nothing but rows, columns and the two diagonals. */
gboolean ms_lines_are_plain (const MsLines *self);
gboolean ms_lines_have_diagonals (const MsLines *self);

int ms_lines_get_size (const MsLines *self, int line);
int ms_lines_get_largest_size (const MsLines *self);
const int *ms_lines_get_cells (const MsLines *self, int line);

/* The lines through @cell, ascending. */
const int *ms_lines_get_through (const MsLines *self, int cell, int *count);

/* What @line must add up to. Exact unless ms_lines_find_uneven() finds it. */
gint64 ms_lines_get_target (const MsLines *self, int line, gint64 constant);

/* A line whose share of @constant is no whole number, or -1. */
int ms_lines_find_uneven (const MsLines *self, gint64 constant);

/* "Row 3" or "The top left quadrant", translated. */
char *ms_lines_get_name (const MsLines *self, int line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsLines, ms_lines_unref)
