/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-plan.h"

/* In doublings of the work: what a line with two or three blanks promises for the next stages. */
static const double promise_of_blanks[] = { 0, 0, 0.7, 0.25 };

/* What the planner knows of the board. Blanks are numbered from 0. */
typedef struct
{
  const MsBoard *board;
  int n_lines;
  MsMove *blanks;
  guint64 *keys;      /* random, one for each blank */
  double *line_rates; /* log2 of the chance that a line comes right */
  double *log_counts; /* log2 of 0, 1, 2, … */
  gsize draft_size;
} Planner;

typedef struct
{
  gint16 blanks;
  gint16 blanks_xor; /* so the last one is known without looking */
} LineState;

/* A plan up to some stage. The lines are followed by the order of its moves, and a flag for each
 * blank. */
typedef struct
{
  guint64 key; /* the same for drafts that fill the same blanks */
  double log_nodes;
  double promise;
  double work;
  double rank;
  int filled;
  LineState lines[];
} Draft;

static gint16 *
get_sequence (const Planner *planner, Draft *draft)
{
  return (gint16 *) (void *) (draft->lines + planner->n_lines);
}

static guint8 *
get_flags (const Planner *planner, Draft *draft)
{
  return (guint8 *) (get_sequence (planner, draft) + planner->board->n_blanks);
}

static double
get_promise (int blanks)
{
  return blanks < (int) G_N_ELEMENTS (promise_of_blanks) ? promise_of_blanks[blanks] : 0;
}

static void
fill (const Planner *planner, Draft *draft, int blank)
{
  const MsMove *move = &planner->blanks[blank];

  draft->key ^= planner->keys[blank];
  draft->log_nodes += planner->log_counts[planner->board->n_blanks - draft->filled];
  get_sequence (planner, draft)[draft->filled++] = (gint16) blank;
  get_flags (planner, draft)[blank] = TRUE;

  for (int i = 0; i < move->n_lines; i++)
    {
      LineState *line = &draft->lines[move->lines[i]];

      draft->promise += get_promise (line->blanks - 1) - get_promise (line->blanks);
      line->blanks_xor = (gint16) (line->blanks_xor ^ blank);
      if (--line->blanks == 0)
        draft->log_nodes += planner->line_rates[move->lines[i]];
    }
}

static void
add_stage (const Planner *planner, Draft *draft, int choice)
{
  int next = draft->filled;

  for (fill (planner, draft, choice); next < draft->filled; next++)
    {
      const MsMove *move = &planner->blanks[get_sequence (planner, draft)[next]];

      for (int i = 0; i < move->n_lines; i++)
        if (draft->lines[move->lines[i]].blanks == 1)
          fill (planner, draft, draft->lines[move->lines[i]].blanks_xor);
    }
  draft->work += ms_rough_exp2 (draft->log_nodes);
  draft->rank = ms_rough_log2 (draft->work + ms_rough_exp2 (draft->log_nodes + 3)) - draft->promise;
}

static int
compare_drafts (gconstpointer a, gconstpointer b)
{
  const Draft *first = *(Draft *const *) a;
  const Draft *second = *(Draft *const *) b;

  if (first->rank != second->rank)
    return first->rank < second->rank ? -1 : 1;
  return (first->key > second->key) - (first->key < second->key);
}

/* Keeps the best @width different ones, and returns the rank that a newcomer must beat. */
static double
prune (GPtrArray *drafts, guint width)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_int64_hash, g_int64_equal);
  guint kept = 0;

  g_ptr_array_sort (drafts, compare_drafts);
  for (guint i = 0; i < drafts->len; i++)
    {
      Draft *draft = g_steal_pointer (&drafts->pdata[i]);

      if (kept < width && !g_hash_table_contains (seen, &draft->key))
        {
          g_hash_table_add (seen, &draft->key);
          drafts->pdata[kept++] = draft;
        }
      else
        g_free (draft);
    }
  g_ptr_array_set_size (drafts, (int) kept);
  return kept == width ? ((Draft *) drafts->pdata[kept - 1])->rank : G_MAXDOUBLE;
}

static GPtrArray *
extend (const Planner *planner, GPtrArray *drafts, guint width)
{
  GPtrArray *longer = g_ptr_array_new_with_free_func (g_free);
  g_autofree Draft *trial = g_malloc (planner->draft_size);
  double to_beat = G_MAXDOUBLE;

  for (guint i = 0; i < drafts->len; i++)
    for (int choice = 0; choice < planner->board->n_blanks; choice++)
      {
        if (get_flags (planner, drafts->pdata[i])[choice])
          continue;
        memcpy (trial, drafts->pdata[i], planner->draft_size);
        add_stage (planner, trial, choice);
        if (trial->rank <= to_beat)
          g_ptr_array_add (longer, g_memdup2 (trial, planner->draft_size));
        if (longer->len > 4 * width)
          to_beat = prune (longer, width);
      }
  prune (longer, width);
  return longer;
}

/* A beam search, which ends as soon as some draft fills every blank. */
static Draft *
find_best_draft (const Planner *planner, const Draft *empty, int width)
{
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (drafts, g_memdup2 (empty, planner->draft_size));
  while (TRUE)
    {
      g_autoptr (GPtrArray) shorter = drafts;

      drafts = extend (planner, shorter, width);
      for (guint i = 0; i < drafts->len; i++)
        if (((Draft *) drafts->pdata[i])->filled == planner->board->n_blanks)
          return g_ptr_array_steal_index (drafts, i);
    }
}

