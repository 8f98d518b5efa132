/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-counter.h"

#define MOST_LINES 16
#define MOST_SLOTS 32
/* So that a count ends soon, whatever is waiting to cancel it. */
#define MOST_MOVES 16
#define BATCH 128

/* All arithmetic is in bytes, which wrap around. No line has enough blanks to be off by 256. */
#define N_BYTES 256

/* A byte for each line. */
typedef guint8 Lacks __attribute__ ((vector_size (MOST_LINES)));

typedef struct
{
  Lacks lacks;
  guint64 unused;  /* the slots, and in the upper half the same in reverse */
  guint32 choices; /* that are still to try */
} Node;

/* The nodes that wait at one depth. */
typedef struct
{
  Node nodes[2 * BATCH];
  int size;
  Lacks changes[MOST_SLOTS]; /* for each choice */
} Level;

typedef struct
{
  int line;
  guint8 slope;
  Lacks changes[N_BYTES]; /* for each offset */
  guint8 offsets[2 * BATCH];
} ForcedMove;

struct _MsCounter
{
  const MsPlan *plan;
  int first_depth;
  int first_move;
  Level *levels;
  ForcedMove *moves;
  guint64 bits[N_BYTES]; /* of a value in `unused`; none if it is out of range */
  gint64 count;
};

int
ms_counter_get_first_depth (const MsPlan *plan)
{
  int depth = plan->n_stages;

  if (plan->pool->values != NULL || plan->pool->n_slots > MOST_SLOTS ||
      plan->board->n_lines > MOST_LINES)
    return depth;
  while (depth > 0 && plan->stages[depth - 1].n_bounds == 0 &&
         plan->board->n_blanks - plan->stages[depth - 1].first_move <= MOST_MOVES)
    depth--;
  return depth;
}

/* 1 for each line through the move. */
static Lacks
mark_lines (const MsPlan *plan, int move)
{
  Lacks marks = { 0 };

  for (int i = 0; i < plan->moves[move].n_lines; i++)
    marks[plan->moves[move].lines[i]] = 1;
  return marks;
}

static void
fill_multiples (Lacks *table, int count, Lacks step)
{
  for (int i = 1; i < count; i++)
    table[i] = table[i - 1] + step;
}

static void
prepare_stage (MsCounter *self, const MsStage *stage, Level *level)
{
  const MsPlan *plan = self->plan;
  Lacks slopes = mark_lines (plan, stage->first_move);

  for (int i = stage->first_move + 1; i < stage->end_move; i++)
    {
      ForcedMove *move = &self->moves[i - self->first_move];

      move->slope = (guint8) plan->moves[i].slope;
      while (plan->sums[move->line].moves != plan->moves[i].forcing.moves)
        move->line++;
      fill_multiples (move->changes, N_BYTES, mark_lines (plan, i));
      slopes += move->changes[move->slope];
    }
  fill_multiples (level->changes, MOST_SLOTS, slopes);
}

MsCounter *
ms_counter_new (const MsPlan *plan, int depth)
{
  int first_move = plan->stages[depth].first_move;
  MsCounter *self = g_new (MsCounter, 1);

  *self = (MsCounter){ plan, depth, first_move, g_new0 (Level, plan->n_stages - depth + 1),
                       g_new0 (ForcedMove, plan->board->n_blanks - first_move) };
  for (int slot = 0; slot < MOST_SLOTS; slot++)
    self->bits[slot] = MS_BIT (slot) | MS_BIT (63 - slot);
  for (int i = depth; i < plan->n_stages; i++)
    prepare_stage (self, &plan->stages[i], &self->levels[i - depth]);
  return self;
}

void
ms_counter_free (MsCounter *self)
{
  g_free (self->levels);
  g_free (self->moves);
  g_free (self);
}

/* Finds the move's offset at each node, and strikes out most of the choices that it rules out. */
static void
sift (ForcedMove *restrict move, Node *restrict nodes, int size)
{
  int line = move->line;
  gboolean falls = move->slope == G_MAXUINT8;
  guint32 spared = falls || move->slope == 1 ? 0 : G_MAXUINT32;

  for (int i = 0; i < size; i++)
    {
      guint8 offset = move->offsets[i] = ((const guint8 *) &nodes[i].lacks)[line];
      guint64 fitting = falls ? (nodes[i].unused >> 32 << 32) >> ((63 - offset) & 63)
                              : (nodes[i].unused << 32) >> ((32 + offset) & 63);

      nodes[i].choices &= (guint32) fitting | spared;
      nodes[i].lacks -= move->changes[offset];
    }
}

