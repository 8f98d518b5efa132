/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-verdict.h"

#include <glib/gi18n.h>

#include "check/ms-frenicle.h"
#include "check/ms-likeliest-sum.h"
#include "check/ms-recognition.h"
#include "core/ms-error.h"
#include "core/ms-product.h"
#include "core/ms-scan.h"

#define LARGEST_PUPILS_ORDER 5

static void
use_normal_constant (MsVerdict *self)
{
  MsWide order = self->sums->order;

  self->sums->has_constant = TRUE;
  self->sums->constant = order * (order * order + 1) / 2 * ms_square_get_denominator (self->square);
}

/* Where the lines do not agree, a square that is mostly of 1 to N² was meant to be normal. The
 * exception is one that a swap makes magic, such as a square of 2 to 10. */
static gboolean
settle_constant (MsVerdict *self, const MsMonitor *monitor, GError **error)
{
  MsWide denominator = ms_square_get_denominator (self->square);
  MsWide largest = denominator * self->sums->order * self->sums->order;
  gint64 lead = 0;
  MsScan scan;

  if (!self->sums->has_constant || self->sums->has_majority ||
      ms_fix_find (self->square, self->sums).kind == MS_FIX_SWAP)
    return TRUE;

  ms_scan_init (&scan, self->square, monitor, error);
  while (ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      if (scan.cells[i] != MS_BLANK)
        lead += scan.cells[i] >= denominator && scan.cells[i] <= largest ? 1 : -1;
  if (lead > 0)
    use_normal_constant (self);
  return !scan.cancelled;
}

/* Making all the cells equal is no fix to offer. */
static gboolean
levels_square (const MsFix *fix, const MsSquare *square)
{
  int order = ms_square_get_order (square);

  for (MsCell cell = { 0, 0 }; cell.row < order; cell.row++)
    for (cell.column = 0; cell.column < order; cell.column++)
      if (ms_square_get (square, cell.row, cell.column) != fix->value &&
          !ms_cell_equal (cell, fix->cells[0]))
        return FALSE;
  return TRUE;
}

static void
find_fix (MsVerdict *self)
{
  self->fix = ms_fix_find (self->square, self->sums);
  if (self->fix.kind == MS_FIX_REPLACE && levels_square (&self->fix, self->square))
    self->fix.kind = MS_FIX_NONE;
}

/* Its lines have one sum or product, by the rules that say which of them count. */
static gboolean
adds_up (const MsVerdict *self)
{
  return ms_verdict_holds (self, (self->rules & MS_RULE_NO_DIAGONALS) != 0 ? MS_PROPERTY_SEMI_MAGIC
                                                                           : MS_PROPERTY_MAGIC);
}

static gboolean
is_multiplication_square (const MsVerdict *self)
{
  g_autofree char *product = NULL;
  MsTotals *totals;
  gboolean is_near;

  if (ms_verdict_holds (self, MS_PROPERTY_SEMI_MAGIC) || self->comparison.method != NULL)
    return FALSE;
  product = ms_square_find_product (self->square, self->sums->n_lines);
  if (product != NULL)
    return !g_str_equal (product, "0");

  /* A pupil's, with a wrong cell: half of the lines still agree, where the sums do not. */
  if (self->sums->order < 3 || self->sums->order > LARGEST_PUPILS_ORDER ||
      self->sums->has_majority || self->census.blanks > 0 || self->census.repeated->len > 1)
    return FALSE;
  totals = ms_totals_new (self->square, self->rules | MS_RULE_PRODUCTS);
  is_near = 2 * totals->n_common >= totals->n_lines && !g_str_equal (totals->common, "0");
  ms_totals_unref (totals);
  return is_near;
}

/* Nothing that the sums showed may stand beside the products' verdict. */
static void
take_products (MsVerdict *self)
{
  int order = self->sums->order;
  g_autofree char *of_rows_and_columns = ms_square_find_product (self->square, 2 * order);

  self->totals = ms_totals_new (self->square, self->rules);
  self->sums->has_constant = FALSE;
  self->census.n_missing = 0;
  g_array_set_size (self->census.missing, 0);
  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    self->outcomes[property].holds &= property == MS_PROPERTY_NORMAL;
  self->outcomes[MS_PROPERTY_SEMI_MAGIC].holds = of_rows_and_columns != NULL;
  self->outcomes[MS_PROPERTY_MAGIC].holds =
      ms_totals_agree (self->totals) && self->rules == MS_RULE_PRODUCTS;
}

static void
take_totals (MsVerdict *self)
{
  if ((self->rules & MS_RULE_PRODUCTS) != 0)
    take_products (self);
  else if (is_multiplication_square (self))
    self->totals = ms_totals_new (self->square, self->rules | MS_RULE_PRODUCTS);
  /* No value of a letter mends two lines of numbers that differ. */
  else if (ms_square_has_expressions (self->square) && ms_sums_count_off (self->sums) == 0)
    {
      self->totals = ms_totals_new (self->square, self->rules);
      self->outcomes[MS_PROPERTY_SEMI_MAGIC].holds = ms_totals_agree (self->totals);
      self->outcomes[MS_PROPERTY_MAGIC].holds =
          ms_totals_agree (self->totals) && self->rules == MS_RULES_USUAL;
    }
}

MsVerdict *
ms_verdict_new_brief (MsSquare *square,
                      const MsMethod *against,
                      MsRules rules,
                      const MsMonitor *monitor,
                      GError **error)
{
  g_autoptr (MsVerdict) self = g_new0 (MsVerdict, 1);

  g_return_val_if_fail (square != NULL, NULL);

  self->square = ms_square_ref (square);
  self->recipes = g_array_new (FALSE, FALSE, sizeof (MsRecipe));
  self->rules = rules;
  self->has_fractions = ms_square_has_fractions (square);
  ms_census_init (&self->census);

  if ((rules & MS_RULE_PRODUCTS) != 0 && ms_square_get_order (square) > MS_PRODUCT_LARGEST_ORDER)
    {
      ms_error_too_large (error, _ ("Products are checked up to order %d."),
                          MS_PRODUCT_LARGEST_ORDER);
      return NULL;
    }
  if (against != NULL && !ms_comparison_run (&self->comparison, square, against, monitor, error))
    return NULL;

  self->sums = ms_sums_new (square, monitor, error);
  if (self->sums == NULL || !settle_constant (self, monitor, error) ||
      !ms_properties_decide (square, self->sums, self->outcomes, monitor, error))
    return NULL;
  if ((rules & MS_RULE_NO_DIAGONALS) != 0)
    ms_sums_drop_diagonals (self->sums);
  ms_sums_take_likeliest (self->sums, square);
  /* After the properties, since a square is magic whatever its constant. */
  if (against != NULL)
    use_normal_constant (self);
  if (!ms_verdict_holds (self, MS_PROPERTY_NORMAL) &&
      !ms_census_take (&self->census, square, monitor, error))
    return NULL;
  take_totals (self);
  return g_steal_pointer (&self);
}

static void
find_lore (MsVerdict *self)
{
  MsSquare *square = self->square;
  gint64 cells = (gint64) self->sums->order * self->sums->order;

  self->famous = ms_famous_recognise (square, &self->famous_orientation);
  if (ms_verdict_holds (self, MS_PROPERTY_MAGIC) && ms_verdict_holds (self, MS_PROPERTY_NORMAL))
    self->frenicle_number = ms_frenicle_get_number (square);
  self->is_perfect_from_zero =
      ms_verdict_holds (self, MS_PROPERTY_PANDIAGONAL) && ms_square_get_denominator (square) == 1 &&
      ms_square_get_smallest (square) == 0 && ms_square_get_largest (square) == cells - 1 &&
      self->census.repeated->len == 0 && ms_property_has_perfect_blocks (square);
}

MsVerdict *
ms_verdict_new (MsSquare *square, const MsMethod *against, const MsMonitor *monitor, GError **error)
{
  g_return_val_if_fail (square != NULL, NULL);

  return ms_verdict_new_with_rules (square, against, MS_RULES_USUAL, monitor, error);
}

MsVerdict *
ms_verdict_new_with_rules (MsSquare *square,
                           const MsMethod *against,
                           MsRules rules,
                           const MsMonitor *monitor,
                           GError **error)
{
  g_return_val_if_fail (square != NULL, NULL);

  g_autoptr (MsVerdict) self = ms_verdict_new_brief (square, against, rules, monitor, error);

  if (self == NULL || self->totals != NULL)
    return g_steal_pointer (&self);
  if (ms_verdict_holds (self, MS_PROPERTY_MAGIC) &&
      !ms_recognise (square, self->recipes, monitor, error))
    return NULL;

  find_lore (self);
  find_fix (self);
  return g_steal_pointer (&self);
}

void
ms_verdict_hold_to_sum (MsVerdict *self, MsNumeral sum)
{
  MsWide scaled;

  g_return_if_fail (self != NULL);

  scaled = (MsWide) sum.numerator * ms_square_get_denominator (self->square);
  if (sum.denominator == 0 || scaled % sum.denominator != 0 || self->totals != NULL ||
      self->comparison.method != NULL)
    return;
  self->has_stated_sum = self->sums->has_constant = TRUE;
  self->sums->constant = scaled / sum.denominator;
  self->misses_sum = adds_up (self) && ms_sums_count_off (self->sums) > 0;
  find_fix (self);
}

gboolean
ms_verdict_passes (const MsVerdict *self, gboolean must_be_normal)
{
  return adds_up (self) && !self->misses_sum && self->comparison.kind == MS_COMPARISON_SAME &&
         (!must_be_normal || ms_verdict_holds (self, MS_PROPERTY_NORMAL));
}

void
ms_verdict_free (MsVerdict *self)
{
  ms_square_unref (self->square);
  ms_census_clear (&self->census);
  g_array_unref (self->recipes);
  g_clear_pointer (&self->totals, ms_totals_unref);
  g_free (self->sums);
  g_free (self);
}

MsGrade
ms_verdict_get_grade (const MsVerdict *self)
{
  gboolean repeats = self->census.repeated->len > 0;
  gboolean differs = self->comparison.kind != MS_COMPARISON_SAME;

  if (self->totals != NULL && ms_totals_agree (self->totals))
    return repeats || differs ? MS_GRADE_NEAR_MISS : MS_GRADE_PASS;
  if (self->totals != NULL)
    return ms_totals_count_off (self->totals) > 0 && self->totals->has_norm ? MS_GRADE_FAILURE
                                                                            : MS_GRADE_NONE;
  if (self->misses_sum)
    return MS_GRADE_FAILURE;
  if (adds_up (self) && !repeats && !differs)
    return MS_GRADE_PASS;
  if (ms_verdict_holds (self, MS_PROPERTY_SEMI_MAGIC))
    return repeats && differs ? MS_GRADE_FAILURE : MS_GRADE_NEAR_MISS;
  if (self->census.blanks > 0 && ms_sums_count_off (self->sums) == 0)
    return repeats ? MS_GRADE_NEAR_MISS : MS_GRADE_NONE;
  return MS_GRADE_FAILURE;
}
