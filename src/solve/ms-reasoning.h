/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-board.h"
#include "solve/ms-numbers.h"

/* Filling a board as a pupil would, a number at a time. A level is the techniques that it may use,
 * so the same code grades puzzles, gives hints and shows worked steps. */

typedef enum
{
  MS_LEVEL_STARTER, /* the techniques of easy, for fewer blanks */
  MS_LEVEL_EASY,
  MS_LEVEL_MEDIUM,
  MS_LEVEL_HARD,
} MsLevel;

/* An MsChoiceFunc, whose indices are the levels. */
const char *ms_level_get_id (int index);
const char *ms_level_get_name (MsLevel self);

typedef enum
{
  MS_TECHNIQUE_NONE,          /* nothing follows */
  MS_TECHNIQUE_CONTRADICTION, /* the board cannot be completed */
  MS_TECHNIQUE_LAST_BLANK,    /* easy */
  MS_TECHNIQUE_CENTRE,        /* of order 3, where any number will do */
  MS_TECHNIQUE_ONLY_NUMBER,   /* medium: no other fits the cell's lines */
  MS_TECHNIQUE_ONLY_CELL,     /* medium: the number fits no other cell */
  MS_TECHNIQUE_TRIAL,         /* hard: the cell's other numbers soon fail */
} MsTechnique;

typedef struct
{
  MsTechnique technique;
  int cell;
  gint64 value;
  int line; /* of a last blank */
} MsDeduction;

/* The simplest next step. */
MsDeduction ms_deduce (const MsBoard *board, MsLevel level);

static inline gboolean
ms_deduction_places (const MsDeduction *self)
{
  return self->technique > MS_TECHNIQUE_CONTRADICTION;
}

/* TRUE if @level's techniques fill all of @board. */
gboolean ms_level_solves (MsLevel level, const MsBoard *board);

/* The unused numbers that can fit @line, or all the lines through @cell. */
GArray *ms_board_list_fitting_line (const MsBoard *board, int line);
GArray *ms_board_list_fitting_cell (const MsBoard *board, int cell);

/* A pupil works out the fitting numbers only for lines with so few blanks. */
#define MS_MOST_COMBINED_BLANKS 3
