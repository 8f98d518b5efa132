/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-square.h"

/* Which numbers a square repeats, and which of 1 to N² it lacks. */
typedef struct
{
  gint64 blanks;
  GArray *repeated; /* of gint64 numerators, ascending */
  /* Nothing counts as missing from a square that is plainly of other numbers. */
  gint64 n_missing;
  GArray *missing; /* the smallest MS_CENSUS_LISTED of them */
} MsCensus;

#define MS_CENSUS_LISTED 1000

/* With nothing repeated or missing. */
void ms_census_init (MsCensus *self);
void ms_census_clear (MsCensus *self);

/* Fails only if cancelled. */
gboolean
ms_census_take (MsCensus *self, const MsSquare *square, const MsMonitor *monitor, GError **error);

gboolean ms_census_repeats (const MsCensus *self, gint64 value);
