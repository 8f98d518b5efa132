/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-orientation.h"

/* Squares with a history. */
typedef struct
{
  const char *id;
  const char *name; /* untranslated, as is the next */
  const char *story;
  int order;
  const guint8 *cells;
} MsFamous;

/* NULL past the last. The second is an MsChoiceFunc. */
const MsFamous *ms_famous_nth (int index);
const char *ms_famous_get_id (int index);

MsSquare *ms_famous_build (const MsFamous *self);

/* The one that @square is in some @orientation, or NULL. */
const MsFamous *ms_famous_recognise (const MsSquare *square, MsOrientation *orientation);
