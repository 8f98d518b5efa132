/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-walk-fault.h"

#define ADD(faults, ...) g_array_append_vals (faults, &(MsWalkFault){ __VA_ARGS__ }, 1)

static const MsIndex terms[] = {
  { MS_FROM_HERE, -2 },   { MS_FROM_HERE, -1 },  { MS_FROM_HERE, 0 },   { MS_FROM_HERE, 1 },
  { MS_FROM_HERE, 2 },    { MS_FROM_FIRST, -1 }, { MS_FROM_FIRST, 0 },  { MS_FROM_FIRST, 1 },
  { MS_FROM_MIDDLE, -1 }, { MS_FROM_MIDDLE, 0 }, { MS_FROM_MIDDLE, 1 }, { MS_FROM_LAST, -1 },
  { MS_FROM_LAST, 0 },    { MS_FROM_LAST, 1 },   { MS_FROM_OTHER, -1 }, { MS_FROM_OTHER, 1 },
};

/* The halves that a test for an edge may have. */
static const struct
{
  MsIndex edge;
  gboolean is_negated;
} halves[] = {
  { { MS_FROM_HERE, 0 } },       { { MS_FROM_FIRST, -1 } },      { { MS_FROM_FIRST, 0 } },
  { { MS_FROM_FIRST, 1 } },      { { MS_FROM_FIRST, 0 }, TRUE }, { { MS_FROM_FIRST, -1 }, TRUE },
  { { MS_FROM_LAST, -1 } },      { { MS_FROM_LAST, 0 } },        { { MS_FROM_LAST, 1 } },
  { { MS_FROM_LAST, 0 }, TRUE }, { { MS_FROM_LAST, -1 }, TRUE },
};

MsIndexPair
ms_part_get_right_move (MsPart part)
{
  static const MsIndexPair moves[] = {
    [MS_PART_START] = { { MS_FROM_FIRST, 0 }, { MS_FROM_MIDDLE, 0 } },
    [MS_PART_RULE_1] = { { MS_FROM_LAST, 0 }, { MS_FROM_HERE, 1 } },
    [MS_PART_RULE_2] = { { MS_FROM_HERE, -1 }, { MS_FROM_FIRST, 0 } },
    [MS_PART_RULE_3] = { { MS_FROM_HERE, 1 }, { MS_FROM_HERE, 0 } },
    [MS_PART_AHEAD] = { { MS_FROM_HERE, -1 }, { MS_FROM_HERE, 1 } },
    [MS_PART_BLOCKED] = { { MS_FROM_HERE, 1 }, { MS_FROM_HERE, 0 } },
    [MS_PART_PROBE] = { { MS_FROM_HERE, -1 }, { MS_FROM_HERE, 1 } },
    [MS_PART_AHEAD_AND_PROBE] = { { MS_FROM_HERE, -1 }, { MS_FROM_HERE, 1 } },
  };

  return moves[part];
}

MsEdgeTest
ms_rule_get_right_test (MsRule rule, gboolean tests_corner_first)
{
  MsEdgeTest test = { { { MS_FROM_FIRST, 0 }, { MS_FROM_LAST, 0 } } };

  if (!tests_corner_first)
    return (MsEdgeTest){ test.edges, rule == MS_RULE_LAST_COLUMN, rule == MS_RULE_FIRST_ROW };
  if (rule == MS_RULE_FIRST_ROW)
    test.edges.column.origin = MS_FROM_HERE;
  if (rule == MS_RULE_LAST_COLUMN)
    test.edges.row.origin = MS_FROM_HERE;
  return test;
}

static gboolean
is_same (MsIndex a, MsIndex b)
{
  return a.origin == b.origin && a.offset == b.offset;
}

static gboolean
is_swapped (MsIndexPair pair, MsIndexPair right)
{
  return is_same (pair.row, right.column) && is_same (pair.column, right.row);
}

