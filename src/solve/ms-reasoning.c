/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-reasoning.h"

#include <glib/gi18n.h>

/* A set of unused numbers is a word, with a bit at the first index of each. */
#define MOST_TRACKED_BLANKS 64
#define MOST_TRIED_NUMBERS 3
#define LONGEST_TRIAL 6

static const struct
{
  const char *id;
  const char *name;
} levels[] = {
  { "starter", N_ ("Starter") },
  { "easy", N_ ("Easy") },
  { "medium", N_ ("Medium") },
  { "hard", N_ ("Hard") },
};

typedef struct
{
  int count;
  int cells[MOST_TRACKED_BLANKS];
  guint64 fitting[MOST_TRACKED_BLANKS];
} Candidates;

const char *
ms_level_get_id (int index)
{
  return index < (int) G_N_ELEMENTS (levels) ? levels[index].id : NULL;
}

const char *
ms_level_get_name (MsLevel self)
{
  return _ (levels[self].name);
}

static guint64
get_bit (const MsBoard *board, int index)
{
  while (index > 0 && ms_board_get_unused (board, index - 1) == ms_board_get_unused (board, index))
    index--;
  g_assert (index >= 0 && index < MOST_TRACKED_BLANKS);
  return G_GUINT64_CONSTANT (1) << index;
}

static guint64
get_all_bits (const MsBoard *board)
{
  guint64 all = 0;

  for (int i = 0; i < board->n_blanks; i++)
    all |= get_bit (board, i);
  return all;
}

/* The numbers from index @low on that are in some pair that adds up to @sum. */
static guint64
find_pairs (const MsBoard *board, int low, gint64 sum)
{
  guint64 fitting = 0;

  for (int high = board->n_blanks - 1; low < high;)
    {
      gint64 pair = ms_board_get_unused (board, low) + ms_board_get_unused (board, high);

      if (pair == sum)
        fitting |= get_bit (board, low) | get_bit (board, high);
      if (pair <= sum)
        low++;
      else
        high--;
    }
  return fitting;
}

static guint64
find_fitting (const MsBoard *board, int line)
{
  guint64 fitting = 0;

  if (board->blanks[line] == 2)
    return find_pairs (board, 0, board->lacks[line]);
  if (board->blanks[line] != MS_MOST_COMBINED_BLANKS)
    return G_MAXUINT64;

  for (int i = 0; i < board->n_blanks; i++)
    {
      guint64 pairs =
          find_pairs (board, i + 1, board->lacks[line] - ms_board_get_unused (board, i));

      fitting |= pairs != 0 ? pairs | get_bit (board, i) : 0;
    }
  return fitting;
}

static void
find_candidates (const MsBoard *board, Candidates *candidates)
{
  g_autofree guint64 *by_line = g_new (guint64, board->n_lines);
  guint64 all = get_all_bits (board);

  for (int line = 0; line < board->n_lines; line++)
    by_line[line] = find_fitting (board, line);

  candidates->count = 0;
  for (int cell = 0; candidates->count < board->n_blanks; cell++)
    if (board->cells[cell] == MS_BLANK)
      {
        guint64 fitting = all;
        int count;
        const int *lines = ms_lines_get_through (board->lines, cell, &count);

        for (int i = 0; i < count; i++)
          fitting &= by_line[lines[i]];
        candidates->cells[candidates->count] = cell;
        candidates->fitting[candidates->count++] = fitting;
      }
}

static MsDeduction
conclude (const MsBoard *board, MsTechnique technique, int cell, guint64 bit)
{
  return (MsDeduction){ technique, cell, ms_board_get_unused (board, __builtin_ctzll (bit)) };
}

static MsDeduction
deduce_last_blank (const MsBoard *board)
{
  MsDeduction found = { MS_TECHNIQUE_NONE };

  for (int line = board->n_lines; line-- > 0;)
    {
      if (board->blanks[line] == 0 ? board->lacks[line] != 0
                                   : board->blanks[line] == 1 && board->unused != NULL &&
                                         !g_array_binary_search (board->unused, &board->lacks[line],
                                                                 ms_number_compare, NULL))
        return (MsDeduction){ MS_TECHNIQUE_CONTRADICTION };
      if (board->blanks[line] == 1)
        found = (MsDeduction){ MS_TECHNIQUE_LAST_BLANK, .value = board->lacks[line], .line = line };
    }
  if (found.technique != MS_TECHNIQUE_NONE)
    found.cell = ms_board_find_blank (board, found.line);
  return found;
}

