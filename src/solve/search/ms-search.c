/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-search.h"

/* Rating a choice costs as much as tens of steps, so it pays only above this much work. */
#define LEAST_RATED_WORK 1000
/* So that even a small search starts at random. */
#define ALWAYS_RATED_STEPS 300
#define STEPS_PER_RATING 8
/* In doublings of a choice's chances. Where little work is at stake, variety comes first. */
#define NOISE 0.3
#define PLAYFUL_NOISE 6.0
#define WORDS_PER_CHECK 200000

/* A choice, with those that led to it. */
typedef struct _Node Node;

struct _Node
{
  const Node *parent;
  float rating;
  int value;
};

/* What the search holds for one stage. */

typedef struct
{
  const MsStage *stage;
  gint64 *lacks;   /* for each line; once the stage has begun, as if its choice were 0 */
  gint64 *offsets; /* each move's number, likewise */
  int *values;     /* and as it is now */
  guint64 *candidates;
} Level;

typedef struct
{
  const MsBoard *board;
  MsPool pool;
  MsRandom *random;
  const MsSearchListener *listener;
  int n_lines;
  Level *levels;
  gint64 *cells;
  gint64 *first_lacks;
  guint batch_size;

  gint64 steps;
  gint64 most_steps;
  gint64 next_check;
  MsSearchEnd end;
} Search;

static gboolean descend (Search *self, Level *level);

/* Works out the forced numbers as functions of the choice, and keeps the choices for which the pool
 * has them all. */
static inline gboolean
find_candidates (Search *self, Level *level)
{
  const MsStage *stage = level->stage;

  for (int i = 0; i < self->pool.words; i++)
    level->candidates[i] = self->pool.forward[i];

  for (int i = 1; i < stage->n_moves; i++)
    {
      const MsMove *move = &stage->moves[i];
      gint64 offset = level->offsets[i] = level->lacks[move->forcing_line];

      if (move->slope == 0
              ? !ms_pool_has (&self->pool, offset)
              : ABS (move->slope) == 1 &&
                    !ms_pool_sift (&self->pool, level->candidates, offset, move->slope < 0))
        return FALSE;
      for (int j = 0; j < move->n_lines; j++)
        level->lacks[move->lines[j]] -= offset;
    }
  return TRUE;
}

static inline void
undo (Search *self, const Level *level, int moves)
{
  for (int i = 0; i < moves; i++)
    ms_pool_give_back (&self->pool, level->values[i]);
}

/* Makes the stage's moves and prepares the next level. FALSE, with nothing changed, if it cannot.
 */
static inline gboolean
choose (Search *self, Level *level, int choice)
{
  const MsStage *stage = level->stage;
  gint64 *next_lacks = level[1].lacks;

  memcpy (next_lacks, level->lacks, self->n_lines * sizeof *next_lacks);
  for (int i = 0; i < stage->n_effects; i++)
    {
      const MsEffect *effect = &stage->effects[i];
      gint64 lack = next_lacks[effect->line] -= effect->slope * choice;

      if (effect->closes ? lack != 0 : lack < 0)
        return FALSE;
    }

  for (int i = 0; i < stage->n_moves; i++)
    {
      gint64 value = level->offsets[i] + stage->moves[i].slope * choice;

      if (!ms_pool_has (&self->pool, value))
        {
          undo (self, level, i);
          return FALSE;
        }
      ms_pool_take (&self->pool, level->values[i] = (int) value);
    }
  return TRUE;
}

/* FALSE ends the search. */
static inline gboolean
explore (Search *self, Level *level, int choice)
{
  gboolean goes_on;

  if (!choose (self, level, choice))
    return TRUE;
  goes_on = descend (self, level + 1);
  undo (self, level, level->stage->n_moves);
  return goes_on;
}

/* The pairs in the pool that add up to @sum. */
static int
count_pairs (Search *self, gint64 sum, guint64 *scratch)
{
  int count = 0;

  memcpy (scratch, self->pool.forward, self->pool.words * sizeof *scratch);
  if (!ms_pool_sift (&self->pool, scratch, sum, TRUE))
    return 0;
  for (int i = 0; i < self->pool.words; i++)
    count += __builtin_popcountll (scratch[i]);
  return count;
}

/* The log2 of how likely the open lines are to come right with what is left. FALSE if one cannot.
 */
static gboolean
rate (Search *self, const Level *level, float *rating)
{
  MsMoments moments = ms_pool_get_moments (&self->pool);
  double noise =
      level->stage->work_below > LEAST_RATED_WORK && self->batch_size > 1 ? NOISE : PLAYFUL_NOISE;
  double total = noise * (double) ms_random_below (self->random, 1024) / 1024;

  self->steps += STEPS_PER_RATING;
  for (int line = 0; line < self->n_lines; line++)
    {
      int blanks = level->stage->blanks_after[line];
      int pairs = blanks == 2 ? count_pairs (self, level[1].lacks[line], level[1].candidates) : 1;

      if (pairs == 0)
        return FALSE;
      if (blanks == 2)
        total += ms_rough_log2 (pairs);
      else if (blanks > 0)
        total += ms_moments_rate_line (&moments, blanks, (double) level[1].lacks[line]);
    }
  *rating = (float) total;
  return TRUE;
}

static gboolean
report_completion (Search *self)
{
  for (const Level *level = self->levels; level->stage != NULL; level++)
    for (int i = 0; i < level->stage->n_moves; i++)
      self->cells[level->stage->moves[i].cell] =
          self->pool.origin + level->values[i] * self->pool.unit;

  if (!self->listener->found (self->cells, self->listener->user_data))
    self->end = MS_SEARCH_STOPPED;
  return self->end == MS_SEARCH_EXHAUSTED;
}

