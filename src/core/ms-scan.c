/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-scan.h"

void
ms_scan_init (MsScan *self, const MsSquare *square, const MsMonitor *monitor, GError **error)
{
  g_return_if_fail (self != NULL && square != NULL);

  self->row = self->column = self->count = 0;
  self->cancelled = FALSE;
  self->square = square;
  self->monitor = monitor;
  self->error = error;
}

gboolean
ms_scan_next (MsScan *self)
{
  int order = ms_square_get_order (self->square);

  self->column += self->count;
  if (self->column == order)
    {
      self->column = 0;
      if (++self->row == order)
        return FALSE;
      self->cancelled = !ms_monitor_report (self->monitor, (double) self->row / order, self->error);
    }

  self->count = MIN (MS_RUN_LENGTH, order - self->column);
  ms_square_fill_row (self->square, self->row, self->column, self->count, self->cells);
  return !self->cancelled;
}

gboolean
ms_scan_find (const MsSquare *square,
              gint64 value,
              MsCell *cell,
              const MsMonitor *monitor,
              GError **error)
{
  MsScan scan;

  g_return_val_if_fail (square != NULL, FALSE);

  *cell = MS_CELL_NONE;
  if (value < ms_square_get_smallest (square) || value > ms_square_get_largest (square))
    return TRUE;

  ms_scan_init (&scan, square, monitor, error);
  while (ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      if (scan.cells[i] == value)
        {
          *cell = (MsCell){ scan.row, scan.column + i };
          return TRUE;
        }
  return !scan.cancelled;
}
