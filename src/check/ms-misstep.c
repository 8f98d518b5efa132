/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-misstep.h"

#include "core/ms-method.h"
#include "core/ms-scan.h"
#include "core/ms-walk.h"

#define NEVER G_MAXINT64

/* What the cells show directly. */
typedef struct
{
  gint64 first_changed; /* the smallest number whose cell holds something else */
  gint64 first_wrong;   /* the smallest that was certainly not put in its cell, or NEVER */
  MsCell found;         /* where that one is */
  gint64 largest;
  gint64 n_filled;
} Survey;

/* 0 for a cell in which no step can have written. A loop that runs once too often writes N² + 1. */
static gint64
to_number (const MsSquare *square, gint64 cell)
{
  gint64 order = ms_square_get_order (square);
  gint64 denominator = ms_square_get_denominator (square);

  if (cell <= 0 || cell % denominator != 0 || cell / denominator > order * order + 1)
    return 0;
  return cell / denominator;
}

static gint64
get_occupant (const MsSquare *square, gint64 number)
{
  MsCell home = ms_walk_get_cell (ms_square_get_order (square), number);

  return to_number (square, ms_square_get (square, home.row, home.column));
}

static void
survey_cell (Survey *survey, const MsSquare *square, MsCell cell, gint64 owner, gint64 number)
{
  gint64 order = ms_square_get_order (square);

  survey->largest = MAX (survey->largest, number);
  survey->n_filled += number > 0;
  if (number == owner)
    return;

  survey->first_changed = MIN (survey->first_changed, owner);
  /* Only a later number can have replaced the owner. */
  if (number < owner && owner < survey->first_wrong)
    {
      survey->first_wrong = owner;
      survey->found = MS_CELL_NONE;
    }
  if (number > 0 && number <= MIN (order * order, survey->first_wrong) &&
      get_occupant (square, number) != number)
    {
      survey->first_wrong = number;
      survey->found = cell;
    }
}

static gboolean
take_survey (Survey *survey, const MsSquare *square, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsSquare) right =
      ms_method_build (&ms_method_siamese, ms_square_get_order (square), NULL);
  gint64 owners[MS_RUN_LENGTH];
  MsScan scan;

  *survey = (Survey){ NEVER, NEVER, MS_CELL_NONE };
  ms_scan_init (&scan, square, monitor, error);
  while (ms_scan_next (&scan))
    {
      ms_square_fill_row (right, scan.row, scan.column, scan.count, owners);
      for (int i = 0; i < scan.count; i++)
        survey_cell (survey, square, (MsCell){ scan.row, scan.column + i }, owners[i],
                     to_number (square, scan.cells[i]));
    }
  return !scan.cancelled;
}

/* A program that only stops, or writes a number twice, has a fault in its loop and not in a rule.
 * Where it stops at a move that it has never made, that move is at fault all the same. */
static gboolean
blames_the_loop (const Survey *survey, const MsSquare *square)
{
  gint64 number = survey->first_wrong;

  if (survey->largest == 0 || (number > 1 && get_occupant (square, number) == number - 1))
    return TRUE;
  /* Every number went into one cell: the position never changed, whatever the rules said. */
  if (survey->n_filled == 1 && survey->largest > 1)
    return TRUE;
  return survey->largest < number && !ms_replay_is_new_move (ms_square_get_order (square), number);
}

gboolean
ms_misstep_find (MsMisstep *self, const MsSquare *square, const MsMonitor *monitor, GError **error)
{
  gint64 order = ms_square_get_order (square);
  Survey survey;

  *self = (MsMisstep){ 0, MS_CELL_NONE };
  if (!take_survey (&survey, square, monitor, error))
    return FALSE;

  /* The walk itself is whole, and some cell holds a second copy of a number. */
  if (survey.first_wrong == NEVER)
    {
      if (survey.largest <= order * order)
        self->number = survey.first_changed;
      return TRUE;
    }
  if (blames_the_loop (&survey, square))
    return TRUE;

  if (ms_replay_faulty_programs (square, survey.first_wrong, self))
    return TRUE;
  /* 2 went on from the right cell, so the start is right, and 1 was wiped out or never stored. */
  if (survey.first_wrong == 1 && ms_cell_is_none (survey.found) && order > 1 &&
      get_occupant (square, 2) == 2)
    return TRUE;

  if (survey.first_wrong == 1 ||
      get_occupant (square, survey.first_wrong - 1) == survey.first_wrong - 1)
    *self = (MsMisstep){ survey.first_wrong, survey.found };
  return TRUE;
}
