/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-replay.h"
#include "core/ms-evidence.h"
#include "core/ms-monitor.h"
#include "core/ms-recipe.h"
#include "core/ms-walk.h"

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
  MsSequence sequence; /* not the normal one if it is the method's square of other numbers */

  /* Unless it is the same: the first step that went wrong. For other methods than the Siamese, and
   * where the square cannot tell, it is the smallest number that is not in its place. */
  gint64 number;
  MsCell expected;    /* where it belongs */
  MsCell found;       /* where it is, or MS_CELL_NONE */
  MsNumeral occupant; /* what is in its place instead */

  gboolean has_rule; /* TRUE if that is known to be the first wrong step of the Siamese walk */
  MsRule rule;
  MsMisstepManner manner;
  MsRule usurper;
  gint64 landed_on;      /* the earlier number that it overwrote, or 0 */
  const char *symptom;   /* NULL, or an untranslated sentence on a fault that is no rule's */
  gboolean clears_rules; /* or else a wrong rule could show that symptom too */
} MsComparison;

/* Fails if cancelled, and for an order that @method does not take. */
gboolean ms_comparison_run (MsComparison *self,
                            const MsSquare *square,
                            const MsMethod *method,
                            const MsMonitor *monitor,
                            GError **error);

/* A few sentences, the cause first. */
char *ms_comparison_explain (const MsComparison *self, int order, MsWording wording);

/* The cell where the number belongs, and then the one where it is, if any. */
MsEvidence ms_comparison_get_evidence (const MsComparison *self);
