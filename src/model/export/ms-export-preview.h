/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "model/export/ms-exporter.h"

/* An export that is being chosen, and the file that it would make.
 *
 * To set: "format" as an index, "sums" and "only-shown". To show: "text", the start of a file that
 * is no picture; "size" and "note" in words; "can-export"; "can-colour" and "has-others" where
 * colours and "only-shown" make a difference. It emits "changed" when those have, or the picture.
 */
#define MS_TYPE_EXPORT_PREVIEW (ms_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (MsExportPreview, ms_export_preview, MS, EXPORT_PREVIEW, GObject)

/* It starts from the last choice. While @document has no square, nothing can be exported. */
MsExportPreview *ms_export_preview_new (MsExporter *exporter, MsDocument *document);

MsExportChoice ms_export_preview_get_choice (MsExportPreview *self);

/* NULL unless the file is a picture. */
cairo_surface_t *ms_export_preview_get_picture (MsExportPreview *self);
