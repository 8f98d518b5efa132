/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "app/view/ms-viewport-private.h"

G_DEFINE_FINAL_TYPE_WITH_CODE (MsViewport,
                               ms_viewport,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint status_changed_signal;

void
ms_viewport_refresh (MsViewport *self)
{
  ms_viewport_relabel (self);
  g_signal_emit (self, status_changed_signal, 0);
}

static void
on_sums_arrived (gpointer self)
{
  ms_viewport_refresh (self);
}

static void
ms_viewport_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ms_viewport_parent_class)->map (widget);
  ms_viewport_relabel (MS_VIEWPORT (widget));
}

static void
ms_viewport_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MsViewport *self = MS_VIEWPORT (widget);

  if (self->square == NULL || self->geometry.order != self->order)
    return;

  GTK_WIDGET_CLASS (ms_viewport_parent_class)->snapshot (widget, snapshot);
  ms_viewport_draw (self, snapshot);
}

static void
ms_viewport_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, MS_VIEWPORT (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
ms_viewport_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    ms_viewport_set_adjustment (MS_VIEWPORT (object), id - PROP_HADJUSTMENT,
                                g_value_get_object (value));
}

static void
ms_viewport_dispose (GObject *object)
{
  MsViewport *self = MS_VIEWPORT (object);
  GtkWidget *child;

  self->edited = MS_CELL_NONE;
  g_clear_handle_id (&self->commit_idle_id, g_source_remove);
  g_clear_object (&self->arrow_animation);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_handle_id (&self->status_idle_id, g_source_remove);
  g_clear_pointer (&self->sums, ms_sum_cache_free);
  g_clear_pointer (&self->square, ms_square_unref);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (ms_viewport_parent_class)->dispose (object);
}

static void
ms_viewport_class_init (MsViewportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ms_viewport_get_property;
  object_class->set_property = ms_viewport_set_property;
  object_class->dispose = ms_viewport_dispose;
  widget_class->size_allocate = ms_viewport_size_allocate;
  widget_class->map = ms_viewport_map;
  widget_class->snapshot = ms_viewport_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  status_changed_signal = g_signal_new ("status-changed", MS_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_signal_new ("cell-edited", MS_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
  g_signal_new ("problem", MS_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_STRING);

  ms_viewport_class_init_input (widget_class);
  gtk_widget_class_set_css_name (widget_class, "squareviewport");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
ms_viewport_init (MsViewport *self)
{
  self->selection = self->hover = self->to_reveal = MS_CELL_NONE;

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  ms_accessible_set_name (self, _ ("Square"));
  ms_viewport_init_layout (self);
  ms_viewport_init_input (self);
  ms_viewport_init_editor (self);
}

void
ms_viewport_set_square (MsViewport *self, MsSquare *square, const MsWide *constant)
{
  g_autoptr (MsSquare) old = self->square;

  if (square != old)
    ms_viewport_close_editor (self);
  if (ms_square_get_order (square) != self->order)
    self->selection = self->hover = self->to_reveal = MS_CELL_NONE;

  self->square = ms_square_ref (square);
  self->order = ms_square_get_order (square);
  self->has_constant = constant != NULL;
  self->constant = constant != NULL ? *constant : 0;
  if (square != old)
    {
      g_clear_pointer (&self->sums, ms_sum_cache_free);
      g_clear_pointer (&self->picture, cairo_surface_destroy);
      self->sums = ms_sum_cache_new (square, on_sums_arrived, self);
      self->evidence = (MsEvidence){ 0 };
    }
  ms_viewport_refresh (self);
}

MsSquare *
ms_viewport_get_square (MsViewport *self)
{
  return self->square;
}

void
ms_viewport_select (MsViewport *self, MsCell spot)
{
  MsLabelContent content = { .styles = 0 };

  self->selection = self->to_reveal = spot;
  self->hover = MS_CELL_NONE;
  ms_viewport_refresh (self);

  /* The focus stays here and never in a label, so this is what a screen reader hears change. */
  if (!ms_cell_is_none (spot))
    ms_viewport_describe (self, spot, &content);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  content.name, -1);
}

MsCell
ms_viewport_get_selection (MsViewport *self)
{
  return self->selection;
}

void
ms_viewport_set_zoom (MsViewport *self, double zoom)
{
  self->zoom = zoom;
  self->to_reveal = self->step.number > 0 ? self->step.to : self->selection;
  ms_viewport_relabel (self);
}

void
ms_viewport_step_zoom (MsViewport *self, int direction)
{
  ms_viewport_set_zoom (self, ms_geometry_step_zoom (&self->geometry, direction));
  /* The next step may come before the next frame. */
  self->geometry.zoom = self->zoom;
}

void
ms_viewport_set_evidence (MsViewport *self, const MsEvidence *evidence)
{
  self->evidence = *evidence;
  if (self->evidence.n_cells > 0)
    self->to_reveal = self->evidence.cells[0];
  else if (self->evidence.has_line)
    self->to_reveal = ms_line_get_cell (self->evidence.line, self->order, 0);
  ms_viewport_refresh (self);
}

void
ms_viewport_set_marker (MsViewport *self, MsMarkFunc mark, gpointer user_data)
{
  self->mark = mark;
  self->mark_data = user_data;
  ms_viewport_refresh (self);
}

void
ms_viewport_set_hover (MsViewport *self, MsCell spot)
{
  if (ms_cell_equal (spot, self->hover))
    return;

  self->hover = spot;
  ms_viewport_refresh (self);
}
