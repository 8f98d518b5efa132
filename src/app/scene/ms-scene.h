/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/scene/ms-geometry.h"
#include "model/ms-document.h"
#include "render/ms-palette.h"

/* What the viewport's labels and its status line say. There is no GTK in it. */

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
  MS_STYLE_MISPLACED = 1 << 9,
  MS_STYLE_WANTED = 1 << 10,
  MS_STYLE_PENCILLED = 1 << 11, /* in small type */
} MsStyle;

typedef struct
{
  char text[128];
  char name[384];      /* for screen readers */
  guint styles;        /* MsStyle flags */
  MsColour background; /* with MS_STYLE_ON_DARK or MS_STYLE_ON_LIGHT */
} MsLabelContent;

/* All that the words depend on, at one moment. */
typedef struct
{
  MsDocument *document;
  const MsGeometry *geometry;
  MsCell first;     /* the top left cell in view */
  MsCell attention; /* the position under the pointer, or else the selection */
  gboolean shows_colours;
} MsScene;

/* The word in the corner of the band of sums. */
const char *ms_scene_get_caption (void);

void ms_scene_describe (const MsScene *self, MsCell position, MsLabelContent *content);

/* The position of attention, with any sums through it whose figures do not fit; or else what
 * is in view, unless all is. */
char *ms_scene_get_status (const MsScene *self);
