/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-conditions.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "solve/algebra/ms-algebra.h"
#include "solve/completion/ms-blank-marks.h"

/* In characters. */
#define LONGEST_QUOTE 120

#define remark(self, ...) g_ptr_array_add ((self)->remarks, g_strdup_printf (__VA_ARGS__))

static void
use_numbers (MsConditions *self, const MsNumbers *numbers)
{
  g_autofree char *text = ms_numbers_describe (numbers);

  self->request.numbers = numbers;
  remark (self, _ ("The text with the square names the numbers %s."), text);
}

/* Fills in what the request leaves open. */
static void
heed_statement (MsConditions *self)
{
  MsCompletionRequest *request = &self->request;
  const MsStatement *statement = request->statement;
  gboolean is_overruled = request->sum != NULL && statement->has_sum;
  MsNumberText sum;

  if (statement->multiplies)
    request->rules |= MS_RULE_PRODUCTS;
  /* A requirement brings the diagonals back. */
  if (statement->waives_diagonals && request->requirements == MS_REQUIRE_NOTHING)
    request->rules |= MS_RULE_NO_DIAGONALS;
  if (statement->has_sum && request->sum == NULL)
    {
      request->sum = &statement->sum;
      remark (self,
              (request->rules & MS_RULE_PRODUCTS) != 0
                  ? _ ("The text with the square states the product %s.")
                  : _ ("The text with the square states the sum %s."),
              ms_numeral_format (statement->sum, &sum));
    }
  /* They would fix the very sum that is overruled. */
  if (statement->numbers != NULL && request->numbers == NULL && !is_overruled)
    use_numbers (self, statement->numbers);
}

static gboolean
put_in_values (MsConditions *self, const GArray *values, GError **error)
{
  MsNotation notation = { .as_fractions = ms_square_has_fractions (self->givens) };
  g_autoptr (MsUnknowns) unknowns = ms_unknowns_new (self->givens, notation, G_MAXUINT, error);
  g_autofree char *text = NULL;

  if (unknowns == NULL)
    return FALSE;
  for (guint i = 0; i < values->len; i++)
    {
      MsLetterValue given = g_array_index (values, MsLetterValue, i);
      g_autoptr (MsExpression) zero = ms_expression_new_unknown (given.letter);
      gint64 letter;

      zero->constant = ms_rational_negate (ms_rational_from_numeral (given.value));
      unknowns->notation.as_fractions |= given.value.is_fraction;
      ms_expression_free (ms_unknowns_eliminate (unknowns, zero, &letter));
    }
  text = ms_unknowns_list_values (unknowns);
  if (text != NULL)
    remark (self, _ ("The text with the square states that %s."), text);
  self->request.square = self->substituted = ms_unknowns_make_square (unknowns, TRUE, error);
  return self->substituted != NULL;
}

static MsAlgebra *
solve_lines (const MsCompletionRequest *request)
{
  if (ms_square_get_order (request->square) > MS_PROBLEM_LARGEST_ORDER)
    return NULL;
  return ms_algebra_solve (request->square, request->sum, request->rules, request->requirements,
                           NULL, NULL);
}

/* Consecutive numbers lie evenly around the mean of a line. NULL unless the lines fix that mean,
 * and the numbers are then whole. */
static MsNumbers *
find_run (const MsCompletionRequest *request, int step)
{
  g_autoptr (MsAlgebra) algebra = solve_lines (request);
  int order = ms_square_get_order (request->square);
  MsRational first;

  if (algebra == NULL || algebra->contradiction != NULL || algebra->unknowns->sum->terms->len > 0 ||
      (request->rules & MS_RULE_PRODUCTS) != 0)
    return NULL;
  first = ms_rational_add (
      ms_rational_divide (algebra->unknowns->sum->constant, MS_RATIONAL_WHOLE (order)),
      ms_rational_new (step * (1 - order * order), 2));
  if (first.denominator != 1 || ABS (first.numerator) > MS_BOARD_LARGEST_NUMBER)
    return NULL;
  return ms_numbers_new_sequence ((MsSequence){ (gint64) first.numerator, step }, order * order);
}

/* Then no further condition could change the answer. */
static gboolean
is_settled_by_lines (const MsCompletionRequest *request)
{
  g_autoptr (MsAlgebra) algebra = solve_lines (request);

  if (algebra == NULL)
    return ms_square_get_order (request->square) > MS_PROBLEM_LARGEST_ORDER;
  return algebra->contradiction != NULL || ms_unknowns_find_open (algebra->unknowns, FALSE) < 0;
}

