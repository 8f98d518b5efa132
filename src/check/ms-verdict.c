/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-verdict.h"

#include "check/ms-recognition.h"

MsVerdict *
ms_verdict_new_brief (MsSquare *square,
                      const MsMethod *against,
                      const MsMonitor *monitor,
                      GError **error)
{
  g_autoptr (MsVerdict) self = g_new0 (MsVerdict, 1);

  self->square = ms_square_ref (square);
  self->recipes = g_array_new (FALSE, FALSE, sizeof (MsRecipe));
  ms_census_init (&self->census);

  if (against != NULL && !ms_comparison_run (&self->comparison, square, against, monitor, error))
    return NULL;

  self->sums = ms_sums_new (square, monitor, error);
  if (self->sums == NULL ||
      !ms_properties_decide (square, self->sums, self->outcomes, monitor, error))
    return NULL;
  if (!ms_verdict_holds (self, MS_PROPERTY_NORMAL) &&
      !ms_census_take (&self->census, square, monitor, error))
    return NULL;
  return g_steal_pointer (&self);
}

MsVerdict *
ms_verdict_new (MsSquare *square, const MsMethod *against, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsVerdict) self = ms_verdict_new_brief (square, against, monitor, error);

  if (self == NULL)
    return NULL;
  if (ms_verdict_holds (self, MS_PROPERTY_MAGIC) &&
      !ms_recognise (square, self->recipes, monitor, error))
    return NULL;

  self->fix = ms_fix_find (square, self->sums);
  /* Making all the cells equal is no fix to offer. */
  if (self->fix.kind == MS_FIX_REPLACE && self->census.repeated->len == 1 &&
      ms_census_repeats (&self->census, self->fix.value))
    self->fix.kind = MS_FIX_NONE;
  return g_steal_pointer (&self);
}

gboolean
ms_verdict_passes (const MsVerdict *self, gboolean must_be_normal)
{
  return ms_verdict_holds (self, MS_PROPERTY_MAGIC) &&
         self->comparison.kind == MS_COMPARISON_SAME &&
         (!must_be_normal || ms_verdict_holds (self, MS_PROPERTY_NORMAL));
}

void
ms_verdict_free (MsVerdict *self)
{
  ms_square_unref (self->square);
  ms_census_clear (&self->census);
  g_array_unref (self->recipes);
  g_free (self->sums);
  g_free (self);
}
