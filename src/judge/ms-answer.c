/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-answer.h"

#include <glib/gi18n.h>

#include "check/ms-report.h"
#include "core/ms-scan.h"
#include "core/ms-sentences.h"
#include "judge/ms-printout.h"

char *
ms_expectation_get_name (const MsExpectation *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->accepts_any)
    return g_strdup (_ ("Any Normal Magic Square"));
  return g_strdup (self->orientation == MS_ORIENTATION_NONE
                       ? _ ("The Contest’s Siamese Square")
                       : ms_orientation_get_name (self->orientation));
}

/* Takes @sentence. */
static void
decide (MsAnswer *self, MsAnswerKind kind, const char *label, char *sentence)
{
  g_free (self->label);
  g_free (self->sentence);
  self->kind = kind;
  self->label = g_strdup (label);
  self->sentence = sentence;
}

static gboolean
is_normal_and_magic (MsSquare *square)
{
  g_autoptr (MsVerdict) verdict = ms_verdict_new_brief (square, NULL, MS_RULES_USUAL, NULL, NULL);

  return ms_verdict_passes (verdict, TRUE);
}

static char *
label_rule (const MsComparison *comparison, MsWording contest)
{
  if (!comparison->has_rule)
    return g_strdup (_ ("Wrong square"));
  if (comparison->rule == MS_RULE_START)
    return g_strdup (_ ("Wrong start"));
  /* AtCoder's statement has no numbered rules. */
  if (contest == MS_WORDING_ATCODER)
    return g_strdup_printf (_ ("Goes wrong at %d"), (int) comparison->number);
  return g_strdup_printf (_ ("Breaks rule %d"), (int) comparison->rule);
}

static void
explain_comparison (MsAnswer *self, MsWording contest)
{
  g_autofree char *label = label_rule (&self->comparison, contest);

  decide (self, MS_ANSWER_WRONG, label,
          ms_comparison_explain (&self->comparison, ms_square_get_order (self->square), contest));
}

