/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Where everything in the viewport goes, in pixels. Plain arithmetic, with no GTK. */

/* Besides a factor over the size at which the text is the desktop's, a zoom can be: */
#define MS_ZOOM_AUTOMATIC 0.0
#define MS_ZOOM_FIT (-1.0)

typedef struct
{
  int order;
  int cell_characters;
  int sum_characters;
  int width;
  int height;
  double font_size;   /* of the desktop's text */
  double digit_width; /* at that size */
  double zoom;
} MsGeometryRequest;

/* The same questions are asked across and down. */
typedef struct
{
  int start;  /* where the cells begin, */
  int length; /* and how much of them is in view */
  int before; /* the size of the numbers' strip, */
  int after;  /* and of the sums' */
} MsAxis;

typedef struct
{
  int order;
  int sum_characters;
  double zoom;         /* the factor that came of it */
  gboolean is_picture; /* the digits would not be legible */
  double cell_size;    /* whole, except in a picture */
  double cell_font_size;
  double frame_font_size;
  MsAxis x;
  MsAxis y;
  gboolean row_sums_fit; /* or else they show only their marks */
  gboolean column_sums_fit;
} MsGeometry;

/* The rows or columns that need labels. */
typedef struct
{
  int first;
  int count;  /* stays the same while scrolling */
  int offset; /* of the first one, from the start of the strip */
  int size;   /* of each */
} MsSpan;

MsGeometry ms_geometry_compute (const MsGeometryRequest *request);

/* The zoom that is a step closer, or for a negative @direction a step further away. */
double ms_geometry_step_zoom (const MsGeometry *self, int direction);

MsSpan ms_geometry_get_span (const MsGeometry *self, const MsAxis *axis, double scroll);

/* The spot at a point, or MS_CELL_NONE. */
MsCell
ms_geometry_pick (const MsGeometry *self, double x, double y, double scroll_x, double scroll_y);

/* The scroll position that shows @index: the nearest if it is close, or else with it centred. */
double ms_geometry_reveal (const MsGeometry *self, const MsAxis *axis, double scroll, int index);
