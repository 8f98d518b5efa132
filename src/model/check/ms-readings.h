/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/square/ms-source.h"

/* The two squares that a source may mean, for the person to choose between. */
typedef struct
{
  MsSquare *smaller;
  MsSquare *larger;
} MsReadings;

/* Blocks, on any thread. It fills @self only if @refusal is of two readings, and @source can be
 * read at both their orders. */
void ms_readings_find (MsReadings *self,
                       MsSource *source,
                       const GError *refusal,
                       const MsMonitor *monitor);

void ms_readings_clear (MsReadings *self);
