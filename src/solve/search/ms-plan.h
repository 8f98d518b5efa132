/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/search/ms-pool.h"
#include "solve/search/ms-symmetry.h"

/* The order in which the exact search fills the blanks. A stage is one free choice, and then every
 * blank that this leaves alone in a line. Which those are does not depend on the numbers chosen, so
 * it is worked out once. Each of their values is an offset plus a slope times the choice. */

/* A line as the search sees it. */
typedef struct
{
  MsValue lack;
  int n_moves;
  int *moves; /* that fill its blanks, in order, and then G_MAXINT */
} MsPlannedLine;

typedef struct
{
  int cell;
  int n_lines;
  const int *lines;
  MsValue slope;
  MsPlannedLine forcing; /* its last move is this one; empty for a free choice */
} MsMove;

/* A line that is open before a stage, and what the stage does to it. */
typedef struct
{
  const MsPlannedLine *sum;
  MsValue slope;
  int blanks_before;
  int blanks_after;
} MsEffect;

/* An MsInequality, in moves and values. */
typedef struct
{
  int move;
  int greater_move;
  MsValue ceiling;
} MsBound;

typedef struct
{
  int first_move;
  int end_move;
  /* First come the lines that it closes although they force nothing, which must be checked. */
  MsEffect *effects;
  int n_effects;
  int n_checks;
  MsBound *bounds;
  int n_bounds;
  double log_growth; /* log2 of the choices to expect */
} MsStage;

typedef struct
{
  const MsBoard *board;
  const MsPool *pool;
  MsPlannedLine *sums; /* for each line */
  MsMove *moves;
  MsStage *stages;
  int n_stages;
  double work; /* the steps to expect in a full search */
} MsPlan;

/* @cells are all the blanks, in an order in which each that is left alone in a line comes before
 * the next free choice. What each line lacks must suit @pool. @inequalities may be NULL. */
MsPlan *ms_plan_new (const MsBoard *board,
                     const MsPool *pool,
                     const int *cells,
                     const GArray *inequalities);
void ms_plan_free (MsPlan *self);

/* What @sum lacks before @move. */
static inline MsValue
ms_planned_line_get_lack (const MsPlannedLine *sum, const MsValue *values, int move)
{
  MsValue lack = sum->lack;

  for (const int *earlier = sum->moves; *earlier < move; earlier++)
    lack -= values[*earlier];
  return lack;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsPlan, ms_plan_free)
