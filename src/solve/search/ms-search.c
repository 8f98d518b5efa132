/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-search.h"

#define WORDS_PER_CHECK 60000
/* Zeros, a set, zeros, the set in reverse, zeros, and two sets to work in. */
#define SETS_PER_LEVEL 7

/* The inner loop is compiled once for each small size of set. Its functions take that as `fixed`:
 * the words of a pool whose numbers lie close, or 0 for any pool. */
#define UNROLLED G_ALWAYS_INLINE static inline

/* What the search holds for one depth. */
typedef struct
{
  const MsStage *stage; /* NULL past the last */
  guint64 *unused;
  guint64 *reversed;
  guint64 *choices;
  guint64 *scratch;
} Level;

struct _MsSearch
{
  MsPool pool;
  const MsMove *moves;
  Level *levels;
  guint64 *sets;
  MsValue *offsets; /* for each move */
  MsValue *values;
  gint64 *cells;
  int n_moves; /* that it makes */

  const MsSearchListener *listener;
  gint64 steps_to_check;
  gint64 steps_after_check;
  MsSearchEnd end;
};

UNROLLED int
get_words (const MsSearch *self, int fixed)
{
  return fixed > 0 ? fixed : self->pool.words;
}

UNROLLED gboolean
lie_close (const MsSearch *self, int fixed)
{
  return fixed > 0 || self->pool.values == NULL;
}

/* Keeps those t in @set for which @offset + @slope × t is unused. FALSE if none is left. */
static gboolean
sift_one_by_one (const MsSearch *self,
                 const Level *level,
                 guint64 *set,
                 MsValue offset,
                 MsValue slope)
{
  gboolean any = FALSE;

  MS_FOR_EACH_SLOT (slot, set, self->pool.words)
  if (ms_pool_find (&self->pool, level->unused,
                    offset + slope * ms_pool_get_value (&self->pool, slot)) < 0)
    set[slot / 64] &= ~MS_BIT (slot);
  else
    any = TRUE;
  return any;
}

/* The same, but by shifting whole words where it can. */
UNROLLED gboolean
sift (const MsSearch *self,
      const Level *level,
      guint64 *restrict set,
      MsValue offset,
      MsValue slope,
      int fixed)
{
  int words = get_words (self, fixed);
  gboolean rises = slope == 1;
  gint64 shift = (gint64) (rises ? offset : 64 * words - 1 - offset);
  const guint64 *bits = rises ? level->unused : level->reversed;
  guint64 any = 0;

  if (slope == 0)
    return ms_pool_find (&self->pool, level->unused, offset) >= 0;
  if (!lie_close (self, fixed) || (!rises && slope != (MsValue) -1))
    return sift_one_by_one (self, level, set, offset, slope);

  shift = CLAMP (shift, -64 * words, 64 * words);
  bits += shift >> 6;
  for (int i = 0; i < words; i++)
    any |= set[i] &= (guint64) (((MsUnsignedWide) bits[i + 1] << 64 | bits[i]) >> (shift & 63));
  return any != 0;
}

/* Keeps the choices that bring a line right although it forces nothing. */
static gboolean
check_line (const MsSearch *self, const Level *level, const MsEffect *check)
{
  MsValue lack = ms_planned_line_get_lack (check->sum, self->values, level->stage->end_move);
  gboolean any = FALSE;

  if (check->slope == 0)
    return lack == 0;
  MS_FOR_EACH_SLOT (slot, level->choices, self->pool.words)
  if (check->slope * ms_pool_get_value (&self->pool, slot) != lack)
    level->choices[slot / 64] &= ~MS_BIT (slot);
  else
    any = TRUE;
  return any;
}

/* Of equal numbers only the first is a choice. */
static void
drop_repeats (const MsSearch *self, const Level *level)
{
  MS_FOR_EACH_SLOT (slot, level->choices, self->pool.words)
  if (slot > 0 && self->pool.values[slot] == self->pool.values[slot - 1] &&
      ms_pool_find (&self->pool, level->unused, self->pool.values[slot]) != (int) slot)
    level->choices[slot / 64] &= ~MS_BIT (slot);
}

/* What the move is if its stage's choice is 0. */
UNROLLED MsValue
find_offset (MsSearch *self, int index)
{
  const MsPlannedLine *forcing = &self->moves[index].forcing;

  return self->offsets[index] = self->values[index] =
             ms_planned_line_get_lack (forcing, self->values, index);
}

