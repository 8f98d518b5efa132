/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"
#include "core/ms-rules.h"

/* What each line comes to where that is no plain sum: an expression, or a product. Equal totals are
 * equal texts. It never changes, and its references are atomic. */
typedef struct
{
  gboolean multiplies;
  int n_lines;        /* that count, numbered as by ms_line_nth() */
  char **texts;       /* NULL for a line with a blank */
  const char *common; /* what most of them are; NULL while no line is full */
  int n_common;
  int n_blank;
  /* A line that differs is a mistake. Among expressions it is an equation to solve instead, unless
   * every cell has letters and most lines agree. */
  gboolean has_norm;
} MsTotals;

/* With products, the order is at most MS_PRODUCT_LARGEST_ORDER. */
MsTotals *ms_totals_new (const MsSquare *square, MsRules rules);
MsTotals *ms_totals_ref (MsTotals *self);
void ms_totals_unref (MsTotals *self);

/* Whether a full line differs from most. */
gboolean ms_totals_is_off (const MsTotals *self, int line);

static inline int
ms_totals_count_off (const MsTotals *self)
{
  return self->n_lines - self->n_common - self->n_blank;
}

static inline gboolean
ms_totals_agree (const MsTotals *self)
{
  return self->n_common == self->n_lines;
}
