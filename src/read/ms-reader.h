/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "core/ms-monitor.h"
#include "read/ms-limits.h"
#include "read/ms-read-error.h"

/* Reads squares from a file of any origin; docs/formats.md lists what it takes.
 *
 * A syntax is chosen once for the file, its parser fills tables of cells, and the frame decides
 * which of those are squares. What is read is the square that the writer meant, or nothing is. */

/* The collection holds at least one square. @notes gets a sentence for each thing that was set
 * aside or assumed; if the order is in doubt, the last says to give it. @size is for progress, and
 * may be 0. */
MsCollection *ms_read_stream (GInputStream *stream,
                              guint64 size,
                              MsReadHints hints,
                              GStrv *notes,
                              const MsMonitor *monitor,
                              GError **error);

/* For a pipe it waits for the writer, until it is cancelled. */
MsCollection *ms_read_file (GFile *file,
                            MsReadHints hints,
                            GStrv *notes,
                            const MsMonitor *monitor,
                            GError **error);

MsCollection *ms_read_bytes (GBytes *bytes,
                             MsReadHints hints,
                             GStrv *notes,
                             const MsMonitor *monitor,
                             GError **error);
