/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-lines.h"

/* A partly filled square to work on. Cells and lines are numbered as in its MsLines, and
 * all numbers are numerators over one denominator that the board need not know. */

/* So that no sum or difference of sums leaves 64 bits. */
#define MS_BOARD_LARGEST_NUMBER G_GINT64_CONSTANT (1000000000000000)

typedef struct
{
  int order;
  gint64 constant;
  gint64 *cells; /* MS_BLANK where open */
  int n_blanks;

  MsLines *lines;
  int n_lines;
  /* For each line. */
  gint64 *lacks; /* what its blanks must add up to */
  int *blanks;

  /* The numbers not placed yet, ascending and one for each blank; NULL if any number will do. */
  GArray *unused;
} MsBoard;

/* Copies @cells and @unused. */
MsBoard *ms_board_new (MsLines *lines, const gint64 *cells, gint64 constant, GArray *unused);
MsBoard *ms_board_copy (const MsBoard *self);
void ms_board_free (MsBoard *self);

/* Fills a blank. FALSE, with nothing changed, if @value is not among the unused numbers. */
gboolean ms_board_place (MsBoard *self, int cell, gint64 value);

/* Fills each blank that is alone in a line, for as long as there is one. FALSE if one needs a
 * number that is not unused. */
gboolean ms_board_fill_lone_blanks (MsBoard *self);

/* TRUE if two of the unused numbers are equal. */
gboolean ms_board_has_repeats (const MsBoard *self);

/* What @line must add up to. */
gint64 ms_board_get_target (const MsBoard *self, int line);

/* A line that has no blank, or -1. */
int ms_board_find_full_line (const MsBoard *self);

/* The first blank of a line that has one. */
int ms_board_find_blank (const MsBoard *self, int line);

/* A line that its blanks cannot bring to its target, even with the smallest or the largest of the
 * unused numbers; or -1. */
int ms_board_find_hopeless_line (const MsBoard *self);

/* In order 3, the four lines through the centre make it a third of the constant. */
static inline gboolean
ms_board_has_fixed_centre (const MsBoard *self)
{
  return self->order == 3 && ms_lines_have_diagonals (self->lines);
}

static inline gint64
ms_board_get_unused (const MsBoard *self, int index)
{
  return g_array_index (self->unused, gint64, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsBoard, ms_board_free)
