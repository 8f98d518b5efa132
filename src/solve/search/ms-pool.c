/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-pool.h"

/* Shifting a word costs about as much as looking up two numbers. */
#define NUMBERS_PER_WORD 2
#define SPARE_WORDS 4
/* A table so empty that nearly every miss shows at the first probe. */
#define SPARE_TABLE_BITS 4

static MsValue
convert (const MsPool *self, const MsBoard *board, int index)
{
  return (ms_board_get_unused (board, index) - self->origin) / self->unit;
}

static void
make_table (MsPool *self, const MsBoard *board)
{
  int bits = (int) g_bit_storage (board->n_blanks) + SPARE_TABLE_BITS;
  /* Probes run on past the end, and never wrap around. */
  int size = (1 << bits) + board->n_blanks;

  self->values = g_new (MsValue, board->n_blanks);
  self->table = memset (g_new (int, size), -1, size * sizeof (int));
  self->table_shift = 64 - bits;
  for (int slot = board->n_blanks; slot-- > 0;)
    {
      self->values[slot] = convert (self, board, slot);
      self->table[ms_pool_probe (self, self->values[slot])] = slot;
    }
}

static void
init (MsPool *self, const MsBoard *board, gboolean by_rank)
{
  gint64 origin = ms_board_get_unused (board, 0);
  gint64 unit = 0;
  gboolean lie_close;
  MsValue largest;

  for (int i = 1; i < board->n_blanks; i++)
    unit = unit == 1 ? 1 : (gint64) ms_number_gcd (unit, ms_board_get_unused (board, i) - origin);
  *self = (MsPool){ origin, MAX (unit, 1) };
  largest = convert (self, board, board->n_blanks - 1);
  lie_close = !by_rank && largest / 64 < (MsValue) board->n_blanks / NUMBERS_PER_WORD + SPARE_WORDS;

  if (!lie_close)
    make_table (self, board);
  self->n_slots = lie_close ? (int) largest + 1 : board->n_blanks;
  self->words = (self->n_slots + 63) / 64;
  self->all = g_new0 (guint64, self->words);
  for (int i = 0; i < board->n_blanks; i++)
    {
      guint64 slot = lie_close ? convert (self, board, i) : (guint64) i;

      self->all[slot / 64] |= MS_BIT (slot);
    }
}

void
ms_pool_init (MsPool *self, const MsBoard *board)
{
  init (self, board, ms_board_has_repeats (board));
}

void
ms_pool_init_by_rank (MsPool *self, const MsBoard *board)
{
  init (self, board, TRUE);
}

void
ms_pool_clear (MsPool *self)
{
  g_clear_pointer (&self->all, g_free);
  g_clear_pointer (&self->values, g_free);
  g_clear_pointer (&self->table, g_free);
}

MsMoments
ms_pool_get_moments (const MsPool *self, const guint64 *set)
{
  MsMoments moments = { 0 };

  MS_FOR_EACH_SLOT (slot, set, self->words)
  ms_moments_add (&moments, (double) (gint64) ms_pool_get_value (self, slot), 1);
  return moments;
}

gboolean
ms_pool_convert_lack (const MsPool *self, const MsBoard *board, int line, MsValue *lack)
{
  gint64 above_origin = board->lacks[line] - board->blanks[line] * self->origin;

  *lack = above_origin / self->unit;
  return above_origin % self->unit == 0;
}
