/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-planner.h"

/* In doublings of the work: what a line with two blanks promises for the next stages. */
#define PROMISE 0.7
/* With more blanks than this, only those in the fullest lines are considered. */
#define MOST_BLANKS_ALL_TRIED 48
#define COINCIDENCE_SAMPLES 256

typedef struct
{
  int cell;
  int n_lines;
  const int *lines;
  guint64 key; /* random */
} Blank;

/* What the planner knows of the board. Blanks are numbered from 0. */
typedef struct
{
  const MsBoard *board;
  const GArray *inequalities;
  Blank *blanks;
  int *blank_at;      /* for each cell */
  double *line_rates; /* log2 of the chance that a line comes right */
  double *log_counts; /* log2 of 0, 1, 2, … */
  double *promises;   /* by a line's blanks */
  gsize draft_size;
  /* Requirements bring lines that follow from others. Of those that close together, one counts. */
  gboolean has_spare_lines;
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
  return (gint16 *) (void *) (draft->lines + planner->board->n_lines);
}

static guint8 *
get_flags (const Planner *planner, Draft *draft)
{
  return (guint8 *) (get_sequence (planner, draft) + planner->board->n_blanks);
}

static void
fill (const Planner *planner, Draft *draft, int index)
{
  const Blank *blank = &planner->blanks[index];
  gboolean counts = TRUE;

  draft->key ^= blank->key;
  draft->log_nodes += planner->log_counts[planner->board->n_blanks - draft->filled];
  get_sequence (planner, draft)[draft->filled++] = (gint16) index;
  get_flags (planner, draft)[index] = TRUE;

  for (int i = 0; i < blank->n_lines; i++)
    {
      LineState *line = &draft->lines[blank->lines[i]];

      draft->promise += planner->promises[line->blanks - 1] - planner->promises[line->blanks];
      line->blanks_xor = (gint16) (line->blanks_xor ^ index);
      if (--line->blanks == 0 && counts)
        {
          draft->log_nodes += planner->line_rates[blank->lines[i]];
          counts = !planner->has_spare_lines;
        }
    }
}

/* The log2 of the share of nodes that keep the inequalities: a cell is the least of k once in k
 * times. */
static double
rate_inequalities (const Planner *planner, Draft *draft)
{
  const guint8 *is_filled = get_flags (planner, draft);
  double rate = 0;

  for (guint i = 0, compared = 1; planner->inequalities != NULL && i < planner->inequalities->len;
       i++)
    {
      const MsInequality *inequality = &g_array_index (planner->inequalities, MsInequality, i);

      if (inequality->greater_cell < 0)
        compared = 1;
      else if (is_filled[planner->blank_at[inequality->cell]] &&
               is_filled[planner->blank_at[inequality->greater_cell]])
        {
          rate += planner->log_counts[compared] - planner->log_counts[compared + 1];
          compared++;
        }
    }
  return rate;
}

