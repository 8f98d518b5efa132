/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/view/ms-spot.h"
#include "app/view/ms-sum-cache.h"
#include "app/view/ms-viewport.h"

/* The cells, two strips of numbers, two of sums, and the two diagonals' sums. */
#define MS_VIEWPORT_POOLS 7

struct _MsViewport
{
  GtkWidget parent_instance;

  MsSquare *square;
  int order;
  MsWide constant;
  gboolean has_constant;
  MsSumCache *sums;

  MsCell selection;
  MsCell hover;
  MsCell to_reveal; /* at the next allocation, when the geometry is known */
  double pointer_x;
  double pointer_y;
  double wheel_distance;

  MsEvidence evidence;
  MsMarkFunc mark;
  gpointer mark_data;

  gboolean counts_from_zero;
  gboolean hides_totals;
  gboolean shows_colours;
  gboolean shows_path;
  cairo_surface_t *picture; /* made when first drawn */
  MsStep step;              /* its number is 0 if there is none */
  AdwAnimation *arrow_animation;
  double arrow_progress;

  gboolean editable;
  GtkWidget *editor;
  MsCell edited;
  gboolean arrows_move_caret;
  guint commit_idle_id;

  double zoom;
  MsGeometry geometry;
  MsLabelPool *pools[MS_VIEWPORT_POOLS];
  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  guint status_idle_id;
  gboolean may_relabel;
  guint relabel_tick_id;
};

/* ms-viewport.c */
void ms_viewport_refresh (MsViewport *self);
void ms_viewport_set_hover (MsViewport *self, MsCell spot);
// NL
/* ms-viewport-layout.c */
void ms_viewport_init_layout (MsViewport *self);
void ms_viewport_relabel (MsViewport *self);
void ms_viewport_set_adjustment (MsViewport *self,
                                 GtkOrientation orientation,
                                 GtkAdjustment *adjustment);
void ms_viewport_size_allocate (GtkWidget *widget, int width, int height, int baseline);
MsCell ms_viewport_pick (MsViewport *self, double x, double y);

/* ms-viewport-input.c: the pointer and the keys. */
void ms_viewport_class_init_input (GtkWidgetClass *widget_class);
void ms_viewport_init_input (MsViewport *self);

/* ms-viewport-text.c: what the labels say. An MsDescribeFunc. */
void ms_viewport_describe (gpointer user_data, MsCell spot, MsLabelContent *content);
guint ms_viewport_get_marks (MsViewport *self, MsCell cell);

/* ms-viewport-drawing.c */
void ms_viewport_draw (MsViewport *self, GtkSnapshot *snapshot);

/* ms-viewport-editor.c */
void ms_viewport_init_editor (MsViewport *self);
void ms_viewport_allocate_editor (MsViewport *self);
void ms_viewport_edit_selection (MsViewport *self);
void ms_viewport_close_editor (MsViewport *self);
