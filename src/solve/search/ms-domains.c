/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-domains.h"

/* On average. With more, or in a small board, a plan does better. */
#define MOST_BLANKS_PER_LINE 3.3
#define FEWEST_BLANKS 30
#define MOST_BLANKS 2000
/* A line is narrowed only if it has no more combinations to try than this for each unused number.
 */
#define COMBINATIONS_PER_NUMBER 8
#define MOST_COMBINED_BLANKS 8
#define LOOKUPS_PER_STEP 4

typedef struct
{
  int n_blanks;
  int *blanks;
  MsValue lack;
  gboolean is_stale; /* one of its domains has changed */
  double blame;      /* how often it has failed */
} Line;

typedef struct
{
  int cell;
  int n_lines;
  const int *lines;
} Blank;

/* What a guess changes. */
typedef struct
{
  int *sizes;    /* of each blank's domain */
  guint64 *sets; /* the domains */
} State;

typedef struct
{
  const MsBoard *board;
  MsPool pool;
  Line *lines;
  Blank *blanks;
  State state;
  GArray *decided;    /* blanks whose one number the others have yet to lose */
  guint64 *supported; /* a set for each blank of the line in hand */
  gint64 lookups;
} Domains;

/* The undecided blanks of a line, the one with the largest domain last. */
typedef struct
{
  int count;
  int blanks[MOST_COMBINED_BLANKS];
  guint64 slots[MOST_COMBINED_BLANKS];
} Combination;

static guint64 *
get_set (const Domains *self, int blank)
{
  return self->state.sets + blank * self->pool.words;
}

static int
get_first_slot (const Domains *self, int blank)
{
  MS_FOR_EACH_SLOT (slot, get_set (self, blank), self->pool.words)
  return (int) slot;
  return -1;
}

/* Notes that @blank's domain now has @size numbers. FALSE if that is none. */
static gboolean
resize (Domains *self, int blank, int size)
{
  if (size == self->state.sizes[blank])
    return TRUE;
  self->state.sizes[blank] = size;
  for (int i = 0; i < self->blanks[blank].n_lines; i++)
    self->lines[self->blanks[blank].lines[i]].is_stale = TRUE;
  if (size == 1)
    g_array_append_val (self->decided, blank);
  return size > 0;
}

static void
decide (Domains *self, int blank, guint64 slot)
{
  memset (get_set (self, blank), 0, self->pool.words * sizeof (guint64));
  get_set (self, blank)[slot / 64] = MS_BIT (slot);
  resize (self, blank, 1);
}

static gboolean
exclude (Domains *self, int blank, guint64 slot)
{
  if (!ms_set_has (get_set (self, blank), slot))
    return TRUE;
  get_set (self, blank)[slot / 64] ^= MS_BIT (slot);
  return resize (self, blank, self->state.sizes[blank] - 1);
}

/* No number goes in two blanks. */
static gboolean
take_decided_numbers (Domains *self)
{
  while (self->decided->len > 0)
    {
      int blank = g_array_index (self->decided, int, self->decided->len - 1);
      int slot = get_first_slot (self, blank);

      g_array_set_size (self->decided, self->decided->len - 1);
      self->lookups += self->board->n_blanks / 2;
      for (int other = 0; other < self->board->n_blanks; other++)
        if (other != blank && !exclude (self, other, slot))
          return FALSE;
    }
  return TRUE;
}

/* And each goes in one. */
static gboolean
place_homeless_numbers (Domains *self)
{
  for (int word = 0; word < self->pool.words; word++)
    {
      guint64 once = 0;
      guint64 twice = 0;

      for (int blank = 0; blank < self->board->n_blanks; blank++)
        {
          twice |= once & get_set (self, blank)[word];
          once |= get_set (self, blank)[word];
        }
      if (once != self->pool.all[word])
        return FALSE;

      for (int blank = 0; blank < self->board->n_blanks; blank++)
        if (self->state.sizes[blank] > 1 && (get_set (self, blank)[word] & ~twice) != 0)
          decide (self, blank, word * 64 + __builtin_ctzll (get_set (self, blank)[word] & ~twice));
    }
  return TRUE;
}

static gboolean
is_among (const Combination *tried, int count, guint64 slot)
{
  for (int i = 0; i < count; i++)
    if (tried->slots[i] == slot)
      return TRUE;
  return FALSE;
}

/* Marks the numbers with which the blanks from @position on can make up @lack. TRUE if some can. */
static gboolean
find_support (Domains *self, Combination *tried, int position, MsValue lack)
{
  const guint64 *set = get_set (self, tried->blanks[position]);
  guint64 *supported = self->supported + position * self->pool.words;
  gboolean any = FALSE;

  if (position == tried->count - 1)
    {
      int slot = ms_pool_find (&self->pool, set, lack);

      if (slot < 0 || is_among (tried, position, slot))
        return FALSE;
      supported[slot / 64] |= MS_BIT (slot);
      return TRUE;
    }

  self->lookups += self->state.sizes[tried->blanks[position]];
  MS_FOR_EACH_SLOT (slot, set, self->pool.words)
  {
    if (self->pool.values[slot] > lack)
      return any;
    tried->slots[position] = slot;
    if (!is_among (tried, position, slot) &&
        find_support (self, tried, position + 1, lack - self->pool.values[slot]))
      {
        supported[slot / 64] |= MS_BIT (slot);
        any = TRUE;
      }
  }
  return any;
}

