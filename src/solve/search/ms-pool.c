/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-pool.h"

static guint64 *
allocate_bits (int words)
{
  return g_new0 (guint64, 3 * words) + words;
}

gboolean
ms_pool_init (MsPool *self, const MsBoard *board)
{
  gint64 origin = ms_board_get_unused (board, 0);
  gint64 span = ms_board_get_unused (board, board->n_blanks - 1) - origin;
  gint64 unit = 0;

  for (int i = 0; i < board->n_blanks && unit != 1; i++)
    unit = (gint64) ms_number_gcd (unit, ms_board_get_unused (board, i) - origin);
  *self = (MsPool){ origin, MAX (unit, 1) };
  if (span / self->unit >= MS_POOL_LARGEST_RANGE)
    return FALSE;

  self->range = (int) (span / self->unit) + 1;
  self->words = (self->range + 63) / 64;
  self->counts = g_new0 (int, self->range);
  self->forward = allocate_bits (self->words);
  self->backward = allocate_bits (self->words);
  for (int i = 0; i < board->n_blanks; i++)
    ms_pool_give_back (self, (int) ((ms_board_get_unused (board, i) - origin) / self->unit));
  return TRUE;
}

void
ms_pool_clear (MsPool *self)
{
  if (self->counts == NULL)
    return;
  g_clear_pointer (&self->counts, g_free);
  g_free (self->forward - self->words);
  g_free (self->backward - self->words);
}

MsMoments
ms_pool_get_moments (const MsPool *self)
{
  MsMoments moments = { 0 };

  for (int word = 0; word < self->words; word++)
    for (guint64 bits = self->forward[word]; bits != 0; bits &= bits - 1)
      {
        int value = word * 64 + __builtin_ctzll (bits);

        for (int i = 0; i < self->counts[value]; i++)
          ms_moments_add (&moments, value);
      }
  return moments;
}

gboolean
ms_pool_convert_lack (const MsPool *self, const MsBoard *board, int line, int *lack)
{
  gint64 above_origin = board->lacks[line] - board->blanks[line] * self->origin;

  *lack = (int) (above_origin / self->unit);
  return above_origin % self->unit == 0 && above_origin >= 0 &&
         above_origin / self->unit <= (gint64) board->blanks[line] * (self->range - 1);
}
