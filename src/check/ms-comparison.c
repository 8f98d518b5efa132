/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-comparison.h"

#include <glib/gi18n.h>

#include "check/ms-recognition.h"
#include "core/ms-scan.h"
#include "core/ms-sentences.h"
#include "core/ms-walk.h"

static gboolean
find_orientation (MsComparison *self,
                  const MsSquare *square,
                  const MsMonitor *monitor,
                  GError **error)
{
  g_autoptr (GArray) recipes = g_array_new (FALSE, FALSE, sizeof (MsRecipe));

  if (ms_square_get_denominator (square) == 1 && !ms_recognise (square, recipes, monitor, error))
    return FALSE;

  for (guint i = 0; i < recipes->len; i++)
    {
      const MsRecipe *recipe = &g_array_index (recipes, MsRecipe, i);

      if (recipe->method == self->method && recipe->sequence.start == 1 &&
          recipe->sequence.increment == 1)
        self->orientation = recipe->orientation;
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

  if (self->orientation != MS_ORIENTATION_NONE)
    return MS_COMPARISON_REORIENTED;
  if (!ms_cell_is_none (self->found))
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

  g_autoptr (MsSquare) built = ms_method_build (method, order, error);
  gint64 wanted;

  *self = (MsComparison){ .method = method, .expected = MS_CELL_NONE, .found = MS_CELL_NONE };
  if (built == NULL || !find_first_difference (self, square, built, monitor, error))
    return FALSE;
  if (self->number == 0)
    return TRUE;

  if (!find_orientation (self, square, monitor, error))
    return FALSE;
  if (ms_numeral_rescale (MS_NUMERAL_WHOLE (self->number), denominator, &wanted) &&
      !ms_scan_find (square, wanted, &self->found, monitor, error))
    return FALSE;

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
  if (!ms_cell_is_none (self->found))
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
  return ms_sentences_join (opening, number, rule);
}

MsEvidence
ms_comparison_get_evidence (const MsComparison *self)
{
  if (self->kind == MS_COMPARISON_SAME)
    return (MsEvidence){ 0 };
  return !ms_cell_is_none (self->found) ? ms_evidence_of_pair (self->expected, self->found)
                                        : ms_evidence_of_cell (self->expected);
}
