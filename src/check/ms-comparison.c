/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-comparison.h"

#include <glib/gi18n.h>

#include "core/ms-scan.h"
#include "core/ms-walk.h"

static gboolean
starts_alike (const MsSquare *a, const MsSquare *b)
{
  for (int i = 0; i < MIN (ms_square_get_order (a), 2); i++)
    if (ms_square_get (a, 0, i) != ms_square_get (b, 0, i))
      return FALSE;
  return TRUE;
}

/* Sets @recipe's orientation to the one that gives @square, or else to MS_N_ORIENTATIONS. */
static gboolean
find_orientation (const MsSquare *square,
                  MsRecipe *recipe,
                  const MsMonitor *monitor,
                  GError **error)
{
  for (recipe->orientation = 0; recipe->orientation < MS_N_ORIENTATIONS; recipe->orientation++)
    {
      g_autoptr (MsSquare) built = ms_recipe_build (recipe, NULL);
      gboolean same = starts_alike (square, built);
      gint64 cells[MS_RUN_LENGTH];
      MsScan scan;

      ms_scan_init (&scan, square, monitor, error);
      while (same && ms_scan_next (&scan))
        {
          ms_square_fill_row (built, scan.row, scan.column, scan.count, cells);
          same = memcmp (cells, scan.cells, scan.count * sizeof *cells) == 0;
        }
      if (same)
        return !scan.cancelled;
    }
  return TRUE;
}

gboolean
ms_recognise (const MsSquare *square, GArray *recipes, const MsMonitor *monitor, GError **error)
{
  int order = ms_square_get_order (square);
  gint64 steps = MAX ((gint64) order * order - 1, 1);
  MsWide range =
      order > 1 ? (MsWide) ms_square_get_largest (square) - ms_square_get_smallest (square) : 1;

  if (range == 0 || range % steps != 0 || ms_square_has_blanks (square))
    return TRUE;

  for (int i = 0; ms_methods[i] != NULL; i++)
    {
      MsRecipe recipe = { ms_methods[i],
                          order,
                          { ms_square_get_smallest (square), (gint64) (range / steps) } };

      if (!recipe.method->takes (order))
        continue;
      if (!find_orientation (square, &recipe, monitor, error))
        return FALSE;
      if (recipe.orientation < MS_N_ORIENTATIONS)
        g_array_append_val (recipes, recipe);
    }
  return TRUE;
}

static gboolean
find_first_difference (MsComparison *self,
                       const MsSquare *square,
                       const MsSquare *built,
                       const MsMonitor *monitor,
                       GError **error)
{
  MsWide denominator = ms_square_get_denominator (square);
  gint64 cells[MS_RUN_LENGTH];
  MsScan scan;

  ms_scan_init (&scan, square, monitor, error);
  while (ms_scan_next (&scan))
    {
      ms_square_fill_row (built, scan.row, scan.column, scan.count, cells);
      for (int i = 0; i < scan.count; i++)
        if (scan.cells[i] != cells[i] * denominator &&
            (self->number == 0 || cells[i] < self->number))
          {
            self->number = cells[i];
            self->expected = (MsCell){ scan.row, scan.column + i };
          }
    }
  return !scan.cancelled;
}

static MsComparisonKind
classify (const MsComparison *self, int order)
{
  gboolean is_later = self->occupant.denominator == 1 && self->occupant.numerator > self->number &&
                      self->occupant.numerator <= (gint64) order * order;

  if (self->orientation < MS_N_ORIENTATIONS)
    return MS_COMPARISON_REORIENTED;
  if (self->found.row >= 0)
    return MS_COMPARISON_MISPLACED;
  return is_later ? MS_COMPARISON_OVERWRITTEN : MS_COMPARISON_ABSENT;
}

gboolean
ms_comparison_run (MsComparison *self,
                   const MsSquare *square,
                   const MsMethod *method,
                   const MsMonitor *monitor,
                   GError **error)
{
  int order = ms_square_get_order (square);
  gint64 denominator = ms_square_get_denominator (square);
  MsRecipe recipe = { method, order, MS_SEQUENCE_NORMAL, MS_N_ORIENTATIONS };
  g_autoptr (MsSquare) built = ms_method_build (method, order, error);
  gint64 wanted;

  *self = (MsComparison){ .method = method, .expected = MS_CELL_NONE, .found = MS_CELL_NONE };
  if (built == NULL || !find_first_difference (self, square, built, monitor, error))
    return FALSE;
  if (self->number == 0)
    return TRUE;

  if (denominator == 1 && !find_orientation (square, &recipe, monitor, error))
    return FALSE;
  if (ms_numeral_rescale (MS_NUMERAL_WHOLE (self->number), denominator, &wanted) &&
      !ms_scan_find (square, wanted, &self->found, monitor, error))
    return FALSE;

  self->orientation = recipe.orientation;
  self->occupant = ms_square_get_numeral (square, self->expected.row, self->expected.column);
  self->kind = classify (self, order);
  return TRUE;
}

static char *
explain_number (const MsComparison *self)
{
  int row = self->expected.row + 1;
  int column = self->expected.column + 1;
  MsNumberText number, occupant;

  ms_number_format (self->number, 1, &number);
  if (self->found.row >= 0)
    return g_strdup_printf (
        _ ("%s is misplaced: it is in row %d, column %d, but belongs in row %d, column %d."),
        number.text, self->found.row + 1, self->found.column + 1, row, column);
  if (self->kind == MS_COMPARISON_OVERWRITTEN)
    return g_strdup_printf (
        _ ("%s was overwritten: it belongs in row %d, column %d, which holds %s."), number.text,
        row, column, ms_numeral_format (self->occupant, &occupant));
  return g_strdup_printf (_ ("%s is absent: it belongs in row %d, column %d."), number.text, row,
                          column);
}

char *
ms_comparison_explain (const MsComparison *self, int order)
{
  const char *name = _ (self->method->name);
  g_autofree char *opening = NULL;
  g_autofree char *number = NULL;
  g_autofree char *rule = NULL;

  if (self->kind == MS_COMPARISON_SAME)
    return g_strdup_printf (_ ("This is the %s square, cell for cell."), name);

  if (self->kind == MS_COMPARISON_REORIENTED)
    opening = g_strdup_printf (_ ("This is the %s square, but %s."), name,
                               ms_orientation_get_phrase (self->orientation));
  else
    opening = g_strdup_printf (_ ("This differs from the %s square."), name);

  number = explain_number (self);
  if (self->method == &ms_method_siamese)
    {
      MsStep step = ms_walk_get_step (order, self->number);

      rule = ms_step_explain (&step, MS_WORDING_NOIP);
    }
  return g_strjoin (" ", opening, number, rule, NULL);
}

MsEvidence
ms_comparison_get_evidence (const MsComparison *self)
{
  if (self->kind == MS_COMPARISON_SAME)
    return (MsEvidence){ 0 };
  return self->found.row >= 0 ? ms_evidence_of_pair (self->expected, self->found)
                              : ms_evidence_of_cell (self->expected);
}
