/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Arithmetic that the methods share. */

#include <glib.h>

static inline gboolean
ms_is_odd (int order)
{
  return order % 2 == 1;
}

/* Never negative, unlike C's %. */
static inline int
ms_mod (int value, int modulus)
{
  int rest = value % modulus;

  return rest < 0 ? rest + modulus : rest;
}

/* One digit of a number in base N, and how it changes from a column to the next, modulo N. */
typedef struct
{
  int value;
  int step;
} MsDigit;

/* How many columns, at most @limit, the digit lasts before it wraps around. */
static inline int
ms_digit_count_run (MsDigit digit, int order, int limit)
{
  int room = digit.step > 0 ? order - 1 - digit.value : digit.value;

  return MIN (limit, room / ABS (digit.step) + 1);
}

/* Fills @cells with N * high + low + 1. Between wrap-arounds that is an arithmetic progression. */
static inline void
ms_fill_digits (int order, MsDigit high, MsDigit low, int count, gint64 *cells)
{
  gint64 step = (gint64) order * high.step + low.step;

  while (count > 0)
    {
      gint64 value;
      int run;

      high.value = ms_mod (high.value, order);
      low.value = ms_mod (low.value, order);
      value = (gint64) order * high.value + low.value + 1;
      run = ms_digit_count_run (low, order, ms_digit_count_run (high, order, count));

#pragma GCC unroll 4
      for (int i = 0; i < run; i++, value += step)
        cells[i] = value;

      high.value += run * high.step;
      low.value += run * low.step;
      cells += run;
      count -= run;
    }
}