/* The first cell in which @square differs from @right, or MS_CELL_NONE. */
static MsCell
find_difference (const MsSquare *square, const MsSquare *right)
{
  MsWide denominator = ms_square_get_denominator (square);
  MsScan scan;

  ms_scan_init (&scan, square, NULL, NULL);
  while (ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      if (scan.cells[i] != denominator * ms_square_get (right, scan.row, scan.column + i))
        return (MsCell){ scan.row, scan.column + i };
  return MS_CELL_NONE;
}

static void
explain_wrong_square (MsAnswer *self, const MsSquare *right, const MsExpectation *expected)
{
  MsCell cell = find_difference (self->square, right);
  MsNumberText found, wanted;

  if (expected->accepts_any)
    {
      g_autoptr (MsVerdict) verdict =
          ms_verdict_new_brief (self->square, NULL, MS_RULES_USUAL, NULL, NULL);

      decide (self, MS_ANSWER_WRONG, _ ("Wrong square"), ms_report_get_headline (verdict));
    }
  /* The rules are worded for the square as it stands in the statement. */
  else if (self->comparison.method == NULL)
    decide (self, MS_ANSWER_WRONG, _ ("Wrong square"),
            g_strdup_printf (_ ("Row %d, column %d holds %s, where the judge expects %s."),
                             cell.row + 1, cell.column + 1,
                             ms_square_format_cell (self->square, cell.row, cell.column, &found),
                             ms_square_format_cell (right, cell.row, cell.column, &wanted)));
  else if (self->comparison.kind == MS_COMPARISON_REORIENTED)
    {
      self->comparison.has_rule = FALSE;
      self->is_rule_withdrawn = TRUE;
      decide (self, MS_ANSWER_WRONG, _ ("Rotated or mirrored"),
              g_strdup_printf (_ ("This is the right square, but %s. Look at the directions of the "
                                  "moves, and at the indices with which it is printed."),
                               ms_orientation_get_phrase (self->comparison.orientation)));
    }
  else
    explain_comparison (self, expected->contest);
}

static void
explain_no_square (MsAnswer *self, const char *shape, int order, const GError *refusal)
{
  if (shape != NULL)
    decide (self, MS_ANSWER_WRONG, _ ("Wrong size"), g_strdup (shape));
  else if (self->square != NULL)
    decide (self, MS_ANSWER_WRONG, _ ("Wrong size"),
            g_strdup_printf (_ ("It wrote a square of order %d, not %d."),
                             ms_square_get_order (self->square), order));
  else
    decide (self, MS_ANSWER_WRONG, _ ("Not a square"),
            ms_sentences_join (_ ("What it wrote is not a square."),
                               refusal != NULL ? refusal->message : NULL));
}

static void
find_other_judges (MsAnswer *self, const GString *printout, MsSquare *siamese)
{
  for (MsOrientation orientation = 0; orientation < MS_N_ORIENTATIONS; orientation++)
    {
      g_autoptr (MsSquare) turned = ms_orientation_apply (orientation, siamese);
      g_autofree char *flaw = ms_printout_find_flaw (printout, turned);

      self->suited_orientations |= (guint) (flaw == NULL) << orientation;
    }
}

void
ms_answer_init (MsAnswer *self, const GString *printout, int order, const MsExpectation *expected)
{
  g_autoptr (MsSquare) siamese = NULL, right = NULL, bare = NULL;
  g_autoptr (GError) refusal = NULL;
  g_autofree char *flaw = NULL, *shape = NULL;
  gboolean has_order;

  g_return_if_fail (self != NULL && printout != NULL && expected != NULL);
  g_return_if_fail (order > 0 && order % 2 == 1);

  *self = (MsAnswer){ 0 };
  siamese = ms_method_build (&ms_method_siamese, order, NULL);
  right = ms_orientation_apply (expected->orientation, siamese);
  flaw = ms_printout_find_flaw (printout, right);
  bare = flaw != NULL ? ms_printout_read_numbers (printout, order) : NULL;
  self->suits_any = flaw == NULL || (bare != NULL && is_normal_and_magic (bare));
  if (self->suits_any)
    find_other_judges (self, printout, siamese);

  /* The reader would take a first row and column of zeros for headers. */
  shape = flaw != NULL && bare == NULL ? ms_printout_explain_shape (printout, order) : NULL;
  if (flaw == NULL || ms_printout_contains (printout, right))
    self->square = ms_square_ref (right);
  else if (bare != NULL)
    self->square = ms_square_ref (bare);
  else if (shape == NULL)
    self->square = ms_printout_read (printout, order, &refusal);
  has_order = self->square != NULL && ms_square_get_order (self->square) == order;
  if (has_order && !expected->accepts_any && expected->orientation == MS_ORIENTATION_NONE)
    ms_comparison_run (&self->comparison, self->square, &ms_method_siamese, NULL, NULL);

  if (flaw == NULL || (expected->accepts_any && self->suits_any))
    decide (self, MS_ANSWER_RIGHT, _ ("Accepted"),
            g_strdup (expected->accepts_any ? _ ("This is a normal magic square.")
                                            : _ ("This is the right square.")));
  else if (!has_order)
    explain_no_square (self, shape, order, refusal);
  else if (expected->accepts_any ? is_normal_and_magic (self->square)
                                 : ms_cell_is_none (find_difference (self->square, right)))
    decide (
        self, MS_ANSWER_MISWRITTEN, _ ("Right square, wrong format"),
        ms_sentences_join (
            _ ("The square is right, but not how it is written."),
            expected->accepts_any
                ? _ ("A judge expects its numbers with white space between them, and nothing else.")
                : flaw));
  else
    explain_wrong_square (self, right, expected);
}

void
ms_answer_clear (MsAnswer *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->label, g_free);
  g_clear_pointer (&self->sentence, g_free);
  g_clear_pointer (&self->square, ms_square_unref);
}

void
ms_answer_withdraw_rule (MsAnswer *self, MsWording contest)
{
  g_return_if_fail (self != NULL && self->comparison.has_rule);

  self->comparison.has_rule = FALSE;
  self->comparison.landed_on = 0;
  self->is_rule_withdrawn = TRUE;
  if (self->comparison.manner == MS_MISSTEP_STALE)
    {
      /* The number that it names is in its place. */
      decide (self, MS_ANSWER_WRONG, _ ("Wrong square"),
              g_strdup (self->comparison.symptom != NULL
                            ? _ (self->comparison.symptom)
                            : _ ("The square does not show which rule went wrong, if any did.")));
      return;
    }
  explain_comparison (self, contest);
}
