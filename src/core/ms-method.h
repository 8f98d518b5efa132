/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* A way to construct a normal magic square: a formula for each cell, so that nothing is stored. */
typedef struct
{
  const char *id;
  const char *name;        /* untranslated, as are the next two */
  const char *description; /* how it works */
  const char *orders;      /* a sentence on the orders it takes */
  gboolean (*takes) (int order);
  gint64 (*get) (int order, int row, int column);
  /* The same cells as `get` gives, without a division for each. */
  void (*fill_row) (int order, int row, int column, int count, gint64 *cells);
} MsMethod;

/* Every method, the default first, then NULL. */
extern const MsMethod *const ms_methods[];

extern const MsMethod ms_method_siamese;

/* The nearest order that @self takes, from @order on in @direction (1 or -1); 0 if there is none.
 */
int ms_method_seek_order (const MsMethod *self, int order, int direction);

/* Fails, saying why, for an order that @self does not take. */
MsSquare *ms_method_build (const MsMethod *self, int order, GError **error);
