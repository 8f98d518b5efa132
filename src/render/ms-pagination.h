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
} MsPagination;

/* Sets the size to A4 or Letter, by the locale. */
void ms_pagination_use_local_paper (MsPagination *self);

/* Fails, naming the largest order that fits, for a square that would not be legible. */
gboolean ms_pagination_check (const MsPagination *self, GError **error);

int ms_pagination_count_pages (const MsPagination *self);

void ms_pagination_paint_page (const MsPagination *self, cairo_t *cr, int page);
