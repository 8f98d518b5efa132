/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-estimate.h"

#include <math.h>

#define LARGEST_EXPONENT 900
/* Bends a straight line between two powers of two into their curve. */
#define BEND 0.344

double
ms_rough_log2 (double x)
{
  int exponent;
  double rest = 2 * frexp (x, &exponent) - 1;

  return exponent - 1 + rest + BEND * rest * (1 - rest);
}

double
ms_rough_exp2 (double x)
{
  double bounded = CLAMP (x, -LARGEST_EXPONENT, LARGEST_EXPONENT);
  double rest = bounded - floor (bounded);

  return ldexp (1 + rest - BEND * rest * (1 - rest), (int) floor (bounded));
}

void
ms_moments_add (MsMoments *self, double value)
{
  self->count++;
  self->sum += value;
  self->sum_of_squares += value * value;
}

/* Such sums are near enough to a normal distribution. */
double
ms_moments_rate_line (const MsMoments *self, int blanks, double sum)
{
  double mean = self->sum / self->count;
  double variance = blanks * MAX (self->sum_of_squares / self->count - mean * mean, 0.25);
  double miss = sum - blanks * mean;

  return -(miss * miss / variance / G_LN2 + ms_rough_log2 (2 * G_PI * variance)) / 2;
}
