/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/view/ms-geometry.h"

/* A GtkGrid that holds labels for just a span of rows and columns. While scrolling, the labels that
 * leave on one side enter on the other and the rest are left alone, because laying out changed text
 * is what a frame costs. */
#define MS_TYPE_LABEL_POOL (ms_label_pool_get_type ())
G_DECLARE_FINAL_TYPE (MsLabelPool, ms_label_pool, MS, LABEL_POOL, GtkWidget)

/* Each is a CSS class of the same name. */
typedef enum
{
  MS_STYLE_HIGHLIGHTED = 1 << 0,
  MS_STYLE_SELECTED = 1 << 1,
  MS_STYLE_RIGHT = 1 << 2,
  MS_STYLE_WRONG = 1 << 3,
  MS_STYLE_ON_DARK = 1 << 4,
  MS_STYLE_ON_LIGHT = 1 << 5,
  MS_STYLE_FLAGGED = 1 << 6,
  MS_STYLE_GIVEN = 1 << 7,
  MS_STYLE_ADDED = 1 << 8,
} MsStyle;

typedef struct
{
  char text[128];
  char name[384]; /* for screen readers */
  guint styles;   /* MsStyle flags */
  GdkRGBA background;
} MsLabelContent;

typedef void (*MsDescribeFunc) (gpointer user_data, MsCell spot, MsLabelContent *content);

/* @role is that of the labels. Those of GTK_ACCESSIBLE_ROLE_GRID_CELL get lines between them. */
MsLabelPool *ms_label_pool_new (GtkAccessibleRole role,
                                const char *css_class,
                                MsDescribeFunc describe,
                                gpointer user_data);

/* Describes every spot in the spans again. Call it just before allocating the pool. */
void ms_label_pool_update (MsLabelPool *self, MsSpan rows, MsSpan columns, double font_size);
