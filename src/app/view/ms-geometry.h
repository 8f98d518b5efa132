/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Where everything in the viewport goes, in pixels. Plain arithmetic, with no GTK. */

typedef struct
{
  int order;
  int cell_characters;
  int sum_characters;
  int width;
  int height;
  double font_size;   /* of the desktop's text */
  double digit_width; /* at that size */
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
  double cell_size; /* whole */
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

MsSpan ms_geometry_get_span (const MsGeometry *self, const MsAxis *axis, double scroll);

/* The spot at a point, or MS_SPOT_NONE. */
MsCell
ms_geometry_pick (const MsGeometry *self, double x, double y, double scroll_x, double scroll_y);

/* The scroll position that shows @index: the nearest if it is close, or else with it centred. */
double ms_geometry_reveal (const MsGeometry *self, const MsAxis *axis, double scroll, int index);
