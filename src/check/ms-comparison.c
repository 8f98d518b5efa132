/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-comparison.h"

#include <glib/gi18n.h>

#include "check/ms-misstep.h"
#include "check/ms-recognition.h"
#include "check/ms-symptom.h"
#include "core/ms-scan.h"
#include "core/ms-sentences.h"

static gboolean
is_normal (MsSequence sequence)
{
  return sequence.start == 1 && sequence.increment == 1;
}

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

      if (recipe->method != self->method)
        continue;
      if (is_normal (recipe->sequence))
        self->orientation = recipe->orientation;
      else if (recipe->orientation == MS_ORIENTATION_NONE && recipe->order > 1)
        self->sequence = recipe->sequence;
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

static gboolean
find_rule (MsComparison *self, const MsSquare *square, const MsMonitor *monitor, GError **error)
{
  int order = ms_square_get_order (square);
  MsMisstep misstep;
  MsStep step;

  if (self->method != &ms_method_siamese || !is_normal (self->sequence))
    return TRUE;
  if (!ms_symptom_find (square, &self->symptom, &self->clears_rules, monitor, error))
    return FALSE;
  if (self->clears_rules)
    return TRUE;
  if (!ms_misstep_find (&misstep, square, monitor, error))
    return FALSE;
  if (misstep.number == 0)
    return TRUE;

  step = ms_walk_get_step (order, misstep.number);
  self->number = step.number;
  self->expected = step.to;
  self->has_rule = TRUE;
  self->rule = step.rule;
  self->manner = misstep.manner;
  self->usurper = misstep.usurper;
  if (!ms_cell_is_none (misstep.went))
    {
      gint64 owner = self->method->get (order, misstep.went.row, misstep.went.column);

      self->landed_on = owner < step.number ? owner : 0;
    }
  return TRUE;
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

  *self = (MsComparison){ .method = method,
                          .sequence = MS_SEQUENCE_NORMAL,
                          .expected = MS_CELL_NONE,
                          .found = MS_CELL_NONE };
  if (built == NULL || !find_first_difference (self, square, built, monitor, error))
    return FALSE;
  if (self->number == 0)
    return TRUE;

  if (!find_orientation (self, square, monitor, error) || !find_rule (self, square, monitor, error))
    return FALSE;
  if (ms_numeral_rescale (MS_NUMERAL_WHOLE (self->number), denominator, &wanted) &&
      !ms_scan_find (square, wanted, &self->found, monitor, error))
    return FALSE;

  self->occupant = ms_square_get_numeral (square, self->expected.row, self->expected.column);
  self->kind = classify (self, order);
  return TRUE;
}

/* As the statement whose rule comes next would name it. */
static char *
name_cell (MsCell cell, MsWording wording)
{
  if (wording == MS_WORDING_ATCODER)
    return g_strdup_printf (_ ("cell (%d, %d)"), cell.row, cell.column);
  return g_strdup_printf (_ ("row %d, column %d"), cell.row + 1, cell.column + 1);
}

static char *
explain_number (const MsComparison *self, MsWording wording)
{
  g_autofree char *expected = name_cell (self->expected, wording);
  g_autofree char *found = name_cell (self->found, wording);
  gboolean is_there = !ms_cell_is_none (self->found);
  MsNumberText number, other;

  ms_number_format (self->number, 1, &number);
  ms_number_format (self->landed_on, 1, &other);
  /* Translators: in these, a place is "row 1, column 2" or "cell (0, 1)". */
  if (self->manner == MS_MISSTEP_STALE)
    return g_strdup_printf (_ ("%s was put in %s, which is right, but the next step starts from "
                               "another cell: the row and the column must both follow it."),
                            number.text, expected);
  if (self->landed_on > 0 && is_there)
    return g_strdup_printf (_ ("%s landed on %s: it is in %s, but belongs in %s."), number.text,
                            other.text, found, expected);
  if (self->landed_on > 0)
    return g_strdup_printf (_ ("%s landed on %s, and was overwritten in turn: it belongs in %s."),
                            number.text, other.text, expected);
  if (is_there)
    return g_strdup_printf (_ ("%s is misplaced: it is in %s, but belongs in %s."), number.text,
                            found, expected);
  if (self->kind == MS_COMPARISON_OVERWRITTEN)
    return g_strdup_printf (_ ("%s was overwritten: it belongs in %s, which holds %s."),
                            number.text, expected, ms_numeral_format (self->occupant, &other));
  return g_strdup_printf (_ ("%s is absent: it belongs in %s."), number.text, expected);
}

static char *
explain_rule (const MsComparison *self, int order, MsWording wording)
{
  MsStep step = ms_walk_get_step (order, self->number);
  g_autofree char *rule = self->has_rule ? ms_step_explain (&step, wording) : NULL;

  if (self->has_rule && self->manner == MS_MISSTEP_TWO_MOVES)
    return ms_sentences_join (rule,
                              _ ("It seems to make two moves in one step, as when “if” stands "
                                 "in place of “else if”."));
  if (self->has_rule && self->usurper != MS_RULE_START && wording == MS_WORDING_NOIP)
    {
      g_autofree char *instead =
          g_strdup_printf (_ ("It made the move of rule %d instead, so look at that rule's test."),
                           (int) self->usurper);

      return ms_sentences_join (rule, instead);
    }
  /* The statement's own sentence starts with a number, and would follow one. */
  if (self->has_rule && self->rule == MS_RULE_START && wording == MS_WORDING_NOIP)
    return g_strdup (_ ("The walk must start in the middle of the first row."));
  if (self->has_rule)
    return g_steal_pointer (&rule);
  if (self->number == (gint64) order * order && order > 1)
    return g_strdup (_ ("It is the last number, so the loop may end one step early."));
  return g_strdup (_ ("The square does not show which rule went wrong, if any did."));
}

char *
ms_comparison_explain (const MsComparison *self, int order, MsWording wording)
{
  const char *name = _ (self->method->name);
  g_autofree char *opening = NULL;
  g_autofree char *number = NULL;
  g_autofree char *rule = NULL;
  MsNumberText start, increment;

  if (self->kind == MS_COMPARISON_SAME)
    return g_strdup_printf (_ ("This is the %s square, cell for cell."), name);
  if (!is_normal (self->sequence))
    return g_strdup_printf (
        _ ("This is the %s square, but of other numbers: they start at %s and go up by %s."), name,
        ms_number_format (self->sequence.start, 1, &start),
        ms_number_format (self->sequence.increment, 1, &increment));

  number = explain_number (self, wording);
  if (self->symptom != NULL && !self->has_rule)
    return ms_sentences_join (_ (self->symptom), number);
  if (self->method == &ms_method_siamese)
    rule = explain_rule (self, order, wording);

  if (self->kind == MS_COMPARISON_REORIENTED)
    opening = g_strdup_printf (_ ("This is the %s square, but %s."), name,
                               ms_orientation_get_phrase (self->orientation));
  else if (rule == NULL)
    opening = g_strdup_printf (_ ("This differs from the %s square."), name);
  return opening != NULL ? ms_sentences_join (opening, number, rule)
                         : ms_sentences_join (number, rule);
}

MsEvidence
ms_comparison_get_evidence (const MsComparison *self)
{
  if (self->kind == MS_COMPARISON_SAME)
    return (MsEvidence){ 0 };
  return !ms_cell_is_none (self->found) ? ms_evidence_of_pair (self->expected, self->found)
                                        : ms_evidence_of_cell (self->expected);
}
