/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"

/* Several squares in one file, and prose between them where the format has a way to say it. */
typedef struct
{
  MsExport export; /* its square is ignored */
  GOutputStream *stream;
  const MsMonitor *monitor;
  gboolean has_begun;
  gboolean is_under_caption; /* so no gap comes next */
  double progress;
  MsBook *book; /* for a format with a binding */
} MsSeries;

/* Writes the title, and each square under its caption. */
gboolean ms_series_add (MsSeries *self, const MsCollection *squares, GError **error);

/* For a list that is too long to hold. */
gboolean ms_series_add_square (MsSeries *self, MsSquare *square, GError **error);

gboolean ms_series_finish (MsSeries *self, GError **error);

/* All of a worksheet, and the finish. */
gboolean ms_series_write_worksheet (MsSeries *self, const MsWorksheet *worksheet, GError **error);

void ms_series_clear (MsSeries *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsSeries, ms_series_clear)
