/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-plan.h"

/* Adds the move to its lines, and starts a stage unless one of them forces it. */
static void
add_move (MsPlan *self, int index, int cell)
{
  MsMove *move = &self->moves[index];
  int count;
  const int *lines = ms_lines_get_through (self->board->lines, cell, &count);
  MsStage *stage;

  *move = (MsMove){ cell, count, lines };
  for (int i = 0; i < count; i++)
    {
      MsPlannedLine *sum = &self->sums[lines[i]];

      sum->moves[sum->n_moves++] = index;
      if (sum->n_moves == self->board->blanks[lines[i]] &&
          (move->forcing.moves == NULL || sum->n_moves < move->forcing.n_moves))
        move->forcing = *sum;
    }

  if (move->forcing.moves == NULL)
    {
      self->stages[self->n_stages++].first_move = index;
      move->slope = 1;
    }
  stage = &self->stages[self->n_stages - 1];
  stage->end_move = index + 1;
  for (int i = 0; i < move->forcing.n_moves - 1; i++)
    if (move->forcing.moves[i] >= stage->first_move)
      move->slope -= self->moves[move->forcing.moves[i]].slope;
}

static MsEffect
find_effect (const MsPlan *self, const MsStage *stage, const MsPlannedLine *sum)
{
  MsEffect effect = { sum };

  for (int i = sum->n_moves; i-- > 0 && sum->moves[i] >= stage->first_move;)
    {
      effect.blanks_before++;
      if (sum->moves[i] >= stage->end_move)
        effect.blanks_after++;
      else
        effect.slope += self->moves[sum->moves[i]].slope;
    }
  return effect;
}

static void
list_effects (const MsPlan *self, MsStage *stage)
{
  stage->effects = g_new (MsEffect, self->board->n_lines);
  for (const MsPlannedLine *sum = self->sums; sum < self->sums + self->board->n_lines; sum++)
    {
      MsEffect effect = find_effect (self, stage, sum);

      if (effect.blanks_before == 0)
        continue;
      stage->effects[stage->n_effects++] = effect;
      if (effect.blanks_after == 0 &&
          self->moves[sum->moves[sum->n_moves - 1]].forcing.moves != sum->moves)
        {
          stage->effects[stage->n_effects - 1] = stage->effects[stage->n_checks];
          stage->effects[stage->n_checks++] = effect;
        }
    }
}

static int
find_move (const MsPlan *self, int cell)
{
  for (int i = 0; i < self->board->n_blanks; i++)
    if (self->moves[i].cell == cell)
      return i;
  return -1;
}

static void
list_bounds (const MsPlan *self, MsStage *stage, const GArray *inequalities)
{
  stage->bounds = g_new (MsBound, inequalities->len);
  for (guint i = 0; i < inequalities->len; i++)
    {
      const MsInequality *inequality = &g_array_index (inequalities, MsInequality, i);
      MsBound bound = { find_move (self, inequality->cell),
                        find_move (self, inequality->greater_cell),
                        (inequality->ceiling - self->pool->origin) / self->pool->unit };
      int last = MAX (bound.move, bound.greater_move);

      if (last >= stage->first_move && last < stage->end_move)
        stage->bounds[stage->n_bounds++] = bound;
    }
}

MsPlan *
ms_plan_new (const MsBoard *board, const MsPool *pool, const int *cells, const GArray *inequalities)
{
  MsPlan *self = g_new (MsPlan, 1);

  g_assert (board->n_lines > 0);
  *self = (MsPlan){ board, pool, g_new0 (MsPlannedLine, board->n_lines),
                    g_new (MsMove, board->n_blanks), g_new0 (MsStage, board->n_blanks) };
  for (int line = 0; line < board->n_lines; line++)
    {
      ms_pool_convert_lack (pool, board, line, &self->sums[line].lack);
      self->sums[line].moves = g_new (int, board->blanks[line] + 1);
      self->sums[line].moves[board->blanks[line]] = G_MAXINT;
    }
  for (int i = 0; i < board->n_blanks; i++)
    add_move (self, i, cells[i]);

  for (int i = 0; i < self->n_stages; i++)
    {
      list_effects (self, &self->stages[i]);
      if (inequalities != NULL)
        list_bounds (self, &self->stages[i], inequalities);
    }
  return self;
}

void
ms_plan_free (MsPlan *self)
{
  for (int i = 0; i < self->n_stages; i++)
    {
      g_free (self->stages[i].effects);
      g_free (self->stages[i].bounds);
    }
  for (int line = 0; line < self->board->n_lines; line++)
    g_free (self->sums[line].moves);
  g_free (self->sums);
  g_free (self->moves);
  g_free (self->stages);
  g_free (self);
}
