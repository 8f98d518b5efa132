/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the viewport's labels go: the geometry, applied to the scrollbars and the pools. */

#include <math.h>

#include "app/view/ms-viewport-private.h"

#define DIGIT_SAMPLE "0123456789"

typedef enum
{
  BAND_NUMBERS,
  BAND_CELLS,
  BAND_SUMS,
} Band;

static const struct
{
  Band down;
  Band across;
  GtkAccessibleRole role;
  const char *css_class;
} pool_kinds[MS_VIEWPORT_POOLS] = {
  { BAND_NUMBERS, BAND_CELLS, GTK_ACCESSIBLE_ROLE_COLUMN_HEADER, "numbers" },
  { BAND_CELLS, BAND_NUMBERS, GTK_ACCESSIBLE_ROLE_ROW_HEADER, "numbers" },
  { BAND_CELLS, BAND_CELLS, GTK_ACCESSIBLE_ROLE_GRID_CELL, "cells" },
  { BAND_CELLS, BAND_SUMS, GTK_ACCESSIBLE_ROLE_LABEL, "sums" },
  { BAND_SUMS, BAND_CELLS, GTK_ACCESSIBLE_ROLE_LABEL, "sums" },
  { BAND_SUMS, BAND_SUMS, GTK_ACCESSIBLE_ROLE_LABEL, "sums" },
  { BAND_NUMBERS, BAND_SUMS, GTK_ACCESSIBLE_ROLE_LABEL, "sums" },
};

/* Labels change while the viewport is allocated, and that marks every ancestor as unallocated. A
 * resize, unlike gtk_widget_queue_allocate(), has them all in mid-allocation then. */
void
ms_viewport_relabel (MsViewport *self)
{
  self->may_relabel = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static gboolean
on_relabel_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MS_VIEWPORT (widget)->relabel_tick_id = 0;
  ms_viewport_relabel (MS_VIEWPORT (widget));
  return G_SOURCE_REMOVE;
}

/* An allocation that someone else asked for may not have begun at the window. */
static void
put_off_relabelling (MsViewport *self)
{
  if (self->relabel_tick_id == 0)
    self->relabel_tick_id =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), on_relabel_tick, NULL, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkAllocation area;

      gtk_widget_get_allocation (child, &area);
      if (gtk_widget_should_layout (child))
        gtk_widget_size_allocate (child, &area, -1);
    }
}

static void
on_status_idle (gpointer user_data)
{
  MsViewport *self = user_data;

  self->status_idle_id = 0;
  g_signal_emit_by_name (self, "status-changed");
}

static double
get_scroll (MsViewport *self, GtkOrientation orientation)
{
  return gtk_adjustment_get_value (self->adjustments[orientation]);
}

static void
on_scrolled (MsViewport *self)
{
  if (!ms_cell_is_none (self->hover))
    ms_viewport_set_hover (self, ms_viewport_pick (self, self->pointer_x, self->pointer_y));
  ms_viewport_relabel (self);
}

void
ms_viewport_set_adjustment (MsViewport *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  GtkAdjustment **slot = &self->adjustments[orientation];

  if (*slot != NULL)
    g_signal_handlers_disconnect_by_data (*slot, self);
  g_clear_object (slot);

  *slot =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (*slot, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
}

static void
measure_font (MsViewport *self, MsGeometryRequest *request)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), DIGIT_SAMPLE);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoContext *context = pango_layout_get_context (layout);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  int width;

  request->font_size = pango_units_to_double (pango_font_description_get_size (font));
  if (!pango_font_description_get_size_is_absolute (font))
    request->font_size *= pango_cairo_context_get_resolution (context) / 72;

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_size (layout, &width, NULL);
  request->digit_width = pango_units_to_double (width) / (double) strlen (DIGIT_SAMPLE);
}

static void
update_geometry (MsViewport *self, int width, int height)
{
  MsGeometry old = self->geometry;
  MsGeometryRequest request = {
    .order = self->order,
    .cell_characters = ms_square_get_cell_width (self->square),
    .width = width,
    .height = height,
    .zoom = self->zoom,
  };

  request.sum_characters =
      self->has_constant
          ? ms_number_get_width (self->constant, ms_square_get_denominator (self->square))
          : request.cell_characters + ms_number_get_width (self->order, 1);
  measure_font (self, &request);
  self->geometry = ms_geometry_compute (&request);

  /* The status line takes the figures that do not fit, but it must not change in mid-layout. */
  if ((old.is_picture != self->geometry.is_picture ||
       old.row_sums_fit != self->geometry.row_sums_fit ||
       old.column_sums_fit != self->geometry.column_sums_fit) &&
      self->status_idle_id == 0)
    self->status_idle_id = g_idle_add_once (on_status_idle, self);
}

