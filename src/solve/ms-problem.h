/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-board.h"
#include "solve/ms-numbers.h"

/* A square to complete, with its cells, numbers and sum brought over one denominator. */

#define MS_PROBLEM_LARGEST_ORDER 201

typedef struct
{
  int order;
  gint64 *cells;
  MsNumbers *numbers; /* all N² of them; it also says how to write any number of the problem */
  gint64 sum;         /* MS_BLANK unless the user named it */
  MsLines *lines;
} MsProblem;

/* @numbers are for all the cells or for just the blanks; NULL stands for 1 to N². @sum may be NULL.
 */
MsProblem *ms_problem_new (const MsSquare *square,
                           const MsNumbers *numbers,
                           const MsNumeral *sum,
                           GError **error);
void ms_problem_free (MsProblem *self);

/* Adds the lines of @requirements. Fails if they do not suit the order or the numbers. */
gboolean ms_problem_require (MsProblem *self, MsRequirements requirements, GError **error);

/* Only rows and columns count from now on. */
void ms_problem_drop_diagonals (MsProblem *self);

/* NULL if it is plain that the numbers cannot complete the cells. @obstacle, unless it is NULL,
 * then gets a sentence on why. */
MsBoard *ms_problem_make_board (const MsProblem *self, char **obstacle);

/* A square of @cells, written in the problem's way. */
MsSquare *ms_problem_make_square (const MsProblem *self, const gint64 *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsProblem, ms_problem_free)
