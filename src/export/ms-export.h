/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"
#include "render/ms-pagination.h"

/* For one on the heap that holds references to all that it names. */
void ms_export_free (MsExport *self);

/* Its squares, or else its one square. */
int ms_export_count_squares (const MsExport *self);
MsSquare *ms_export_get_square (const MsExport *self, int index);

/* Whether it writes the title and the captions of its squares. */
gboolean ms_export_has_captions (const MsExport *self);

/* What the format measures, over all of them. */
guint64 ms_export_measure (const MsExport *self);

/* The next three block, and use constant memory unless they return the bytes. */

gboolean ms_export_to_stream (const MsExport *self,
                              GOutputStream *stream,
                              const MsMonitor *monitor,
                              GError **error);

/* Leaves @file whole or as it was; see MsSafeFile. */
gboolean
ms_export_to_file (const MsExport *self, GFile *file, const MsMonitor *monitor, GError **error);

GBytes *ms_export_to_bytes (const MsExport *self, const MsMonitor *monitor, GError **error);

/* Fails for a square that is too large for the format. */
gboolean ms_export_check (const MsExport *self, GError **error);

MsPagination ms_export_get_pagination (const MsExport *self);

/* For a format that is an image: what it shows first, at most @side pixels each way. */
cairo_surface_t *ms_image_draw_thumbnail (const MsExport *export, int side);

/* What the user should know about the result, or NULL. */
char *ms_export_get_note (const MsExport *self);

/* "magic-square-5.csv" */
char *ms_export_suggest_name (const MsExport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsExport, ms_export_free)