static gboolean
check_limits (Search *self)
{
  self->next_check = MIN (
      self->steps + WORDS_PER_CHECK / (self->pool.words + self->n_lines / 8) + 1, self->most_steps);
  if (self->steps >= self->most_steps)
    self->end = MS_SEARCH_OUT_OF_STEPS;
  else if (self->listener->proceed != NULL && !self->listener->proceed (self->listener->user_data))
    self->end = MS_SEARCH_STOPPED;
  return self->end == MS_SEARCH_EXHAUSTED;
}

static gboolean
descend (Search *self, Level *level)
{
  if (level->stage == NULL)
    return report_completion (self);
  if (++self->steps >= self->next_check && !check_limits (self))
    return FALSE;
  if (!find_candidates (self, level))
    return TRUE;

  for (int word = 0; word < self->pool.words; word++)
    for (guint64 bits = level->candidates[word]; bits != 0; bits &= bits - 1)
      if (!explore (self, level, word * 64 + __builtin_ctzll (bits)))
        return FALSE;
  return TRUE;
}

/* Makes the choices that lead to @node, which is @depth stages down. */
static void
enter (Search *self, const Node *node, int depth)
{
  if (depth == 0)
    {
      memcpy (self->levels[0].lacks, self->first_lacks, self->n_lines * sizeof *self->first_lacks);
      return;
    }
  enter (self, node->parent, depth - 1);
  find_candidates (self, &self->levels[depth - 1]);
  choose (self, &self->levels[depth - 1], node->value);
  self->steps++;
}

static void
leave (Search *self, int depth)
{
  while (depth-- > 0)
    undo (self, &self->levels[depth], self->levels[depth].stage->n_moves);
}

static void
list_children (Search *self, const Node *parent, Level *level, GArray *children)
{
  if (!find_candidates (self, level))
    return;

  for (int word = 0; word < self->pool.words; word++)
    for (guint64 bits = level->candidates[word]; bits != 0; bits &= bits - 1)
      {
        Node child = { parent, .value = word * 64 + __builtin_ctzll (bits) };

        if (!choose (self, level, child.value))
          continue;
        if (rate (self, level, &child.rating))
          g_array_append_val (children, child);
        undo (self, level, level->stage->n_moves);
      }
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  return (((const Node *) a)->rating < ((const Node *) b)->rating) -
         (((const Node *) a)->rating > ((const Node *) b)->rating);
}

/* Near the top, the choices of many nodes are rated together and taken up in batches, the most
 * promising first. Nothing is dropped, so the search stays complete. */
static gboolean
explore_batch (Search *self, const Node *nodes, guint count, int depth)
{
  Level *level = &self->levels[depth];
  gboolean rates = level->stage != NULL && (level->stage->work_below > LEAST_RATED_WORK ||
                                            self->steps < ALWAYS_RATED_STEPS);
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (Node));
  gboolean goes_on = TRUE;

  for (guint i = 0; i < count && goes_on; i++)
    {
      enter (self, &nodes[i], depth);
      if (rates)
        list_children (self, &nodes[i], level, children);
      goes_on =
          rates ? self->steps < self->next_check || check_limits (self) : descend (self, level);
      leave (self, depth);
    }

  g_array_sort (children, compare_nodes);
  for (guint i = 0; i < children->len && goes_on; i += self->batch_size)
    goes_on = explore_batch (self, &g_array_index (children, Node, i),
                             MIN (self->batch_size, children->len - i), depth + 1);
  return goes_on;
}

static gboolean
convert_lacks (Search *self)
{
  for (int line = 0, lack; line < self->n_lines; line++)
    {
      if (!ms_pool_convert_lack (&self->pool, self->board, line, &lack))
        return FALSE;
      self->first_lacks[line] = lack;
    }
  return TRUE;
}

MsSearchEnd
ms_search_run (const MsBoard *board,
               MsPool *pool,
               const MsPlan *plan,
               gint64 most_steps,
               guint batch_size,
               MsRandom *random,
               const MsSearchListener *listener)
{
  int n_lines = board->n_lines;
  g_autofree Level *levels = g_new0 (Level, plan->n_stages + 1);
  g_autofree gint64 *lacks = g_new (gint64, (plan->n_stages + 1) * n_lines);
  g_autofree gint64 *offsets = g_new0 (gint64, board->n_blanks);
  g_autofree int *values = g_new (int, board->n_blanks);
  g_autofree guint64 *candidates = g_new (guint64, (plan->n_stages + 1) * pool->words);
  g_autofree gint64 *cells = g_memdup2 (board->cells, sizeof *cells * board->order * board->order);
  g_autofree gint64 *first_lacks = g_new (gint64, n_lines);
  Search self = { board,  *pool, random,      listener,   n_lines,
                  levels, cells, first_lacks, batch_size, .most_steps = most_steps };

  for (int i = 0, moves = 0; i < plan->n_stages; moves += plan->stages[i++].n_moves)
    levels[i] = (Level){ &plan->stages[i], lacks + i * n_lines, offsets + moves, values + moves,
                         candidates + i * pool->words };
  levels[plan->n_stages] = (Level){ .lacks = lacks + plan->n_stages * n_lines,
                                    .candidates = candidates + plan->n_stages * pool->words };

  if (convert_lacks (&self))
    explore_batch (&self, &(Node){ 0 }, 1, 0);
  return self.end;
}