static gboolean
narrow_line (Domains *self, Line *line)
{
  Combination tried = { 0 };
  MsValue lack = line->lack;
  int words = self->pool.words;

  for (int i = 0; i < line->n_blanks; i++)
    {
      int blank = line->blanks[i];
      int at = tried.count;

      if (self->state.sizes[blank] == 1)
        {
          lack -= self->pool.values[get_first_slot (self, blank)];
          continue;
        }
      for (tried.count++;
           at > 0 && self->state.sizes[tried.blanks[at - 1]] > self->state.sizes[blank]; at--)
        tried.blanks[at] = tried.blanks[at - 1];
      tried.blanks[at] = blank;
    }

  memset (self->supported, 0, sizeof (guint64) * tried.count * words);
  if (tried.count == 0 ? lack != 0 : !find_support (self, &tried, 0, lack))
    return FALSE;

  for (int i = 0; i < tried.count; i++)
    {
      int size = 0;

      for (int word = 0; word < words; word++)
        size += __builtin_popcountll (get_set (self, tried.blanks[i])[word] =
                                          self->supported[i * words + word]);
      resize (self, tried.blanks[i], size);
    }
  line->is_stale = FALSE;
  return TRUE;
}

static double
count_combinations (const Domains *self, const Line *line)
{
  double product = 1;
  int largest = 1;
  int undecided = 0;

  for (int i = 0; i < line->n_blanks && undecided <= MOST_COMBINED_BLANKS; i++)
    {
      int size = self->state.sizes[line->blanks[i]];

      product *= size;
      largest = MAX (largest, size);
      undecided += size > 1;
    }
  return undecided <= MOST_COMBINED_BLANKS ? product / largest : G_MAXDOUBLE;
}

/* Narrows the stale lines that have at most @most combinations, and says how many there were.
 * FALSE at a contradiction. */
static gboolean
narrow_lines (Domains *self, double most, int *count)
{
  *count = 0;
  self->lookups += self->board->n_blanks;
  for (Line *line = self->lines; line < self->lines + self->board->n_lines; line++)
    if (line->is_stale && count_combinations (self, line) <= most)
      {
        ++*count;
        if (!narrow_line (self, line) || !take_decided_numbers (self))
          {
            line->blame++;
            return FALSE;
          }
      }
  return TRUE;
}

/* Until nothing more follows, with the cheap lines first. FALSE at a contradiction. */
static gboolean
narrow (Domains *self)
{
  int limits[] = { 4, self->pool.n_slots / 2,
                   (int) (COMBINATIONS_PER_NUMBER * self->pool.n_slots) };

  for (gsize tier = 0; tier < G_N_ELEMENTS (limits);)
    {
      int count;

      if (tier > 0 && !place_homeless_numbers (self))
        return FALSE;
      if (!take_decided_numbers (self) || !narrow_lines (self, limits[tier], &count))
        return FALSE;
      tier = count > 0 ? 0 : tier + 1;
    }
  return TRUE;
}

static State
state_copy (const Domains *self)
{
  int count = self->board->n_blanks;

  return (State){ g_memdup2 (self->state.sizes, count * sizeof (int)),
                  g_memdup2 (self->state.sets, sizeof (guint64) * count * self->pool.words) };
}

static void
state_clear (State *self)
{
  g_free (self->sizes);
  g_free (self->sets);
}

static void
domains_init (Domains *self, const MsBoard *board)
{
  *self = (Domains){ board, .lines = g_new0 (Line, board->n_lines),
                     .blanks = g_new (Blank, board->n_blanks),
                     .decided = g_array_new (FALSE, FALSE, sizeof (int)) };
  ms_pool_init_by_rank (&self->pool, board);
  self->state = (State){ g_new0 (int, board->n_blanks),
                         g_new0 (guint64, board->n_blanks * self->pool.words) };
  self->supported = g_new (guint64, MOST_COMBINED_BLANKS * self->pool.words);

  for (int line = 0; line < board->n_lines; line++)
    {
      self->lines[line] =
          (Line){ .blanks = g_new (int, board->blanks[line]), .is_stale = TRUE, .blame = 1 };
      ms_pool_convert_lack (&self->pool, board, line, &self->lines[line].lack);
    }
  for (int cell = 0, index = 0; index < board->n_blanks; cell++)
    if (board->cells[cell] == MS_BLANK)
      {
        Blank *blank = &self->blanks[index];

        blank->cell = cell;
        blank->lines = ms_lines_get_through (board->lines, cell, &blank->n_lines);
        for (int i = 0; i < blank->n_lines; i++)
          self->lines[blank->lines[i]].blanks[self->lines[blank->lines[i]].n_blanks++] = index;
        memcpy (get_set (self, index), self->pool.all, self->pool.words * sizeof (guint64));
        self->state.sizes[index++] = board->n_blanks;
      }
}