UNROLLED gboolean
list_choices (MsSearch *self, const Level *level, int fixed)
{
  const MsStage *stage = level->stage;

  for (int i = 0; i < get_words (self, fixed); i++)
    level->choices[i] = level->unused[i];
  self->values[stage->first_move] = 0;

  for (int i = stage->first_move + 1; i < stage->end_move; i++)
    if (!sift (self, level, level->choices, find_offset (self, i), self->moves[i].slope, fixed))
      return FALSE;
  for (int i = 0; i < stage->n_checks; i++)
    if (!check_line (self, level, &stage->effects[i]))
      return FALSE;
  if (!lie_close (self, fixed))
    drop_repeats (self, level);
  return TRUE;
}

static gboolean
keeps_bounds (const MsSearch *self, const MsStage *stage)
{
  for (const MsBound *bound = stage->bounds; bound < stage->bounds + stage->n_bounds; bound++)
    if (self->values[bound->move] >
        (bound->greater_move >= 0 ? self->values[bound->greater_move] : bound->ceiling))
      return FALSE;
  return TRUE;
}

/* The stage's values have been sifted, so each is unused unless an earlier one has just taken it.
 */
UNROLLED gboolean
choose (MsSearch *self, const Level *level, guint64 chosen, int fixed)
{
  const MsStage *stage = level->stage;
  int words = get_words (self, fixed);
  MsValue choice = lie_close (self, fixed) ? chosen : self->pool.values[chosen];
  guint64 *restrict unused = level[1].unused;
  guint64 *restrict reversed = level[1].reversed;

  for (int i = 0; i < words; i++)
    {
      unused[i] = level->unused[i];
      reversed[i] = level->reversed[i];
    }

  for (int i = stage->first_move; i < stage->end_move; i++)
    {
      MsValue value = self->values[i] = self->offsets[i] + self->moves[i].slope * choice;
      gint64 slot =
          lie_close (self, fixed) ? (gint64) value : ms_pool_find (&self->pool, unused, value);
      guint64 word = fixed == 1 ? 0 : (guint64) slot / 64;

      if (lie_close (self, fixed) ? (unused[word] & MS_BIT (slot)) == 0 : slot < 0)
        return FALSE;
      unused[word] ^= MS_BIT (slot);
      reversed[words - 1 - word] ^= MS_BIT (~slot);
    }
  return stage->n_bounds == 0 || keeps_bounds (self, stage);
}

static gboolean
report_completion (MsSearch *self)
{
  for (int i = 0; i < self->n_moves; i++)
    self->cells[self->moves[i].cell] =
        self->pool.origin + (gint64) self->values[i] * self->pool.unit;

  if (!self->listener->found (self->cells, self->listener->user_data))
    self->end = MS_SEARCH_STOPPED;
  return self->end == MS_SEARCH_EXHAUSTED;
}

static void
schedule_check (MsSearch *self, gint64 steps_left)
{
  int words = self->pool.values != NULL ? self->pool.n_slots : self->pool.words;

  self->steps_to_check = MIN (steps_left, WORDS_PER_CHECK / words + 1);
  self->steps_after_check = steps_left - self->steps_to_check;
}

static gboolean
check_limits (MsSearch *self)
{
  schedule_check (self, self->steps_after_check);
  if (self->steps_to_check <= 0)
    self->end = MS_SEARCH_OUT_OF_STEPS;
  else if (!self->listener->proceed (self->listener->user_data))
    self->end = MS_SEARCH_STOPPED;
  return self->end == MS_SEARCH_EXHAUSTED;
}

typedef gboolean (*Descend) (MsSearch *self, const Level *level);

/* Tries each of the choices that @level has listed. FALSE ends the search. */
UNROLLED gboolean
try_choices (MsSearch *self, const Level *level, int fixed, Descend descend)
{
  MS_FOR_EACH_SLOT (slot, level->choices, get_words (self, fixed))
  {
    if (--self->steps_to_check < 0 && !check_limits (self))
      return FALSE;
    if (!choose (self, level, slot, fixed))
      continue;
    if (level[1].stage == NULL
            ? !report_completion (self)
            : list_choices (self, level + 1, fixed) && !descend (self, level + 1))
      return FALSE;
  }
  return TRUE;
}