/* If the answer may depend on @sentence, the user must say what it means: then @asked has a sum or
 * numbers. */
static gboolean
set_aside (MsConditions *self,
           const MsCompletionRequest *asked,
           const char *sentence,
           GError **error)
{
  g_autofree char *excerpt =
      g_utf8_substring (sentence, 0, MIN (g_utf8_strlen (sentence, -1), LONGEST_QUOTE));

  if (asked->sum == NULL && asked->numbers == NULL &&
      (asked->statement->has_other_operation || !is_settled_by_lines (&self->request)))
    return ms_error_invalid (error,
                             _ ("The text “%s” was not understood, and the answer may depend on "
                                "it. Give the sum or the numbers to use, or take that text out."),
                             excerpt);
  remark (self, _ ("The text “%s” was not used."), excerpt);
  return TRUE;
}

/* The part of a statement that is about the cells, and so waits until the blanks are known. */
static gboolean
heed_rest (MsConditions *self, const MsCompletionRequest *asked, GError **error)
{
  const MsStatement *statement = asked->statement;

  if (statement->values->len > 0 && !put_in_values (self, statement->values, error))
    return FALSE;
  if (statement->run != NULL && self->request.numbers == NULL)
    {
      self->run = find_run (&self->request, statement->run_step);
      if (self->run != NULL)
        use_numbers (self, self->run);
      else if (!set_aside (self, asked, statement->run, error))
        return FALSE;
    }
  return statement->unclear == NULL || set_aside (self, asked, statement->unclear, error);
}

MsConditions *
ms_conditions_new (const MsCompletionRequest *asked, gboolean lists, GError **error)
{
  g_autoptr (MsConditions) self = NULL;
  char *on_blanks = NULL;

  g_return_val_if_fail (asked != NULL && asked->square != NULL, NULL);

  self = g_new0 (MsConditions, 1);
  self->request = *asked;
  self->remarks = g_ptr_array_new_with_free_func (g_free);
  if (asked->statement != NULL)
    heed_statement (self);
  if (asked->requirements != MS_REQUIRE_NOTHING)
    g_ptr_array_add (self->remarks, ms_requirements_describe (asked->requirements));
  if ((self->request.rules & MS_RULE_NO_DIAGONALS) != 0)
    remark (self, _ ("Only the rows and columns count."));

  self->request.square = self->givens = ms_blank_marks_remove (&self->request, lists, &on_blanks);
  if (on_blanks != NULL)
    g_ptr_array_add (self->remarks, on_blanks);
  if (asked->statement != NULL && !heed_rest (self, asked, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
ms_conditions_free (MsConditions *self)
{
  ms_square_unref (self->givens);
  g_ptr_array_unref (self->remarks);
  g_clear_pointer (&self->substituted, ms_square_unref);
  g_clear_pointer (&self->run, ms_numbers_free);
  g_free (self);
}

gboolean
ms_conditions_drop_diagonals (MsConditions *self)
{
  const MsStatement *statement;

  g_return_val_if_fail (self != NULL, FALSE);

  statement = self->request.statement;
  if (statement == NULL || !statement->names_rows_and_columns || statement->names_diagonals ||
      self->request.requirements != MS_REQUIRE_NOTHING ||
      (self->request.rules & MS_RULE_NO_DIAGONALS) != 0)
    return FALSE;
  self->request.rules |= MS_RULE_NO_DIAGONALS;
  remark (self, _ ("The text names only rows and columns, and the diagonals cannot match them."));
  return TRUE;
}

gboolean
ms_conditions_allow (const MsConditions *self, const MsCompletion *result)
{
  const MsStatement *statement;
  g_autoptr (MsNumbers) used = NULL;

  g_return_val_if_fail (self != NULL && result != NULL, FALSE);

  statement = self->request.statement;
  if (statement == NULL || self->request.numbers != NULL || result->square == NULL ||
      result->is_unique != MS_ANSWER_NO || ms_square_has_blanks (result->square))
    return TRUE;
  used = ms_numbers_new_from_square (result->square);
  return !(statement->wants_distinct && ms_numbers_have_repeats (used)) &&
         !(statement->wants_positive && ms_square_get_smallest (result->square) <= 0);
}