static MsDeduction
deduce_from_candidates (const MsBoard *board, const Candidates *candidates)
{
  guint64 once = 0;
  guint64 twice = 0;

  for (int i = 0; i < candidates->count; i++)
    {
      if (candidates->fitting[i] == 0)
        return (MsDeduction){ MS_TECHNIQUE_CONTRADICTION };
      twice |= once & candidates->fitting[i];
      once |= candidates->fitting[i];
    }
  if (once != get_all_bits (board))
    return (MsDeduction){ MS_TECHNIQUE_CONTRADICTION };

  for (int i = 0; i < candidates->count; i++)
    if (__builtin_popcountll (candidates->fitting[i]) == 1)
      return conclude (board, MS_TECHNIQUE_ONLY_NUMBER, candidates->cells[i],
                       candidates->fitting[i]);
  for (int i = 0; i < candidates->count; i++)
    if ((candidates->fitting[i] & ~twice) != 0)
      return conclude (board, MS_TECHNIQUE_ONLY_CELL, candidates->cells[i],
                       candidates->fitting[i] & ~twice);
  return (MsDeduction){ MS_TECHNIQUE_NONE };
}

/* Follows @level's steps on @board, at most @most_steps, and returns what stopped it. */
static MsTechnique
follow (MsBoard *board, MsLevel level, int most_steps)
{
  MsDeduction step = ms_deduce (board, level);

  for (; ms_deduction_places (&step) && most_steps > 0; most_steps--)
    {
      ms_board_place (board, step.cell, step.value);
      step = ms_deduce (board, level);
    }
  return step.technique;
}

static MsDeduction
deduce_by_trial (const MsBoard *board, const Candidates *candidates)
{
  for (int tried = 2; tried <= MOST_TRIED_NUMBERS; tried++)
    for (int i = 0; i < candidates->count; i++)
      {
        guint64 left = candidates->fitting[i];

        if (__builtin_popcountll (left) != tried)
          continue;
        for (guint64 bits = left; bits != 0; bits &= bits - 1)
          {
            g_autoptr (MsBoard) trial = ms_board_copy (board);

            ms_board_place (trial, candidates->cells[i],
                            ms_board_get_unused (board, __builtin_ctzll (bits)));
            if (follow (trial, MS_LEVEL_MEDIUM, LONGEST_TRIAL) == MS_TECHNIQUE_CONTRADICTION)
              left &= ~(bits & -bits);
          }
        if (__builtin_popcountll (left) == 1)
          return conclude (board, MS_TECHNIQUE_TRIAL, candidates->cells[i], left);
      }
  return (MsDeduction){ MS_TECHNIQUE_NONE };
}

MsDeduction
ms_deduce (const MsBoard *board, MsLevel level)
{
  MsDeduction found = deduce_last_blank (board);
  Candidates candidates;

  if (found.technique != MS_TECHNIQUE_NONE || level <= MS_LEVEL_EASY || board->n_blanks == 0)
    return found;
  if (board->unused == NULL && ms_board_has_fixed_centre (board) && board->cells[4] == MS_BLANK &&
      board->constant % 3 == 0)
    return (MsDeduction){ MS_TECHNIQUE_CENTRE, 4, board->constant / 3 };
  if (board->unused == NULL || board->n_blanks > MOST_TRACKED_BLANKS)
    return found;

  find_candidates (board, &candidates);
  found = deduce_from_candidates (board, &candidates);
  return found.technique == MS_TECHNIQUE_NONE && level == MS_LEVEL_HARD
             ? deduce_by_trial (board, &candidates)
             : found;
}

gboolean
ms_level_solves (MsLevel level, const MsBoard *board)
{
  g_autoptr (MsBoard) copy = ms_board_copy (board);

  return follow (copy, level, board->n_blanks) == MS_TECHNIQUE_NONE && copy->n_blanks == 0;
}

static GArray *
list_bits (const MsBoard *board, guint64 bits)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (bits &= get_all_bits (board); bits != 0; bits &= bits - 1)
    g_array_append_vals (numbers, &g_array_index (board->unused, gint64, __builtin_ctzll (bits)),
                         1);
  return numbers;
}

GArray *
ms_board_list_fitting_line (const MsBoard *board, int line)
{
  return list_bits (board, find_fitting (board, line));
}

GArray *
ms_board_list_fitting_cell (const MsBoard *board, int cell)
{
  int count;
  const int *lines = ms_lines_get_through (board->lines, cell, &count);
  guint64 fitting = G_MAXUINT64;

  for (int i = 0; i < count; i++)
    fitting &= find_fitting (board, lines[i]);
  return list_bits (board, fitting);
}
