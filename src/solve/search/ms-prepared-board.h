/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/search/ms-plan.h"

/* A board made ready for searching, and the best plan that is known for it. */
typedef struct
{
  MsBoard *board; /* a copy, with the blanks filled that need no search */
  MsPool pool;    /* if there are others */
  MsPlan *plan;   /* or NULL */
} MsPreparedBoard;

/* Past this, a plan alone would take seconds. */
#define MS_PREPARED_BOARD_MOST_PLANNED_BLANKS 1000

/* Less work than this, in steps, is done before a second thread has started. */
#define MS_PREPARED_BOARD_LEAST_SHARED_WORK 30000

/* NULL if it is already plain that @board has no completion. */
MsPreparedBoard *ms_prepared_board_new (const MsBoard *board);
void ms_prepared_board_free (MsPreparedBoard *self);

gboolean ms_prepared_board_can_plan (const MsPreparedBoard *self);

/* Takes the new @plans, of which some may be NULL, and keeps the one with the least work. */
void ms_prepared_board_take_plans (MsPreparedBoard *self, MsPlan **plans, int count);

/* Of the board's cells, in bytes. */
gsize ms_prepared_board_get_size (const MsPreparedBoard *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsPreparedBoard, ms_prepared_board_free)