static void
configure_adjustment (MsViewport *self, GtkOrientation orientation, const MsGeometry *old)
{
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  const MsAxis *axis = across ? &self->geometry.x : &self->geometry.y;
  GtkAdjustment *adjustment = self->adjustments[orientation];
  double cell_size = self->geometry.cell_size;
  double scroll = get_scroll (self, orientation);

  if (old->order != self->order)
    scroll = 0;
  else if (old->cell_size != cell_size)
    scroll = (scroll + (across ? old->x : old->y).length / 2.0) * cell_size / old->cell_size -
             axis->length / 2.0;
  scroll = ms_geometry_reveal (&self->geometry, axis, scroll,
                               across ? self->to_reveal.column : self->to_reveal.row);

  g_signal_handlers_block_by_func (adjustment, on_scrolled, self);
  gtk_adjustment_configure (adjustment, scroll, 0,
                            MAX (floor (cell_size * self->order), axis->length), cell_size,
                            axis->length, axis->length);
  g_signal_handlers_unblock_by_func (adjustment, on_scrolled, self);
}

/* What a pool holds along one axis, and where. */
static MsSpan
place_band (MsViewport *self, Band band, GtkOrientation orientation, int *start, int *length)
{
  const MsAxis *axis =
      orientation == GTK_ORIENTATION_HORIZONTAL ? &self->geometry.x : &self->geometry.y;

  if (band == BAND_CELLS)
    {
      *start = axis->start;
      *length = axis->length;
      return ms_geometry_get_span (&self->geometry, axis, get_scroll (self, orientation));
    }

  *start = band == BAND_NUMBERS ? axis->start - axis->before : axis->start + axis->length;
  *length = band == BAND_NUMBERS ? axis->before : axis->after;
  return (MsSpan){ .first = band == BAND_NUMBERS ? -1 : self->order, .count = 1, .size = *length };
}

static void
allocate_pool (MsViewport *self, int index)
{
  GtkWidget *pool = GTK_WIDGET (self->pools[index]);
  gboolean holds_cells = pool_kinds[index].role == GTK_ACCESSIBLE_ROLE_GRID_CELL;
  GtkAllocation area = { 0 };
  MsSpan rows = { 0 };
  MsSpan columns = { 0 };

  gtk_widget_set_child_visible (pool, !self->geometry.is_picture);
  if (!self->geometry.is_picture)
    {
      rows = place_band (self, pool_kinds[index].down, GTK_ORIENTATION_VERTICAL, &area.y,
                         &area.height);
      columns = place_band (self, pool_kinds[index].across, GTK_ORIENTATION_HORIZONTAL, &area.x,
                            &area.width);
    }

  ms_label_pool_update (self->pools[index], rows, columns,
                        holds_cells ? self->geometry.cell_font_size
                                    : self->geometry.frame_font_size);
  gtk_widget_measure (pool, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (pool, &area, -1);
}

void
ms_viewport_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MsViewport *self = MS_VIEWPORT (widget);
  MsGeometry old = self->geometry;

  if (self->square == NULL)
    return;

  if (!self->may_relabel)
    {
      put_off_relabelling (self);
      return;
    }

  self->may_relabel = FALSE;
  update_geometry (self, width, height);
  configure_adjustment (self, GTK_ORIENTATION_HORIZONTAL, &old);
  configure_adjustment (self, GTK_ORIENTATION_VERTICAL, &old);
  self->to_reveal = MS_CELL_NONE;

  for (int i = 0; i < MS_VIEWPORT_POOLS; i++)
    allocate_pool (self, i);
  ms_viewport_allocate_editor (self);
}

MsCell
ms_viewport_pick (MsViewport *self, double x, double y)
{
  if (self->square == NULL || self->geometry.order != self->order)
    return MS_CELL_NONE;
  return ms_geometry_pick (&self->geometry, x, y, get_scroll (self, GTK_ORIENTATION_HORIZONTAL),
                           get_scroll (self, GTK_ORIENTATION_VERTICAL));
}

void
ms_viewport_init_layout (MsViewport *self)
{
  for (int i = 0; i < MS_VIEWPORT_POOLS; i++)
    {
      self->pools[i] = ms_label_pool_new (pool_kinds[i].role, pool_kinds[i].css_class,
                                          ms_viewport_describe, self);
      gtk_widget_set_parent (GTK_WIDGET (self->pools[i]), GTK_WIDGET (self));
    }
}
