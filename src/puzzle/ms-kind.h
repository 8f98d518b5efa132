/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-numbers.h"
#include "solve/ms-random.h"

/* The kinds of numbers that puzzles are made of. */

typedef enum
{
  MS_KIND_NORMAL, /* 1 to N² */
  MS_KIND_TO_20,
  MS_KIND_TO_100,
  MS_KIND_NEGATIVES,
  MS_KIND_DECIMALS,
  MS_KIND_FRACTIONS,
  MS_KIND_ALGEBRA,  /* some givens are expressions in x */
  MS_KIND_PRODUCTS, /* the lines multiply */
  MS_KIND_OWN,      /* the user names them */
} MsKind;

/* An MsChoiceFunc, whose indices are the kinds. */
const char *ms_kind_get_id (int index);

/* "1 to 16", "Fractions" */
char *ms_kind_get_name (MsKind self, int order);

/* FALSE if it has no puzzles of @order. */
gboolean ms_kind_suits (MsKind self, int order);

/* TRUE if it makes worksheets only, and no game. */
gboolean ms_kind_needs_paper (MsKind self);

/* What it draws from, as "0.1..5.0"; or "" if that is no one range. */
char *ms_kind_spell_range (MsKind self, int order);

/* @order² different numbers that are likely to make a magic square, or NULL if this draw was
 * unlucky. For MS_KIND_NORMAL they are the smallest whole numbers that leave room for @n_sums
 * different sums. Only up to MS_KIND_FRACTIONS. */
MsNumbers *ms_kind_draw (MsKind self, int order, int n_sums, MsRandom *random);

/* A shape is such numbers less the first of them, ascending, and none above @widest. FALSE if this
 * draw was unlucky. */
gboolean ms_shape_draw (int order, int widest, MsRandom *random, gint64 *shape);
