/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Arithmetic that the methods share. */

#include <glib.h>

static inline gboolean
ms_is_odd (int order)
{
  return order % 2 == 1;
}

static inline gboolean
ms_is_doubly_even (int order)
{
  return order % 4 == 0;
}

/* Never negative, unlike C's %. */
static inline int
ms_mod (gint64 value, int modulus)
{
  int rest = (int) (value % modulus);

  return rest < 0 ? rest + modulus : rest;
}

/* Most methods build a number, less one, from its two digits in base N. */
static inline gint64
ms_join_digits (int order, int high, int low)
{
  return (gint64) order * high + low + 1;
}

/* How many values a digit takes, moving by @step, before it wraps around. */
static inline int
ms_count_until_wrap (int order, int digit, int step)
{
  return (step > 0 ? order - 1 - digit : digit) / ABS (step) + 1;
}

/* The distance from @column to the first of @count rising @edges beyond it, or else to the last. */
static inline int
ms_count_until_edge (int column, const int *edges, int count)
{
  int i = 0;

  while (i < count - 1 && edges[i] <= column)
    i++;
  return edges[i] - column;
}
