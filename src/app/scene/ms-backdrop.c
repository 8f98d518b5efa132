/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scene/ms-backdrop.h"

#define BAND_ALPHA 0.06F
#define BAND_RADIUS 6
#define DOT_ALPHA 0.55F
#define DOT_SIDE 2
#define DOT_PITCH 4

static void
append_rounded (GtkSnapshot *snapshot, const GskRoundedRect *shape, const GdkRGBA *colour)
{
  gtk_snapshot_push_rounded_clip (snapshot, shape);
  gtk_snapshot_append_color (snapshot, colour, &shape->bounds);
  gtk_snapshot_pop (snapshot);
}

static void
append_band (GtkSnapshot *snapshot, const MsAxis *x, const MsAxis *y, const GdkRGBA *colour)
{
  const graphene_size_t round = { BAND_RADIUS, BAND_RADIUS };
  const graphene_size_t sharp = { 0, 0 };
  int left = x->start - x->gap - x->before;
  int top = y->start - y->gap - y->before;
  int right = x->start + x->length + x->gap;
  int bottom = y->start + y->length + y->gap;
  GskRoundedRect arm;

  gsk_rounded_rect_init (&arm, &GRAPHENE_RECT_INIT (right, top, x->after, bottom + y->after - top),
                         &round, &round, &round, &sharp);
  append_rounded (snapshot, &arm, colour);
  gsk_rounded_rect_init (&arm, &GRAPHENE_RECT_INIT (left, bottom, right - left, y->after), &round,
                         &sharp, &sharp, &round);
  append_rounded (snapshot, &arm, colour);
}

/* Three dots for each line that is cut, in the gap whose middle is at @middle. */
static void
append_dots (GtkSnapshot *snapshot,
             const MsAxis *lines,
             int middle,
             gboolean for_rows,
             const GdkRGBA *colour)
{
  for (int i = 0; i < lines->count; i++)
    for (int dot = -1; dot <= 1; dot++)
      {
        int on_line = lines->start + (int) ((i + 0.5) * lines->size) - DOT_SIDE / 2;
        int in_gap = middle + dot * DOT_PITCH - DOT_SIDE / 2;

        gtk_snapshot_append_color (snapshot, colour,
                                   &GRAPHENE_RECT_INIT (for_rows ? in_gap : on_line,
                                                        for_rows ? on_line : in_gap, DOT_SIDE,
                                                        DOT_SIDE));
      }
}

void
ms_backdrop_snapshot (GtkSnapshot *snapshot,
                      const MsGeometry *geometry,
                      MsCell first,
                      gboolean has_sums,
                      GdkRGBA ink)
{
  g_return_if_fail (GTK_IS_SNAPSHOT (snapshot) && geometry != NULL);

  const MsAxis *x = &geometry->x;
  const MsAxis *y = &geometry->y;

  ink.alpha = BAND_ALPHA;
  if (has_sums)
    append_band (snapshot, x, y, &ink);

  ink.alpha = DOT_ALPHA;
  if (first.column > 0)
    append_dots (snapshot, y, x->start - x->gap / 2, TRUE, &ink);
  if (first.column + x->count < geometry->order)
    append_dots (snapshot, y, x->start + x->length + x->gap / 2, TRUE, &ink);
  if (first.row > 0)
    append_dots (snapshot, x, y->start - y->gap / 2, FALSE, &ink);
  if (first.row + y->count < geometry->order)
    append_dots (snapshot, x, y->start + y->length + y->gap / 2, FALSE, &ink);
}
