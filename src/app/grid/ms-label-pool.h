/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/scene/ms-scene.h"

/* A GtkGrid that holds labels for just a span of rows and columns. While scrolling, the labels that
 * leave on one side enter on the other and the rest are left alone, because laying out changed text
 * is what a frame costs. */
#define MS_TYPE_LABEL_POOL (ms_label_pool_get_type ())
G_DECLARE_FINAL_TYPE (MsLabelPool, ms_label_pool, MS, LABEL_POOL, GtkWidget)

typedef struct
{
  double font_size;
  gboolean is_at_end;    /* and not centred */
  gboolean is_staggered; /* every other column is on a second line */
} MsLettering;

/* @role is that of the labels. Those of GTK_ACCESSIBLE_ROLE_GRID_CELL get lines between them. */
MsLabelPool *ms_label_pool_new (GtkAccessibleRole role, const char *css_class);

/* Describes every position in the spans again. Call it just before allocating the pool. */
void ms_label_pool_update (MsLabelPool *self,
                           const MsScene *scene,
                           MsSpan rows,
                           MsSpan columns,
                           MsLettering lettering);
