/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"

/* A buffer in front of a stream. Unlike GBufferedOutputStream it lets a writer format in place,
 * while another thread writes what is already formatted. It reports progress, and keeps the first
 * error so that writers need not check every call. */
typedef struct _MsTextOutput MsTextOutput;

/* Borrows @stream and @monitor. */
MsTextOutput *
ms_text_output_new (GOutputStream *stream, guint64 expected_size, const MsMonitor *monitor);
void ms_text_output_free (MsTextOutput *self);

void ms_text_output_append (MsTextOutput *self, const char *text);
void ms_text_output_append_c (MsTextOutput *self, char character);

/* Room for @size bytes, at most 64 KiB. Say where they ended with ms_text_output_advance(). */
char *ms_text_output_reserve (MsTextOutput *self, gsize size);
void ms_text_output_advance (MsTextOutput *self, const char *end);

/* FALSE once a write failed or the work was cancelled: the writer should leave its loop. */
gboolean ms_text_output_check (MsTextOutput *self);

/* Writes what is left, and gives the first error. */
gboolean ms_text_output_finish (MsTextOutput *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsTextOutput, ms_text_output_free)
