/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "model/ms-exporter.h"

/* An export that is being chosen, and the file that it would make.
 *
 * To set: "format" as an index, and "sums". To show: "text", the start of a file that is no
 * picture; "size" and "note" in words; "can-export", and "can-colour" where colours make a
 * difference. It emits "changed" when those have, or the picture. */
#define MS_TYPE_EXPORT_PREVIEW (ms_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (MsExportPreview, ms_export_preview, MS, EXPORT_PREVIEW, GObject)

/* It starts from the last choice. @document must have a square. */
MsExportPreview *ms_export_preview_new (MsExporter *exporter, MsDocument *document);

MsExportChoice ms_export_preview_get_choice (MsExportPreview *self);

/* NULL unless the file is a picture. */
cairo_surface_t *ms_export_preview_get_picture (MsExportPreview *self);