#define DEFINE_DESCEND(fixed)                                                                      \
  static gboolean descend_##fixed (MsSearch *self, const Level *level)                             \
  {                                                                                                \
    return try_choices (self, level, fixed, descend_##fixed);                                      \
  }

DEFINE_DESCEND (0)
DEFINE_DESCEND (1)
DEFINE_DESCEND (2)
DEFINE_DESCEND (3)
DEFINE_DESCEND (4)

MsSearchEnd
ms_search_run (MsSearch *self, int depth, gint64 *steps_left, const MsSearchListener *listener)
{
  static const Descend versions[] = { descend_0, descend_1, descend_2, descend_3, descend_4 };
  gboolean has_own = self->pool.values == NULL && self->pool.words < (int) G_N_ELEMENTS (versions);

  self->listener = listener;
  self->end = MS_SEARCH_EXHAUSTED;
  schedule_check (self, *steps_left);
  if (self->levels[depth].stage == NULL)
    report_completion (self);
  else if (ms_search_list_choices (self, depth) != NULL)
    versions[has_own ? self->pool.words : 0](self, &self->levels[depth]);
  *steps_left = self->steps_after_check + self->steps_to_check;
  return self->end;
}

const guint64 *
ms_search_list_choices (MsSearch *self, int depth)
{
  return list_choices (self, &self->levels[depth], 0) ? self->levels[depth].choices : NULL;
}

void
ms_search_open (MsSearch *self, int depth)
{
  const MsStage *stage = self->levels[depth].stage;

  self->values[stage->first_move] = 0;
  for (int i = stage->first_move + 1; i < stage->end_move; i++)
    find_offset (self, i);
}

gboolean
ms_search_choose (MsSearch *self, int depth, int slot)
{
  return choose (self, &self->levels[depth], slot, 0);
}

const MsValue *
ms_search_get_values (const MsSearch *self)
{
  return self->values;
}

const guint64 *
ms_search_get_unused (const MsSearch *self, int depth)
{
  return self->levels[depth].unused;
}

int
ms_search_count_pairs (MsSearch *self, int depth, MsValue sum)
{
  const Level *level = &self->levels[depth];
  int count = 0;

  for (int i = 0; i < self->pool.words; i++)
    level->scratch[i] = level->unused[i];
  if (!sift (self, level, level->scratch, sum, (MsValue) -1, 0))
    return 0;
  MS_FOR_EACH_SLOT (slot, level->scratch, self->pool.words)
  count += !lie_close (self, 0) || 2 * slot != sum;
  return count;
}

MsSearch *
ms_search_new (const MsPlan *plan)
{
  const MsBoard *board = plan->board;
  int words = plan->pool->words;
  MsSearch *self = g_new (MsSearch, 1);

  g_assert (plan->n_stages > 0);
  *self = (MsSearch){
    .pool = *plan->pool,
    .moves = plan->moves,
    .n_moves = board->n_blanks,
    .levels = g_new (Level, plan->n_stages + 1),
    .sets = g_new0 (guint64, (plan->n_stages + 1) * SETS_PER_LEVEL * words),
    .offsets = g_new0 (MsValue, board->n_blanks),
    .values = g_new0 (MsValue, board->n_blanks),
    .cells = g_memdup2 (board->cells, sizeof (gint64) * board->order * board->order),
  };

  for (int i = 0; i <= plan->n_stages; i++)
    {
      guint64 *sets = self->sets + i * SETS_PER_LEVEL * words;

      self->levels[i] = (Level){ i < plan->n_stages ? &plan->stages[i] : NULL, sets + words,
                                 sets + 3 * words, sets + 5 * words, sets + 6 * words };
    }
  MS_FOR_EACH_SLOT (slot, plan->pool->all, words)
  {
    self->levels[0].unused[slot / 64] |= MS_BIT (slot);
    self->levels[0].reversed[words - 1 - slot / 64] |= MS_BIT (~slot);
  }
  return self;
}

void
ms_search_end_at (MsSearch *self, int depth)
{
  self->n_moves = self->levels[depth].stage->first_move;
  self->levels[depth].stage = NULL;
}

void
ms_search_free (MsSearch *self)
{
  g_free (self->levels);
  g_free (self->sets);
  g_free (self->offsets);
  g_free (self->values);
  g_free (self->cells);
  g_free (self);
}
