/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/ms-card.h"
#include "render/ms-paper.h"

/* The pages of a worksheet: its puzzles and then its key, each spread evenly over as few pages as
 * leave room for a pencil. The key is laid out as the puzzles are, and the two count their pages
 * apart, so either can be printed alone. */

/* Of @style, only what it says of sums and colours counts. */
int ms_sheet_pages_count (const MsWorksheet *sheet, const MsDrawing *style, MsPaper paper);

/* Fails if even one square to a page would not be legible. */
gboolean ms_sheet_pages_check (const MsWorksheet *sheet,
                               const MsDrawing *style,
                               MsPaper paper,
                               GError **error);

void ms_sheet_pages_paint (const MsWorksheet *sheet,
                           const MsDrawing *style,
                           MsPaper paper,
                           cairo_t *cr,
                           int page);
