/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

typedef struct _MsStages MsStages;

/* A way to construct a normal magic square: a formula for each cell, so that nothing is stored. */
typedef struct
{
  const char *id;
  const char *name;        /* untranslated, as are the next three */
  const char *description; /* how it works */
  const char *orders;      /* a sentence on the orders it takes */
  const char *scope;       /* the same in a few words */
  gboolean (*takes) (int order);
  gint64 (*get) (int order, int row, int column);
  /* What makes rows fast. From @column on, for as many columns as `count_run` says, cells that are
   * `period` apart form arithmetic progressions. 1 is always a safe answer. */
  int period;
  int (*count_run) (int order, int row, int column);
  gboolean has_curved_runs; /* it is their differences that form the progressions */
  /* The same square, made by hand. The second stands in where that depends on the order. */
  const MsStages *stages;
  const MsStages *(*choose_stages) (int order);
} MsMethod;

/* Every method, the default first, then NULL. */
extern const MsMethod *const ms_methods[];

extern const MsMethod ms_method_siamese;
extern const MsMethod ms_method_any;
extern const MsMethod ms_method_bachet;
extern const MsMethod ms_method_lozenge;
extern const MsMethod ms_method_lux;
extern const MsMethod ms_method_pandiagonal;
extern const MsMethod ms_method_most_perfect;
extern const MsMethod ms_method_bordered;
extern const MsMethod ms_method_composite;

/* An MsChoiceFunc. */
const char *ms_method_get_id (int index);

/* The nearest order that @self takes, from @order on in @direction (1 or -1), or else 0. */
int ms_method_seek_order (const MsMethod *self, int order, int direction);

/* Why @self does not take @order. */
const char *ms_method_explain_refusal (const MsMethod *self, int order);

/* For an order that @self does not take, fails with that and the ids of the methods that do. */
MsSquare *ms_method_build (const MsMethod *self, int order, GError **error);