/* Fills in @stage from the moves that @draft has made since @before, which catches up. */
static void
describe_stage (const Planner *planner, Draft *draft, Draft *before, MsStage *stage)
{
  g_autofree gint64 *slopes = g_new0 (gint64, planner->n_lines);
  g_autofree gboolean *touched = g_new0 (gboolean, planner->n_lines);

  stage->n_moves = draft->filled - before->filled;
  stage->moves = g_new (MsMove, stage->n_moves);
  for (int i = 0; i < stage->n_moves; i++)
    {
      int blank = get_sequence (planner, draft)[before->filled];
      MsMove *move = &stage->moves[i];

      *move = planner->blanks[blank];
      for (int j = 0; j < move->n_lines; j++)
        if (before->lines[move->lines[j]].blanks == 1)
          move->forcing_line = move->lines[j];
      move->slope = i == 0 ? 1 : -slopes[move->forcing_line];

      for (int j = 0; j < move->n_lines; j++)
        {
          slopes[move->lines[j]] += move->slope;
          touched[move->lines[j]] = TRUE;
        }
      if (i > 0)
        touched[move->forcing_line] = FALSE;
      fill (planner, before, blank);
    }

  stage->effects =
      g_new (MsEffect, MIN (planner->n_lines, MS_MOST_LINES_PER_CELL * stage->n_moves));
  stage->blanks_after = g_new (int, planner->n_lines);
  for (int line = 0; line < planner->n_lines; line++)
    {
      stage->blanks_after[line] = draft->lines[line].blanks;
      if (touched[line] && (slopes[line] != 0 || stage->blanks_after[line] == 0))
        stage->effects[stage->n_effects++] =
            (MsEffect){ line, slopes[line], stage->blanks_after[line] == 0 };
    }
}

static MsPlan *
write_out (const Planner *planner, const Draft *empty, Draft *best)
{
  g_autofree Draft *draft = g_memdup2 (empty, planner->draft_size);
  g_autofree Draft *before = g_memdup2 (empty, planner->draft_size);
  MsPlan *self = g_new0 (MsPlan, 1);

  self->stages = g_new0 (MsStage, best->filled);
  self->work = best->work;
  while (draft->filled < best->filled)
    {
      MsStage *stage = &self->stages[self->n_stages++];

      add_stage (planner, draft, get_sequence (planner, best)[draft->filled]);
      describe_stage (planner, draft, before, stage);
      stage->work_below = (best->work - draft->work) / ms_rough_exp2 (draft->log_nodes);
    }

  /* The last row and the last column come right by themselves. */
  self->solutions = ms_rough_exp2 (best->log_nodes - 2 * planner->line_rates[planner->n_lines]);
  return self;
}

static Draft *
survey (Planner *planner, const MsPool *pool, MsRandom *random)
{
  const MsBoard *board = planner->board;
  MsMoments moments = ms_pool_get_moments (pool);
  Draft *empty = g_malloc0 (planner->draft_size);
  int lack;

  for (int cell = 0, blank = 0; blank < board->n_blanks; cell++)
    {
      MsMove *move = &planner->blanks[blank];

      if (board->cells[cell] != MS_BLANK)
        continue;
      *move = (MsMove){ .cell = cell, .forcing_line = -1 };
      move->lines = ms_lines_get_through (board->lines, cell, &move->n_lines);
      for (int i = 0; i < move->n_lines; i++)
        {
          empty->lines[move->lines[i]].blanks++;
          empty->lines[move->lines[i]].blanks_xor ^= (gint16) blank;
        }
      planner->keys[blank++] = ms_random_next (random);
      planner->log_counts[blank] = ms_rough_log2 (blank);
    }

  for (int line = 0; line < planner->n_lines; line++)
    if (board->blanks[line] > 0 && ms_pool_convert_lack (pool, board, line, &lack))
      planner->line_rates[line] = ms_moments_rate_line (&moments, board->blanks[line], lack);
  /* One more, for a line like any other. */
  planner->line_rates[planner->n_lines] =
      ms_moments_rate_line (&moments, 2, 2 * moments.sum / moments.count);
  return empty;
}

MsPlan *
ms_plan_new (const MsBoard *board, const MsPool *pool, int width, MsRandom *random)
{
  int n_lines = board->n_lines;
  g_autofree MsMove *blanks = g_new0 (MsMove, board->n_blanks);
  g_autofree guint64 *keys = g_new (guint64, board->n_blanks);
  g_autofree double *line_rates = g_new0 (double, n_lines + 1);
  g_autofree double *log_counts = g_new0 (double, board->n_blanks + 1);
  Planner planner = { board,
                      n_lines,
                      blanks,
                      keys,
                      line_rates,
                      log_counts,
                      sizeof (Draft) + n_lines * sizeof (LineState) +
                          board->n_blanks * (sizeof (gint16) + 1) };
  g_autofree Draft *empty = survey (&planner, pool, random);
  g_autofree Draft *best = find_best_draft (&planner, empty, width);

  return write_out (&planner, empty, best);
}

void
ms_plan_free (MsPlan *self)
{
  for (int i = 0; i < self->n_stages; i++)
    {
      g_free (self->stages[i].moves);
      g_free (self->stages[i].effects);
      g_free (self->stages[i].blanks_after);
    }
  g_free (self->stages);
  g_free (self);
}