/* To swap the row and the column is one slip, and so is to forget the whole move. */
static gboolean
takes_two_slips (MsIndexPair move, MsIndexPair right)
{
  const MsIndex unchanged = { MS_FROM_HERE, 0 };

  return !is_same (move.row, right.row) && !is_same (move.column, right.column) &&
         !is_swapped (move, right) &&
         !(is_same (move.row, unchanged) && is_same (move.column, unchanged));
}

static void
add_moves (GArray *faults, MsPart part, MsSuspect suspect, MsSpoils spoils)
{
  for (gsize i = 0; i < G_N_ELEMENTS (terms) * G_N_ELEMENTS (terms); i++)
    {
      MsIndexPair move = { terms[i / G_N_ELEMENTS (terms)], terms[i % G_N_ELEMENTS (terms)] };
      gboolean is_double = takes_two_slips (move, ms_part_get_right_move (part));

      if (spoils == MS_SPOILS_BOTH || !is_double)
        ADD (faults, suspect, is_double, part, move, spoils);
    }
}

static void
add_edge_tests (GArray *faults, MsRule rule, gboolean corner_first, gboolean beyond)
{
  MsEdgeTest right = ms_rule_get_right_test (rule, corner_first);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (halves) * G_N_ELEMENTS (halves); i++)
    {
      gsize row = i / 2 / G_N_ELEMENTS (halves), column = i / 2 % G_N_ELEMENTS (halves);
      MsEdgeTest test = { { halves[row].edge, halves[column].edge },
                          halves[row].is_negated,
                          halves[column].is_negated,
                          i % 2 };
      int n_slips =
          (!is_same (test.edges.row, right.edges.row) || test.negates_row != right.negates_row) +
          (!is_same (test.edges.column, right.edges.column) ||
           test.negates_column != right.negates_column);

      if (is_swapped (test.edges, right.edges) && test.negates_row == right.negates_column &&
          test.negates_column == right.negates_row)
        n_slips = 1;
      if (n_slips + test.takes_either == 1)
        ADD (faults, MS_SUSPECT_FIRST_ROW_TEST + rule - MS_RULE_FIRST_ROW, beyond, .tested = rule,
             .test = test, .tests_corner_first = corner_first, .tests_beyond = beyond);
    }
}

static void
add_wraps (GArray *faults)
{
  const MsIndex last = { MS_FROM_LAST, 0 }, first = { MS_FROM_FIRST, 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (terms); i++)
    for (int error = -1; error <= 1; error++)
      {
        ADD (faults, error == 0 ? MS_SUSPECT_FIRST_ROW_MOVE : MS_SUSPECT_FIRST_ROW_TEST,
             error != 0 && !is_same (terms[i], last), .move = { terms[i], first },
             .edge_error = { error, 0 }, .wraps_wrongly = TRUE);
        ADD (faults, error == 0 ? MS_SUSPECT_LAST_COLUMN_MOVE : MS_SUSPECT_LAST_COLUMN_TEST,
             error != 0 && !is_same (terms[i], first), .move = { last, terms[i] },
             .edge_error = { 0, error }, .wraps_wrongly = TRUE);
      }
  for (MsRule rule = MS_RULE_FIRST_ROW; rule <= MS_RULE_LAST_COLUMN; rule++)
    ADD (faults, MS_SUSPECT_CORNER_TEST, .move = { last, first }, .wraps_wrongly = TRUE,
         .skipped_wrap = rule);
}

static void
add_decisions (GArray *faults)
{
  for (int error = -1; error <= 1; error += 2)
    {
      ADD (faults, MS_SUSPECT_FIRST_ROW_TEST, .edge_error = { error, 0 });
      ADD (faults, MS_SUSPECT_LAST_COLUMN_TEST, .edge_error = { 0, error });
      ADD (faults, MS_SUSPECT_TAKEN_TEST, .count_error = error);
    }
  for (MsTakenTest taken = MS_TAKEN_INVERTED; taken <= MS_TAKEN_ONLY_ONE; taken++)
    ADD (faults, MS_SUSPECT_TAKEN_TEST, .taken = taken);

  for (int corner_first = 0; corner_first < 2; corner_first++)
    {
      for (guint i = 2; i < 16; i++)
        ADD (faults, MS_SUSPECT_ELSE, .tests_corner_first = corner_first, .missing_elses = i / 2,
             .guards_rule_4 = i % 2);
      for (MsRule rule = MS_RULE_FIRST_ROW; rule <= MS_RULE_CORNER; rule++)
        add_edge_tests (faults, rule, corner_first, FALSE);
    }
}

