/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Logarithms and powers of two, to a percent or so. The C library's differ in the last bit from one
 * machine to the next, and a search that follows them would too. */

#define MS_MANTISSA_BITS 52
#define MS_EXPONENT_BIAS 1023
#define MS_LARGEST_EXPONENT 900
/* Bends a straight line between two powers of two into their curve. */
#define MS_BEND 0.344

typedef union
{
  double number;
  gint64 bits;
} MsDoubleBits;

/* The bits of a positive double, read as a fixed-point number, are nearly its logarithm. */
static inline double
ms_rough_log2 (double x)
{
  gint64 one = G_GINT64_CONSTANT (1) << MS_MANTISSA_BITS;
  gint64 bits = ((MsDoubleBits){ x }).bits;
  double rest = (double) (bits & (one - 1)) / (double) one;

  return (double) (bits >> MS_MANTISSA_BITS) - MS_EXPONENT_BIAS + rest +
         MS_BEND * rest * (1 - rest);
}

static inline double
ms_rough_exp2 (double x)
{
  double biased = CLAMP (x, -MS_LARGEST_EXPONENT, MS_LARGEST_EXPONENT) + MS_EXPONENT_BIAS;
  gint64 exponent = (gint64) biased;
  double rest = biased - (double) exponent;

  return ((MsDoubleBits){ .bits = exponent << MS_MANTISSA_BITS }).number *
         (1 + rest - MS_BEND * rest * (1 - rest));
}

/* The numbers that are still to place. */
typedef struct
{
  double count;
  double sum;
  double sum_of_squares;
} MsMoments;

/* A negative @times takes @value away. */
static inline void
ms_moments_add (MsMoments *self, double value, double times)
{
  self->count += times;
  self->sum += times * value;
  self->sum_of_squares += times * value * value;
}

static inline double
ms_moments_get_variance (const MsMoments *self, double mean)
{
  return MAX (self->sum_of_squares / self->count - mean * mean, 0.25);
}

/* The log2 of the chance that @blanks of those numbers, drawn at random, add up to @sum. Such sums
 * are near enough to a normal distribution. */
static inline double
ms_moments_rate_line (const MsMoments *self, int blanks, double sum)
{
  double mean = self->sum / self->count;
  double variance = blanks * ms_moments_get_variance (self, mean);
  double miss = sum - blanks * mean;

  return -(miss * miss / variance / G_LN2 + ms_rough_log2 (2 * G_PI * variance)) / 2;
}
