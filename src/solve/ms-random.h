/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* SplitMix64. GRand's numbers depend on an environment variable, and a seed must travel. */
typedef struct
{
  guint64 state; /* start it at the seed */
} MsRandom;

guint64 ms_random_next (MsRandom *self);

/* From 0 to @count - 1. */
gint64 ms_random_below (MsRandom *self, gint64 count);

/* 0 to @count - 1 in random order. */
int *ms_random_permutation (MsRandom *self, int count);

/* A seed for when the user gave none; short, so that it can be typed again. */
gint64 ms_random_pick_seed (void);
