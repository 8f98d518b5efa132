/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-evidence.h"
#include "core/ms-monitor.h"
#include "core/ms-recipe.h"

/* Holds a square against the one that a method builds. */

typedef enum
{
  MS_COMPARISON_SAME,
  MS_COMPARISON_REORIENTED,
  MS_COMPARISON_MISPLACED,
  MS_COMPARISON_ABSENT,
  MS_COMPARISON_OVERWRITTEN, /* by a later number */
} MsComparisonKind;

typedef struct
{
  const MsMethod *method;
  MsComparisonKind kind;
  MsOrientation orientation;

  /* Unless it is the same: the first number that is not in its place. */
  gint64 number;
  MsCell expected;
  MsCell found;       /* or MS_CELL_NONE */
  MsNumeral occupant; /* what is in its place instead */
} MsComparison;

/* Fails if cancelled, and for an order that @method does not take. */
gboolean ms_comparison_run (MsComparison *self,
                            const MsSquare *square,
                            const MsMethod *method,
                            const MsMonitor *monitor,
                            GError **error);

/* A few sentences. */
char *ms_comparison_explain (const MsComparison *self, int order);

MsEvidence ms_comparison_get_evidence (const MsComparison *self);