/* The row is taken for the column, or the column for the row, or both. */
static void
add_every_step (GArray *faults, MsSuspect suspect, MsSpoils spoils, gboolean spares_start)
{
  for (int i = 1; i < 4; i++)
    ADD (faults, suspect, .part = MS_PART_EVERY_STEP,
         .move = { { i & 1 ? MS_FROM_OTHER : MS_FROM_HERE },
                   { i & 2 ? MS_FROM_OTHER : MS_FROM_HERE } },
         .spoils = spoils, .spares_start = spares_start);
}

/* It stores a number rightly, and forgets to move its row or its column there; or it goes
 * on from next to 1. */
static void
add_stale_positions (GArray *faults)
{
  const MsIndex kept = { MS_FROM_HERE, 0 };

  for (MsPart part = MS_PART_RULE_1; part <= MS_PART_BLOCKED; part++)
    for (int i = 1; i < 4; i++)
      {
        MsIndexPair right = ms_part_get_right_move (part);

        ADD (faults, MS_SUSPECT_START + part - MS_PART_START, .part = part,
             .move = { i & 1 ? kept : right.row, i & 2 ? kept : right.column },
             .spoils = MS_SPOILS_POSITION);
      }
  for (int i = 0; i < 9; i++)
    ADD (faults, MS_SUSPECT_START, .part = MS_PART_START,
         .move = { { MS_FROM_FIRST, i / 3 - 1 }, { MS_FROM_MIDDLE, i % 3 - 1 } },
         .spoils = MS_SPOILS_POSITION);
}

static void
add_rare_faults (GArray *faults)
{
  for (MsSpoils spoils = MS_SPOILS_CELL; spoils <= MS_SPOILS_POSITION; spoils++)
    for (MsPart part = MS_PART_START; part <= MS_PART_BLOCKED; part++)
      add_moves (faults, part, MS_SUSPECT_START + part - MS_PART_START, spoils);

  for (int corner_first = 0; corner_first < 2; corner_first++)
    for (MsRule rule = MS_RULE_FIRST_ROW; rule <= MS_RULE_CORNER; rule++)
      add_edge_tests (faults, rule, corner_first, TRUE);

  ADD (faults, MS_SUSPECT_UPDATE, .freezes_row = TRUE);
  ADD (faults, MS_SUSPECT_UPDATE, .freezes_column = TRUE);
  for (int spares_start = 0; spares_start < 2; spares_start++)
    {
      add_every_step (faults, MS_SUSPECT_STORE, MS_SPOILS_CELL, spares_start);
      add_every_step (faults, MS_SUSPECT_UPDATE, MS_SPOILS_BOTH, spares_start);
      add_every_step (faults, MS_SUSPECT_UPDATE, MS_SPOILS_POSITION, spares_start);
    }
}

GArray *
ms_walk_fault_list_new (gboolean wants_rare)
{
  GArray *faults = g_array_new (FALSE, FALSE, sizeof (MsWalkFault));

  add_decisions (faults);
  add_wraps (faults);
  add_moves (faults, MS_PART_AHEAD_AND_PROBE, MS_SUSPECT_AHEAD_MOVE, MS_SPOILS_BOTH);
  add_moves (faults, MS_PART_PROBE, MS_SUSPECT_TAKEN_TEST, MS_SPOILS_BOTH);
  for (MsPart part = MS_PART_START; part <= MS_PART_BLOCKED; part++)
    add_moves (faults, part, MS_SUSPECT_START + part - MS_PART_START, MS_SPOILS_BOTH);
  add_stale_positions (faults);
  if (wants_rare)
    add_rare_faults (faults);
  return faults;
}
