/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-worksheet.h"
#include "render/ms-drawing.h"
#include "render/ms-paper.h"

/* Pages: one with a square on it, or those of a worksheet. */

typedef struct
{
  MsDrawing drawing;
  const MsWorksheet *worksheet; /* if not NULL, it replaces the drawing's square */
  MsPaper paper;
  const char *title; /* above the square, or NULL */
} MsPagination;

/* Fails for what would not be legible; for a square, naming the largest order that fits. */
gboolean ms_pagination_check (const MsPagination *self, GError **error);

/* A sentence on what will not come out right, or NULL. */
const char *ms_pagination_get_warning (const MsPagination *self);

int ms_pagination_count_pages (const MsPagination *self);

void ms_pagination_paint_page (const MsPagination *self, cairo_t *cr, int page);
