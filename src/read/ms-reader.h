/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "core/ms-monitor.h"
#include "read/ms-limits.h"

/* Reads a square from text of any origin; docs/formats.md lists what it takes.
 *
 * The stages: a line source decodes, the readers of each syntax put rows of fields in a transcript,
 * and the layout decides which of those are the square. */

/* The collection holds one square. @order is 0, or what the user says that it is. @notes gets a
 * sentence for each thing that was set aside or assumed. @size is for progress, and may be 0. */
MsCollection *ms_read_stream (GInputStream *stream,
                              guint64 size,
                              int order,
                              GStrv *notes,
                              const MsMonitor *monitor,
                              GError **error);

/* For a pipe it waits for the writer, until it is cancelled. */
MsCollection *
ms_read_file (GFile *file, int order, GStrv *notes, const MsMonitor *monitor, GError **error);

MsCollection *
ms_read_bytes (GBytes *bytes, int order, GStrv *notes, const MsMonitor *monitor, GError **error);
