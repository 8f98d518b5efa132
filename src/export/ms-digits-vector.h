/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The values from `smallest` to `largest` are those that have `width` digits. */
typedef struct
{
  gint64 smallest;
  gint64 largest;
  gsize width;
} MsDigitsRange;

/* Writes the first values like ms_digits_append_all(), four at a time, for as long as they are in
 * @range, whose width is at most 8. Returns how many it wrote: none on a processor without AVX2. */
int ms_digits_vector_write (char *end,
                            const gint64 *values,
                            int count,
                            MsDigitsRange range,
                            char separator);
