/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-board.h"
#include "solve/search/ms-estimate.h"

/* A board's unused numbers as the exact search holds them: as values from 0, each in a slot, and a
 * set of them as one bit for each slot.
 *
 * Where the numbers lie close, a value is its own slot, and one shift and one AND test 64 of them
 * at a time. Where they lie far apart or repeat, the slots are their ranks, and a hash table finds
 * them. */

/* Sums of values may wrap around. Whatever ends up in the pool is still exact. */
typedef guint64 MsValue;

typedef struct
{
  gint64 origin; /* a value v stands for origin + v * unit */
  gint64 unit;
  int n_slots;
  int words;       /* in a set */
  guint64 *all;    /* the set of them all */
  MsValue *values; /* for each slot; NULL where they lie close */
  int *table;      /* the first slot of a value, or -1 */
  int table_shift;
} MsPool;

/* @board must have a blank. The second makes the slots ranks, however close the numbers lie. */
void ms_pool_init (MsPool *self, const MsBoard *board);
void ms_pool_init_by_rank (MsPool *self, const MsBoard *board);
void ms_pool_clear (MsPool *self);

MsMoments ms_pool_get_moments (const MsPool *self, const guint64 *set);

/* What @line lacks, in values. FALSE if no values add up to that. */
gboolean ms_pool_convert_lack (const MsPool *self, const MsBoard *board, int line, MsValue *lack);

#define MS_BIT(slot) (G_GUINT64_CONSTANT (1) << (guint) (slot) % 64)

/* Runs the next statement for each @slot in @set. It may clear the bit that it is at. */
#define MS_FOR_EACH_SLOT(slot, set, words)                                                         \
  for (int word_ = 0; word_ < (words); word_++)                                                    \
    for (guint64 bits_ = (set)[word_], slot;                                                       \
         bits_ != 0 && (slot = word_ * 64 + __builtin_ctzll (bits_), TRUE); bits_ &= bits_ - 1)

static inline gboolean
ms_set_has (const guint64 *set, guint64 slot)
{
  return (set[slot / 64] & MS_BIT (slot)) != 0;
}

static inline MsValue
ms_pool_get_value (const MsPool *self, guint64 slot)
{
  return self->values != NULL ? self->values[slot] : slot;
}

/* Where @value is or belongs in the table. */
static inline guint64
ms_pool_probe (const MsPool *self, MsValue value)
{
  guint64 at = value * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) >> self->table_shift;

  while (self->table[at] >= 0 && self->values[self->table[at]] != value)
    at++;
  return at;
}

/* The first slot in @set that holds @value, or -1. */
static inline int
ms_pool_find (const MsPool *self, const guint64 *set, MsValue value)
{
  if (self->values == NULL)
    return value < (MsValue) self->n_slots && ms_set_has (set, value) ? (int) value : -1;

  for (int slot = self->table[ms_pool_probe (self, value)];
       slot >= 0 && slot < self->n_slots && self->values[slot] == value; slot++)
    if (ms_set_has (set, slot))
      return slot;
  return -1;
}
