/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-walk.h"

/* Runs some thousands of programs that each get one thing about the Siamese walk wrong, to see
 * which of them print a given square. */

typedef enum
{
  MS_MISSTEP_MOVE,      /* to a wrong cell, or in a way that cannot be told */
  MS_MISSTEP_STALE,     /* to the right cell, but it goes on from another */
  MS_MISSTEP_TWO_MOVES, /* one rule after another */
} MsMisstepManner;

/* The first step at which a program left the Siamese walk. */
typedef struct
{
  gint64 number; /* or 0 if the square cannot tell */
  MsCell went;   /* where it was put, even if it was overwritten since; or MS_CELL_NONE */
  MsMisstepManner manner;
  MsRule usurper; /* the rule whose move it made instead, or MS_RULE_START */
} MsMisstep;

/* FALSE if none that goes wrong by step @latest prints @square, or if the square is too large to
 * try. Otherwise @misstep is as much as they all agree on. */
gboolean ms_replay_faulty_programs (const MsSquare *square, gint64 latest, MsMisstep *misstep);

/* Where the fault is in those that print all of @squares, which are of odd orders from 3 up, in
 * ascending order. Returns a bit for each MsSuspect. */
guint ms_replay_find_suspects (const GPtrArray *squares);

/* TRUE if no earlier step of the walk makes the same move as @number does. */
gboolean ms_replay_is_new_move (int order, gint64 number);
