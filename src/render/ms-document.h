/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-worksheet.h"
#include "render/ms-drawing.h"

/* Pages: one with a square on it, or those of a worksheet. Sizes are in points. */

typedef struct
{
  MsDrawing drawing;
  const MsWorksheet *worksheet; /* if not NULL, it replaces the drawing's square */
  double width;
  double height;
} MsDocument;

/* Sets the size to A4 or Letter, by the locale. */
void ms_document_use_local_paper (MsDocument *self);

/* Fails, naming the largest order that fits, for a square that would not be legible. */
gboolean ms_document_check (const MsDocument *self, GError **error);

int ms_document_count_pages (const MsDocument *self);

void ms_document_paint_page (const MsDocument *self, cairo_t *cr, int page);