static void
add_stage (const Planner *planner, Draft *draft, int choice)
{
  int next = draft->filled;
  double nodes;

  for (fill (planner, draft, choice); next < draft->filled; next++)
    {
      const Blank *blank = &planner->blanks[get_sequence (planner, draft)[next]];

      for (int i = 0; i < blank->n_lines; i++)
        if (draft->lines[blank->lines[i]].blanks == 1)
          fill (planner, draft, draft->lines[blank->lines[i]].blanks_xor);
    }

  /* Most boards do have a completion, however unlikely they look. */
  draft->log_nodes = MAX (draft->log_nodes, 0);

  /* A double cannot count the nodes of the largest trees, but their logarithm still ranks them. */
  nodes = ms_rough_exp2 (draft->log_nodes + rate_inequalities (planner, draft));
  draft->work += nodes;
  draft->rank = ms_rough_log2 (draft->work + 8 * nodes) - draft->promise +
                MAX (draft->log_nodes - MS_LARGEST_EXPONENT, 0);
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

/* A blank is worth choosing only in a line with at most this many. */
static int
get_most_blanks (const Planner *planner, const Draft *draft)
{
  int fewest = G_MAXINT16;

  if (planner->board->n_blanks - draft->filled <= MOST_BLANKS_ALL_TRIED &&
      planner->board->n_blanks <= 2 * MOST_BLANKS_ALL_TRIED)
    return fewest;
  for (int line = 0; line < planner->board->n_lines; line++)
    if (draft->lines[line].blanks > 0)
      fewest = MIN (fewest, draft->lines[line].blanks);
  return MAX (fewest, 3);
}

static gboolean
is_in_full_line (const Blank *blank, const Draft *draft, int most_blanks)
{
  for (int i = 0; i < blank->n_lines; i++)
    if (draft->lines[blank->lines[i]].blanks <= most_blanks)
      return TRUE;
  return FALSE;
}

static GPtrArray *
extend (const Planner *planner, GPtrArray *drafts, guint width)
{
  GPtrArray *longer = g_ptr_array_new_with_free_func (g_free);
  g_autofree Draft *trial = g_malloc (planner->draft_size);
  double to_beat = G_MAXDOUBLE;

  for (guint i = 0; i < drafts->len; i++)
    {
      Draft *draft = drafts->pdata[i];
      int most_blanks = get_most_blanks (planner, draft);

      for (int choice = 0; choice < planner->board->n_blanks; choice++)
        {
          if (get_flags (planner, draft)[choice] ||
              !is_in_full_line (&planner->blanks[choice], draft, most_blanks))
            continue;
          memcpy (trial, draft, planner->draft_size);
          add_stage (planner, trial, choice);
          if (trial->rank < to_beat)
            g_ptr_array_add (longer, g_memdup2 (trial, planner->draft_size));
          if (longer->len > 4 * width)
            to_beat = prune (longer, width);
        }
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

static MsPlan *
write_out (const Planner *planner, const MsPool *pool, Draft *draft, Draft *best)
{
  g_autofree int *cells = g_new (int, best->filled);
  MsPlan *plan;

  for (int i = 0; i < best->filled; i++)
    cells[i] = planner->blanks[get_sequence (planner, best)[i]].cell;
  plan = ms_plan_new (planner->board, pool, cells, planner->inequalities);
  plan->work = best->work;

  for (MsStage *stage = plan->stages; draft->filled < best->filled; stage++)
    {
      double before = draft->log_nodes;

      add_stage (planner, draft, get_sequence (planner, best)[draft->filled]);
      stage->log_growth = draft->log_nodes - before;
    }
  return plan;
}

/* Numbers that lie far apart often have a pattern, as 101, 102, 201, 202 do, and then hit a sum far
 * more often than their spread suggests. The log2 of how often; very low if there is no sign of it.
 */
static double
rate_coincidences (const MsPool *pool, MsRandom *random)
{
  int hits = 0;

  for (int i = 0; pool->values != NULL && i < COINCIDENCE_SAMPLES; i++)
    {
      MsValue a = pool->values[ms_random_below (random, pool->n_slots)];
      MsValue b = pool->values[ms_random_below (random, pool->n_slots)];
      MsValue c = pool->values[ms_random_below (random, pool->n_slots)];

      hits += a != c && b != c && ms_pool_find (pool, pool->all, a + b - c) >= 0;
    }
  return hits > 0 ? ms_rough_log2 ((double) hits / COINCIDENCE_SAMPLES / pool->n_slots)
                  : -G_MAXDOUBLE;
}

/* Returns the draft that has filled nothing. */
static Draft *
survey (Planner *planner, const MsPool *pool, MsRandom *random)
{
  const MsBoard *board = planner->board;
  MsMoments moments = ms_pool_get_moments (pool, pool->all);
  Draft *empty = g_malloc0 (planner->draft_size);
  g_autofree int *indices = ms_random_permutation (random, board->n_blanks);
  double least_rate = rate_coincidences (pool, random);
  MsValue lack;

  for (int cell = 0, count = 0; count < board->n_blanks; cell++)
    if (board->cells[cell] == MS_BLANK)
      {
        int index = planner->blank_at[cell] = indices[count++];
        Blank *blank = &planner->blanks[index];

        *blank = (Blank){ cell, .key = ms_random_next (random) };
        blank->lines = ms_lines_get_through (board->lines, cell, &blank->n_lines);
        for (int i = 0; i < blank->n_lines; i++)
          {
            empty->lines[blank->lines[i]].blanks++;
            empty->lines[blank->lines[i]].blanks_xor ^= (gint16) index;
          }
        planner->log_counts[count] = ms_rough_log2 (count);
        planner->promises[count] = count > 1 ? 4 * PROMISE / (count * count) : 0;
      }

  for (int line = 0; line < board->n_lines; line++)
    if (board->blanks[line] > 0 && ms_pool_convert_lack (pool, board, line, &lack))
      planner->line_rates[line] = MAX (
          least_rate, ms_moments_rate_line (&moments, board->blanks[line], (double) (gint64) lack));
  return empty;
}

MsPlan *
ms_planner_run (const MsBoard *board,
                const MsPool *pool,
                const GArray *inequalities,
                int width,
                MsRandom *random)
{
  g_autofree Blank *blanks = g_new0 (Blank, board->n_blanks);
  g_autofree int *blank_at = g_new (int, board->order * board->order);
  g_autofree double *line_rates = g_new0 (double, board->n_lines);
  g_autofree double *log_counts = g_new0 (double, board->n_blanks + 1);
  g_autofree double *promises = g_new0 (double, board->n_blanks + 1);
  gsize draft_size = sizeof (Draft) + board->n_lines * sizeof (LineState) +
                     board->n_blanks * (sizeof (gint16) + 1);
  Planner planner = { board,    inequalities, blanks,
                      blank_at, line_rates,   log_counts,
                      promises, draft_size,   !ms_lines_are_plain (board->lines) };
  g_autofree Draft *empty = survey (&planner, pool, random);
  g_autofree Draft *best = find_best_draft (&planner, empty, width);

  return write_out (&planner, pool, empty, best);
}

gint64
ms_planner_get_cost (const MsBoard *board)
{
  return (gint64) board->n_blanks * (board->n_blanks + board->n_lines) / 2;
}
