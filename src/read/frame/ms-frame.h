/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/frame/ms-grid.h"

/* Looks for a square in a rectangle of rows: between empty edges, headers and sums. A number is
 * set aside only on evidence, and where there are several readings they are weighed. */

typedef struct
{
  int row;
  int column;
  int order;
  int stride;           /* 2 where every separator is doubled */
  guint asides;         /* MsAside flags for what stands around it */
  int rival_order;      /* of another reading that is as good, or 0 */
  gboolean is_numbered; /* its first column counts up, and nothing shows that it is cells */
} MsFrame;

/* Every row of @grid is in the square or in its frame. @order is 0 if it is not known. */
gboolean ms_frame_find (const MsGrid *grid, int order, MsFrame *frame);

/* The cells of that kind in the square. */
gsize ms_frame_count_kind (const MsFrame *self, const MsGrid *grid, MsFieldKind kind);

gboolean ms_frame_is_complete (const MsFrame *self, const MsGrid *grid);
