/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-square.h"

/* Reads a whole square in runs of cells, in constant memory, with progress and cancellation:
 *
 *   MsScan scan;
 *
 *   ms_scan_init (&scan, square, monitor, error);
 *   while (ms_scan_next (&scan))
 *     use (scan.cells, scan.count);
 *   return !scan.cancelled;
 */
typedef struct
{
  int row;
  int column; /* of the run's first cell */
  int count;
  gboolean cancelled;
  gint64 cells[MS_RUN_LENGTH];

  const MsSquare *square;
  const MsMonitor *monitor;
  GError **error;
} MsScan;

void ms_scan_init (MsScan *self, const MsSquare *square, const MsMonitor *monitor, GError **error);
gboolean ms_scan_next (MsScan *self);

/* The first cell that holds @value, or MS_CELL_NONE. Fails only if cancelled. */
gboolean ms_scan_find (const MsSquare *square,
                       gint64 value,
                       MsCell *cell,
                       const MsMonitor *monitor,
                       GError **error);
