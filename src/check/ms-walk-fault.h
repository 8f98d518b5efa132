/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-walk.h"

/* Some thousands of ways to get one thing about the Siamese walk wrong. */

/* The place in a program where its author should look. */
typedef enum
{
  MS_SUSPECT_START,
  MS_SUSPECT_FIRST_ROW_MOVE,
  MS_SUSPECT_LAST_COLUMN_MOVE,
  MS_SUSPECT_CORNER_MOVE,
  MS_SUSPECT_AHEAD_MOVE,
  MS_SUSPECT_DOWN_MOVE,
  MS_SUSPECT_TAKEN_TEST,
  MS_SUSPECT_FIRST_ROW_TEST,
  MS_SUSPECT_LAST_COLUMN_TEST,
  MS_SUSPECT_CORNER_TEST,
  MS_SUSPECT_ELSE,
  MS_SUSPECT_UPDATE, /* of the position, after every step */
  MS_SUSPECT_STORE,
  MS_N_SUSPECTS,
} MsSuspect;

typedef enum
{
  MS_FROM_HERE,
  MS_FROM_FIRST,
  MS_FROM_MIDDLE,
  MS_FROM_LAST,
  MS_FROM_OTHER, /* the column for the row, or the row for the column */
} MsIndexOrigin;

/* A row or a column as a program computes it. */
typedef struct
{
  MsIndexOrigin origin;
  int offset;
} MsIndex;

typedef struct
{
  MsIndex row;
  MsIndex column;
} MsIndexPair;

/* The parts of a program that compute a cell. */
typedef enum
{
  MS_PART_NONE,
  MS_PART_START,
  MS_PART_RULE_1,
  MS_PART_RULE_2,
  MS_PART_RULE_3,
  MS_PART_AHEAD,
  MS_PART_BLOCKED,
  MS_PART_PROBE,           /* the cell that it tests */
  MS_PART_AHEAD_AND_PROBE, /* one expression for both */
  MS_PART_EVERY_STEP,      /* what follows whichever rule moved; it starts from the right cell */
} MsPart;

/* Some programs work out a cell twice: to store the number, and to go on from. */
typedef enum
{
  MS_SPOILS_BOTH,
  MS_SPOILS_CELL,
  MS_SPOILS_POSITION,
} MsSpoils;

/* Whether the row is, or is not, the one in @edges; and likewise the column. MS_FROM_HERE leaves
 * that half of the test out. */
typedef struct
{
  MsIndexPair edges;
  gboolean negates_row;
  gboolean negates_column;
  gboolean takes_either;
} MsEdgeTest;

typedef enum
{
  MS_TAKEN_RIGHTLY,
  MS_TAKEN_INVERTED,
  MS_TAKEN_NEVER,
  MS_TAKEN_BUT_ONE, /* the cell of 1 seems empty */
  MS_TAKEN_ONLY_ONE,
} MsTakenTest;

/* What is wrong with a program. The rest of it is right. */
typedef struct
{
  MsSuspect suspect;
  gboolean is_unlikely; /* as when it takes two slips; it counts only if no other fits */

  MsPart part; /* MS_PART_NONE, or the one that makes this move */
  MsIndexPair move;
  MsSpoils spoils;
  gboolean spares_start; /* from MS_PART_EVERY_STEP */
  gboolean freezes_row;  /* it keeps the one of the step before */
  gboolean freezes_column;

  MsRule tested; /* MS_RULE_START, or the rule that has this test */
  MsEdgeTest test;
  MsCell edge_error;           /* in where it thinks the first row and the last column are */
  gboolean tests_corner_first; /* so that rules 1 and 2 test one edge each */
  gboolean tests_beyond;       /* an edge too, with <= and >= in place of == */
  guint missing_elses;         /* bit i: a new "if" follows branch i */
  gboolean guards_rule_4;

  /* In place of four rules, it steps over an edge and then comes back in at @move. */
  gboolean wraps_wrongly;
  MsRule skipped_wrap; /* in the corner, behind an "else"; or MS_RULE_START */
  MsTakenTest taken;
  int count_error; /* in which steps go down, where it counts them in place of looking */
} MsWalkFault;

/* Each MsWalkFault. Those that spoil only the position come after those that spoil both. Rare ones
 * can print one square by chance, so they are of use only against several. */
GArray *ms_walk_fault_list_new (gboolean wants_rare);

/* @part is from MS_PART_START to MS_PART_AHEAD_AND_PROBE. */
MsIndexPair ms_part_get_right_move (MsPart part);

/* @rule is 1, 2 or 3. */
MsEdgeTest ms_rule_get_right_test (MsRule rule, gboolean tests_corner_first);