static void
domains_clear (Domains *self)
{
  for (int line = 0; line < self->board->n_lines; line++)
    g_free (self->lines[line].blanks);
  ms_pool_clear (&self->pool);
  state_clear (&self->state);
  g_array_unref (self->decided);
  g_free (self->lines);
  g_free (self->blanks);
  g_free (self->supported);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Domains, domains_clear)

gboolean
ms_domains_suit (const MsBoard *board)
{
  int open_lines = 0;

  for (int line = 0; line < MIN (ms_line_count (board->order), board->n_lines); line++)
    open_lines += board->blanks[line] > 0;
  return board->n_blanks >= FEWEST_BLANKS && board->n_blanks <= MOST_BLANKS &&
         2 * board->n_blanks <= MOST_BLANKS_PER_LINE * open_lines && !ms_board_has_repeats (board);
}

static gint64
get_number (const Domains *self, int blank)
{
  return ms_board_get_unused (self->board, get_first_slot (self, blank));
}

gboolean
ms_domains_fill (MsBoard *board)
{
  g_autoptr (MsBoard) before = ms_board_copy (board);
  g_auto (Domains) self;

  domains_init (&self, before);
  if (!narrow (&self))
    return FALSE;
  for (int blank = 0; blank < before->n_blanks; blank++)
    if (self.state.sizes[blank] == 1)
      ms_board_place (board, self.blanks[blank].cell, get_number (&self, blank));
  return TRUE;
}

typedef struct
{
  Domains *domains;
  gint64 most_steps;
  MsRandom *random;
  const MsSearchListener *listener;
} Guessing;

/* A blank with few numbers, in lines that have often failed; or -1 if all are decided. */
static int
pick_blank (const Domains *self)
{
  double least = G_MAXDOUBLE;
  int best = -1;

  for (int index = 0; index < self->board->n_blanks; index++)
    {
      const Blank *blank = &self->blanks[index];
      double blame = 0;

      for (int i = 0; self->state.sizes[index] > 1 && i < blank->n_lines; i++)
        blame += self->lines[blank->lines[i]].blame;
      if (blame > 0 && self->state.sizes[index] < least * blame)
        {
          least = self->state.sizes[index] / blame;
          best = index;
        }
    }
  return best;
}

static int
pick_slot (const Domains *self, int blank, MsRandom *random)
{
  gint64 skipped = ms_random_below (random, self->state.sizes[blank]);

  MS_FOR_EACH_SLOT (slot, get_set (self, blank), self->pool.words)
  if (skipped-- == 0)
    return (int) slot;
  return -1;
}

static MsSearchEnd
report_completion (const Domains *self, const MsSearchListener *listener)
{
  const MsBoard *board = self->board;
  g_autofree gint64 *cells = g_memdup2 (board->cells, sizeof *cells * board->order * board->order);

  for (int blank = 0; blank < board->n_blanks; blank++)
    cells[self->blanks[blank].cell] = get_number (self, blank);
  return listener->found (cells, listener->user_data) ? MS_SEARCH_EXHAUSTED : MS_SEARCH_STOPPED;
}

/* Tries a number in a blank and, if that fails, goes on without it. */
static MsSearchEnd
guess (const Guessing *guessing)
{
  Domains *self = guessing->domains;
  MsSearchEnd end = MS_SEARCH_EXHAUSTED;

  while (end == MS_SEARCH_EXHAUSTED && narrow (self))
    {
      int blank = pick_blank (self);
      State before;
      int slot;

      if (blank < 0)
        return report_completion (self, guessing->listener);
      if (self->lookups / LOOKUPS_PER_STEP > guessing->most_steps)
        return MS_SEARCH_OUT_OF_STEPS;
      if (!guessing->listener->proceed (guessing->listener->user_data))
        return MS_SEARCH_STOPPED;

      slot = pick_slot (self, blank, guessing->random);
      before = state_copy (self);
      decide (self, blank, slot);
      end = guess (guessing);

      state_clear (&self->state);
      self->state = before;
      g_array_set_size (self->decided, 0);
      for (int line = 0; line < self->board->n_lines; line++)
        self->lines[line].is_stale = FALSE;
      exclude (self, blank, slot);
    }
  return end;
}

MsSearchEnd
ms_domains_search (const MsBoard *board,
                   gint64 most_steps,
                   MsRandom *random,
                   const MsSearchListener *listener)
{
  g_auto (Domains) self;

  domains_init (&self, board);
  for (int line = 0; line < board->n_lines; line++)
    self.lines[line].blame += (double) ms_random_below (random, 1024) / 1024;
  return guess (&(Guessing){ &self, most_steps, random, listener });
}
