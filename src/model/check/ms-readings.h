/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/square/ms-source.h"

typedef struct
{
  char *name;
  MsSquare *square;
  MsReadHints hints;
} MsReading;

/* The two squares that a source may mean, for the person to choose between. */
typedef struct
{
  const char *question; /* how they differ; NULL while there are none */
  MsReading choices[2];
} MsReadings;

/* Blocks, on any thread. It fills @self only if @refusal, which came with @hints, is of two
 * readings, and @source can be read in both ways. */
void ms_readings_find (MsReadings *self,
                       MsSource *source,
                       MsReadHints hints,
                       const GError *refusal,
                       const MsMonitor *monitor);

void ms_readings_clear (MsReadings *self);
