/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-prepared-board.h"

#include "solve/search/ms-domains.h"

/* An older plan's work was measured more roughly, and it may have won by luck. */
#define DOUBT 1.25

/* FALSE if some line is beyond the reach of the unused numbers. */
static gboolean
make_pool (MsPreparedBoard *self)
{
  MsValue lack;

  ms_pool_clear (&self->pool);
  if (self->board->n_blanks > 0)
    ms_pool_init (&self->pool, self->board);
  for (int line = 0; self->board->n_blanks > 0 && line < self->board->n_lines; line++)
    if (!ms_pool_convert_lack (&self->pool, self->board, line, &lack))
      return FALSE;
  return ms_board_find_hopeless_line (self->board) < 0;
}

MsPreparedBoard *
ms_prepared_board_new (const MsBoard *board)
{
  g_autoptr (MsPreparedBoard) self = g_new0 (MsPreparedBoard, 1);

  self->board = ms_board_copy (board);
  if (!ms_board_fill_lone_blanks (self->board) || !make_pool (self))
    return NULL;
  if (ms_domains_suit (self->board) && (!ms_domains_fill (self->board) || !make_pool (self)))
    return NULL;
  return g_steal_pointer (&self);
}

void
ms_prepared_board_free (MsPreparedBoard *self)
{
  g_clear_pointer (&self->plan, ms_plan_free);
  ms_pool_clear (&self->pool);
  ms_board_free (self->board);
  g_free (self);
}

gboolean
ms_prepared_board_can_plan (const MsPreparedBoard *self)
{
  return self->board->n_blanks <= MS_PREPARED_BOARD_MOST_PLANNED_BLANKS;
}

void
ms_prepared_board_take_plans (MsPreparedBoard *self, MsPlan **plans, int count)
{
  if (self->plan != NULL)
    self->plan->work *= DOUBT;
  for (int i = 0; i < count; i++)
    {
      if (plans[i] != NULL && (self->plan == NULL || plans[i]->work < self->plan->work))
        {
          g_clear_pointer (&self->plan, ms_plan_free);
          self->plan = g_steal_pointer (&plans[i]);
        }
      g_clear_pointer (&plans[i], ms_plan_free);
    }
}

gsize
ms_prepared_board_get_size (const MsPreparedBoard *self)
{
  return sizeof (gint64) * self->board->order * self->board->order;
}
