/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Logarithms and powers of two, to a percent or so. The C library's differ in the last bit from one
 * machine to the next, and a search that follows them would too. */
double ms_rough_log2 (double x);
double ms_rough_exp2 (double x);

/* The numbers that are still to place. */
typedef struct
{
  double count;
  double sum;
  double sum_of_squares;
} MsMoments;

void ms_moments_add (MsMoments *self, double value);

/* The log2 of the chance that @blanks of those numbers, drawn at random, add up to @sum. */
double ms_moments_rate_line (const MsMoments *self, int blanks, double sum);
