/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-stage.h"
#include "puzzle/ms-worksheet.h"
#include "render/ms-drawing.h"
#include "render/ms-paper.h"

/* Pages: one with a square on it, or those of a worksheet. */

typedef struct
{
  MsDrawing drawing;
  const MsWorksheet *worksheet; /* if not NULL, it replaces the drawing's square */
  MsPaper paper;
  const char *title;    /* above the square, as on a card; or NULL */
  const char *heading;  /* or else plainly, with all but its first line in small type; or NULL */
  const MsStage *stage; /* with that, the cells to shade; or NULL */
} MsPagination;

/* Fails for what would not be legible; for a square, naming the largest order that fits. */
gboolean ms_pagination_check (const MsPagination *self, GError **error);

/* A sentence on what will not come out right, or NULL. */
const char *ms_pagination_get_warning (const MsPagination *self);

int ms_pagination_count_pages (const MsPagination *self);

void ms_pagination_paint_page (const MsPagination *self, cairo_t *cr, int page);
