/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-census.h"
#include "check/ms-comparison.h"
#include "check/ms-fix.h"
#include "check/ms-totals.h"
#include "core/ms-famous.h"
#include "core/ms-property.h"

typedef enum
{
  MS_GRADE_PASS,
  /* Magic but not the method's square, magic with repeats, or semi-magic. */
  MS_GRADE_NEAR_MISS,
  MS_GRADE_FAILURE,
  MS_GRADE_NONE, /* not judged, or right so far */
} MsGrade;

/* All that can be said of a square. ms-report.h words it. */
typedef struct
{
  MsSquare *square;
  MsSums *sums; /* with the constant that the square was meant to have */
  MsRules rules;
  gboolean has_fractions; /* so that its sums are written as fractions too */
  gboolean has_stated_sum;
  gboolean misses_sum; /* its lines agree, but not on that */
  MsTotals *totals;    /* NULL, or what stands in for the sums: expressions, or products */
  MsOutcome outcomes[MS_N_PROPERTIES];
  MsCensus census;
  MsFix fix;
  GArray *recipes;         /* each MsRecipe that builds it */
  MsComparison comparison; /* its method is NULL unless one was asked for */
  const MsFamous *famous;  /* or NULL */
  MsOrientation famous_orientation;
  int frenicle_number;           /* or 0 */
  gboolean is_perfect_from_zero; /* most-perfect but for having 0 to N² - 1 */
} MsVerdict;

/* @against may be NULL. Fails if cancelled, or if @against has no square of that order. */
MsVerdict *ms_verdict_new (MsSquare *square,
                           const MsMethod *against,
                           const MsMonitor *monitor,
                           GError **error);
/* It fails too for products above MS_PRODUCT_LARGEST_ORDER. */
MsVerdict *ms_verdict_new_with_rules (MsSquare *square,
                                      const MsMethod *against,
                                      MsRules rules,
                                      const MsMonitor *monitor,
                                      GError **error);
/* The same without the fix, the recipes and the lore, which take most of the time for a small
 * square. */
MsVerdict *ms_verdict_new_brief (MsSquare *square,
                                 const MsMethod *against,
                                 MsRules rules,
                                 const MsMonitor *monitor,
                                 GError **error);
void ms_verdict_free (MsVerdict *self);

/* Measures the lines against the sum that a puzzle states. A denominator of 0 means none. */
void ms_verdict_hold_to_sum (MsVerdict *self, MsNumeral sum);

/* It is magic by its rules, and the very square of the method that it was held against, if any. */
gboolean ms_verdict_passes (const MsVerdict *self, gboolean must_be_normal);

static inline gboolean
ms_verdict_holds (const MsVerdict *self, MsProperty property)
{
  return self->outcomes[property].holds;
}

/* For an icon and a colour. */
MsGrade ms_verdict_get_grade (const MsVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsVerdict, ms_verdict_free)
