/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/grid/ms-scroller.h"

#include <math.h>

struct _MsScroller
{
  GObject parent_instance;

  GtkWidget *parent;
  GtkOrientation orientation;
  GtkAdjustment *adjustment; /* in pixels, so that a finger drags the cells at its own speed */
  GtkWidget *bar;            /* made when first needed */

  int order;
  MsAxis axis;
  int first;
};

G_DEFINE_FINAL_TYPE (MsScroller, ms_scroller, G_TYPE_OBJECT)

static guint moved_signal;

static void
on_value_changed (MsScroller *self)
{
  int first;

  if (self->order == 0)
    return;

  first = (int) round (gtk_adjustment_get_value (self->adjustment) / self->axis.size);
  first = CLAMP (first, 0, self->order - self->axis.count);
  if (first == self->first)
    return;
  self->first = first;
  g_signal_emit (self, moved_signal, 0);
}

static void
allocate_bar (MsScroller *self)
{
  gboolean is_vertical = self->orientation == GTK_ORIENTATION_VERTICAL;
  gboolean is_needed = self->axis.count < self->order;
  int width = gtk_widget_get_width (self->parent);
  int height = gtk_widget_get_height (self->parent);
  GtkRequisition least;
  GtkAllocation area;

  if (self->bar == NULL && is_needed)
    {
      self->bar = gtk_scrollbar_new (self->orientation, self->adjustment);
      /* The square never mirrors. */
      gtk_widget_set_direction (gtk_widget_get_first_child (self->bar), GTK_TEXT_DIR_LTR);
      gtk_widget_set_parent (self->bar, self->parent);
    }
  if (self->bar == NULL)
    return;

  gtk_widget_set_child_visible (self->bar, is_needed);
  gtk_widget_get_preferred_size (self->bar, &least, NULL);
  if (is_vertical)
    area = (GtkAllocation){ width - least.width, 0, least.width, MAX (height, least.height) };
  else
    area = (GtkAllocation){ 0, height - least.height, MAX (width - least.height, least.width),
                            least.height };
  gtk_widget_size_allocate (self->bar, &area, -1);
}

static void
ms_scroller_finalize (GObject *object)
{
  g_clear_object (&MS_SCROLLER (object)->adjustment);
  G_OBJECT_CLASS (ms_scroller_parent_class)->finalize (object);
}

static void
ms_scroller_class_init (MsScrollerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_scroller_finalize;
  moved_signal = g_signal_new ("moved", MS_TYPE_SCROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ms_scroller_init (MsScroller *self)
{
}

MsScroller *
ms_scroller_new (GtkWidget *parent, GtkOrientation orientation)
{
  MsScroller *self = g_object_new (MS_TYPE_SCROLLER, NULL);

  g_return_val_if_fail (GTK_IS_WIDGET (parent), NULL);

  self->parent = parent;
  self->orientation = orientation;
  return self;
}

GtkAdjustment *
ms_scroller_get_adjustment (MsScroller *self)
{
  g_return_val_if_fail (MS_IS_SCROLLER (self), NULL);

  return self->adjustment;
}

void
ms_scroller_set_adjustment (MsScroller *self, GtkAdjustment *adjustment)
{
  g_return_if_fail (MS_IS_SCROLLER (self));

  if (self->adjustment != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_clear_object (&self->adjustment);

  self->adjustment =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->adjustment, "value-changed", G_CALLBACK (on_value_changed), self,
                           G_CONNECT_SWAPPED);
  if (self->bar != NULL)
    gtk_scrollbar_set_adjustment (GTK_SCROLLBAR (self->bar), self->adjustment);
}

void
ms_scroller_allocate (MsScroller *self, const MsGeometry *geometry, int to_reveal)
{
  g_return_if_fail (MS_IS_SCROLLER (self));

  const MsAxis *axis = self->orientation == GTK_ORIENTATION_VERTICAL ? &geometry->y : &geometry->x;
  gboolean is_same = geometry->order == self->order && axis->size == self->axis.size;
  int first = self->first;

  if (geometry->order != self->order)
    first = 0;
  else if (!is_same && first > 0)
    first += (self->axis.count - axis->count) / 2;
  first = ms_geometry_reveal (geometry, axis, first, to_reveal);

  g_signal_handlers_block_by_func (self->adjustment, on_value_changed, self);
  gtk_adjustment_configure (
      self->adjustment,
      is_same && first == self->first ? gtk_adjustment_get_value (self->adjustment)
                                      : first * axis->size,
      0, round (axis->size * geometry->order), axis->size, axis->length, axis->length);
  g_signal_handlers_unblock_by_func (self->adjustment, on_value_changed, self);

  self->order = geometry->order;
  self->axis = *axis;
  self->first = first;
  allocate_bar (self);
}

MsCell
ms_scrollers_get_first (MsScroller *const scrollers[2])
{
  g_return_val_if_fail (scrollers != NULL, MS_CELL_NONE);

  return (MsCell){ scrollers[GTK_ORIENTATION_VERTICAL]->first,
                   scrollers[GTK_ORIENTATION_HORIZONTAL]->first };
}
