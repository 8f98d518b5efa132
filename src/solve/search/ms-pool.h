/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-board.h"
#include "solve/search/ms-estimate.h"

/* A board's unused numbers as the exact search holds them: as small values from 0, each with a bit,
 * so that one shift and one AND test 64 of them at a time. */

#define MS_POOL_LARGEST_RANGE (1 << 20)

typedef struct
{
  gint64 origin; /* a value v stands for origin + v * unit */
  gint64 unit;
  int range;
  int words;
  int *counts;
  /* Each has `words` of zeros before and after. `backward` has the same bits in reverse. */
  guint64 *forward;
  guint64 *backward;
} MsPool;

/* FALSE if the numbers lie too far apart. */
gboolean ms_pool_init (MsPool *self, const MsBoard *board);
void ms_pool_clear (MsPool *self);

MsMoments ms_pool_get_moments (const MsPool *self);

/* What @line lacks, in values. FALSE if no values add up to that. */
gboolean ms_pool_convert_lack (const MsPool *self, const MsBoard *board, int line, int *lack);

static inline void
ms_pool_flip (MsPool *self, guint value)
{
  guint mirrored = self->range - 1 - value;

  self->forward[value / 64] ^= G_GUINT64_CONSTANT (1) << value % 64;
  self->backward[mirrored / 64] ^= G_GUINT64_CONSTANT (1) << mirrored % 64;
}

static inline gboolean
ms_pool_has (const MsPool *self, gint64 value)
{
  return (guint64) value < (guint64) self->range && self->counts[value] > 0;
}

static inline void
ms_pool_take (MsPool *self, int value)
{
  if (--self->counts[value] == 0)
    ms_pool_flip (self, value);
}

static inline void
ms_pool_give_back (MsPool *self, int value)
{
  if (self->counts[value]++ == 0)
    ms_pool_flip (self, value);
}

/* Keeps those @candidates t for which the pool has @offset + t, or @offset - t if @falling. FALSE
 * if none is left. */
static inline gboolean
ms_pool_sift (const MsPool *self, guint64 *restrict candidates, gint64 offset, gboolean falling)
{
  gint64 shift = falling ? self->range - 1 - offset : offset;
  const guint64 *bits = falling ? self->backward : self->forward;
  guint within = shift & 63;
  guint64 any = 0;

  if (shift <= -self->range || shift >= self->range)
    return FALSE;

  bits += (shift - within) / 64;
  for (int i = 0, words = self->words; i < words; i++)
    any |= candidates[i] &= (guint64) (((MsUnsignedWide) bits[i + 1] << 64 | bits[i]) >> within);
  return any != 0;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsPool, ms_pool_clear)
