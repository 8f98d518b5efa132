/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Writes the first values like ms_digits_append_all(), four at a time, for as long as they have at
 * most eight digits and no sign. Moves @end, and returns how many it wrote: none on a processor
 * without AVX2. */
int ms_digits_vector_write (char **end, const gint64 *values, int count, char separator);