/* Makes a child of each of the @parents, by its first choice, and keeps in that list those that
 * have more. A child or parent that does not count is written all the same, and then written over.
 */
G_ALWAYS_INLINE static inline int
make_children (const MsCounter *self,
               Level *restrict level,
               const ForcedMove *restrict moves,
               int n_forced,
               guint8 *restrict parents,
               int n_parents)
{
  Node *child = level[1].nodes + level[1].size;
  int kept = 0;

  for (int i = 0; i < n_parents; i++)
    {
      guint8 index = parents[i];
      Node *parent = &level->nodes[index];
      guint32 choices = parent->choices;
      int choice = __builtin_ctz (choices);
      guint64 unused = parent->unused ^ self->bits[choice];
      gboolean fits = TRUE;

      for (int j = 0; j < n_forced; j++)
        {
          guint64 bit = self->bits[(guint8) (moves[j].offsets[index] + moves[j].slope * choice)];

          fits &= (unused & bit) != 0;
          unused ^= bit;
        }
      child->lacks = parent->lacks - level->changes[choice];
      child->unused = unused;
      child->choices = (guint32) unused;
      child += fits;

      parent->choices = choices &= choices - 1;
      parents[kept] = index;
      kept += choices != 0;
    }
  level[1].size = (int) (child - level[1].nodes);
  return kept;
}

static void
count_complete (MsCounter *self, Level *level)
{
  for (int i = 0; i < level->size; i++)
    self->count += (MsUnsignedWide) level->nodes[i].lacks == 0;
  level->size = 0;
}

/* Passes on all the nodes that wait at @depth. Fewer than a batch are left at each depth below. */
static void
pass_on (MsCounter *self, int depth)
{
  Level *level = &self->levels[depth - self->first_depth];
  const MsStage *stage = &self->plan->stages[depth];
  guint8 parents[2 * BATCH] = { 0 };
  int n_parents = 0;
  ForcedMove *moves;
  int n_forced;

  if (depth == self->plan->n_stages)
    {
      count_complete (self, level);
      return;
    }

  moves = &self->moves[stage->first_move + 1 - self->first_move];
  n_forced = stage->end_move - stage->first_move - 1;
  for (int j = 0; j < n_forced; j++)
    sift (&moves[j], level->nodes, level->size);
  for (int i = 0; i < level->size; i++)
    {
      parents[n_parents] = (guint8) i;
      n_parents += level->nodes[i].choices != 0;
    }

  while (n_parents > 0)
    {
      int taken = MIN (n_parents, BATCH);
      guint8 *some = parents + n_parents - taken;

      /* Compiled apart for the common cases. */
      n_parents += (n_forced == 1   ? make_children (self, level, moves, 1, some, taken)
                    : n_forced == 2 ? make_children (self, level, moves, 2, some, taken)
                                    : make_children (self, level, moves, n_forced, some, taken)) -
                   taken;
      if (level[1].size >= BATCH)
        pass_on (self, depth + 1);
    }
  level->size = 0;
}

gint64
ms_counter_count (MsCounter *self, const MsValue *values)
{
  const MsPlan *plan = self->plan;
  Node *root = self->levels[0].nodes;

  *root = (Node){ 0 };
  MS_FOR_EACH_SLOT (slot, plan->pool->all, 1)
  root->unused |= self->bits[slot];
  for (int line = 0; line < plan->board->n_lines; line++)
    root->lacks[line] = (guint8) plan->sums[line].lack;
  for (int move = 0; move < self->first_move; move++)
    {
      root->lacks -= mark_lines (plan, move) * (guint8) values[move];
      root->unused ^= self->bits[values[move]];
    }
  root->choices = (guint32) root->unused;
  self->levels[0].size = 1;

  self->count = 0;
  for (int depth = self->first_depth; depth <= plan->n_stages; depth++)
    pass_on (self, depth);
  return self->count;
}
