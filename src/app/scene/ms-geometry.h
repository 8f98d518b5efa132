/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Where everything in the viewport goes, in pixels. Plain arithmetic, with no GTK. */

/* Besides a factor over the desktop's text size, a zoom can be the whole square while its digits
 * are legible, or the whole square even as a picture. */
#define MS_ZOOM_AUTOMATIC 0.0
#define MS_ZOOM_FIT (-1.0)

typedef struct
{
  int order;
  int cell_characters;
  int sum_characters;
  gboolean has_plain_sums; /* their marks will do, if their figures have no room */
  int width;
  int height;
  double font_size;     /* of the desktop's text */
  double digit_width;   /* at that size, */
  double caption_width; /* as is the word that labels the sums */
  double zoom;
} MsGeometryRequest;

/* The same questions are asked across and down:
 *
 *   | before | gap | length = count × size | gap | after |
 *    numbers       ^ start                         sums
 */
typedef struct
{
  int start;
  int length;
  int count;   /* of the cells in view, none of which is cut */
  double size; /* of a cell; whole, except in a picture */
  int gap;
  int before;
  int after;
} MsAxis;

typedef enum
{
  MS_SUMS_IN_LINE,
  MS_SUMS_STAGGERED, /* on two lines in turn, where each may be wider than its column */
  MS_SUMS_MARKS_ONLY,
} MsSumStyle;

typedef struct
{
  int order;
  int sum_characters;
  double zoom;         /* the factor that came of it */
  gboolean is_picture; /* the digits would not be legible */
  double cell_font_size;
  double sum_font_size;
  double number_font_size;
  MsAxis x;
  MsAxis y;
  MsSumStyle row_sums; /* never staggered */
  MsSumStyle column_sums;
} MsGeometry;

/* Rows or columns that need labels. */
typedef struct
{
  int first;
  int count;
  int size; /* of each */
} MsSpan;

MsGeometry ms_geometry_compute (const MsGeometryRequest *request);

/* TRUE if nothing has to be scrolled to. */
gboolean ms_geometry_is_whole (const MsGeometry *self);

/* The zoom that is a step closer, or for a negative @direction a step further away. */
double ms_geometry_step_zoom (const MsGeometry *self, int direction);

/* The position at a point, or MS_CELL_NONE, while @first is the top left cell in view. */
MsCell ms_geometry_pick (const MsGeometry *self, MsCell first, double x, double y);

/* What should be first in view to show @index: the nearest if it is close, or else what centres it.
 */
int ms_geometry_reveal (const MsGeometry *self, const MsAxis *axis, int first, int index);
