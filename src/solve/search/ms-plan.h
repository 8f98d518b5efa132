/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-random.h"
#include "solve/search/ms-pool.h"

/* The order in which the exact search fills the blanks. A stage is one free choice, and then every
 * blank that this leaves alone in a line. Which those are does not depend on the numbers chosen, so
 * it is worked out once. A good order closes lines early, and is thousands of times faster than a
 * poor one. */

typedef struct
{
  int cell;
  int forcing_line; /* -1 for the free choice */
  gint64 slope;     /* how its number changes with that choice */
  int n_lines;
  const int *lines;
} MsMove;

/* What a stage does to a line. */
typedef struct
{
  int line;
  gint64 slope;
  gboolean closes;
} MsEffect;

typedef struct
{
  MsMove *moves;
  int n_moves;
  MsEffect *effects;
  int n_effects;
  int *blanks_after; /* for each line */
  double work_below; /* the steps to expect under one choice here */
} MsStage;

typedef struct
{
  MsStage *stages;
  int n_stages;
  double work;      /* the steps to expect in a full search */
  double solutions; /* how many to expect of a board like this */
} MsPlan;

/* No line of @board may have just one blank. It compares @width orders at each stage. */
MsPlan *ms_plan_new (const MsBoard *board, const MsPool *pool, int width, MsRandom *random);
void ms_plan_free (MsPlan *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsPlan, ms_plan_free)
