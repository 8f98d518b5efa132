/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "export/ms-format.h"

/* A look at a file before it is written, quick however large that would be. */
typedef struct
{
  char *text;               /* its top left corner; empty for a picture */
  cairo_surface_t *picture; /* or NULL */
  guint64 size;
  gboolean size_is_exact;
} MsPreview;

/* Blocks. Fails for a square that is too large for the format. */
MsPreview *ms_preview_new (const MsExport *export, const MsMonitor *monitor, GError **error);
void ms_preview_free (MsPreview *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsPreview, ms_preview_free)
