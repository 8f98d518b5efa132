/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-algebra-completion.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "solve/algebra/ms-algebra.h"
#include "solve/completion/ms-algebra-report.h"
#include "solve/completion/ms-number-completion.h"
#include "solve/completion/ms-trial-completion.h"
#include "solve/completion/ms-verification.h"

static GStrv
join_steps (const MsAlgebra *algebra, guint count, GStrv rest)
{
  g_autoptr (GStrvBuilder) steps = g_strv_builder_new ();

  for (guint i = 0; i < count; i++)
    g_strv_builder_add (steps, algebra->steps->pdata[i]);
  if (rest != NULL)
    g_strv_builder_addv (steps, (const char **) rest);
  g_strfreev (rest);
  return g_strv_builder_end (steps);
}

static void
take_all_steps (MsCompletion *result, const MsAlgebra *algebra, gboolean are_complete)
{
  g_strfreev (result->sum_steps);
  g_strfreev (result->steps);
  result->sum_steps = join_steps (algebra, algebra->steps->len, NULL);
  result->steps = are_complete ? g_strdupv (result->sum_steps) : NULL;
}

/* @reason is a sentence. */
static MsCompletion *
refute (const MsAlgebra *algebra, const char *reason)
{
  const MsUnknowns *unknowns = algebra->unknowns;
  MsCompletion *result = ms_completion_new (MS_ANSWER_NO);
  int count;
  g_autofree char *letters = ms_unknowns_list_letters (unknowns, FALSE, &count);
  guint n_alone = 0;

  if (count > 0)
    ms_completion_say (result, ngettext ("No value of %s works.", "No values of %s work.", count),
                       letters);
  else
    ms_completion_say (result, _ ("There is no completion with any numbers."));
  ms_completion_say (result, "%s", reason);

  for (guint i = 0; i < unknowns->places->len; i++)
    {
      MsCell place = g_array_index (unknowns->places, MsCell, i);

      n_alone += ms_square_get_numeral (unknowns->square, place.row, place.column).letter != 0;
    }
  if (n_alone > unknowns->letters->len)
    ms_completion_say (
        result, _ ("Equal letters stand for equal numbers. Write “_” for blanks that may differ."));
  take_all_steps (result, algebra, TRUE);
  return result;
}

/* A sentence on a cell that would need a root, or NULL. */
static char *
find_root (const MsUnknowns *unknowns)
{
  for (guint i = 0; i < unknowns->cells->len; i++)
    if (ms_expression_is_root (unknowns->cells->pdata[i]))
      {
        g_autofree char *root = ms_notation_format (unknowns->notation, unknowns->cells->pdata[i]);
        MsCell place = g_array_index (unknowns->places, MsCell, i);

        return g_strdup_printf (
            _ ("Row %d, column %d would be %s, which is neither whole nor a fraction."),
            place.row + 1, place.column + 1, root);
      }
  return NULL;
}

/* Gives numbers to the blanks that the letters leave open. TRUE if there were any. */
static gboolean
settle_blanks (MsUnknowns *unknowns)
{
  int count = 0;

  for (guint i = 0; i < unknowns->cells->len; i++)
    for (guint j = 0; j < ((MsExpression *) unknowns->cells->pdata[i])->terms->len;)
      {
        gint64 unknown = ms_expression_get_term (unknowns->cells->pdata[i], j++)->unknown;
        g_autoptr (MsExpression) zero = NULL;

        if (unknown < 0 || ms_unknowns_has_letter (unknowns, unknown))
          continue;
        zero = ms_expression_new_unknown (unknown);
        zero->constant = MS_RATIONAL_WHOLE (-++count);
        ms_expression_free (ms_unknowns_eliminate (unknowns, zero, &unknown));
        j--;
      }
  return count > 0;
}

/* The answer as the equations give it, in any letters that stay free. */
static MsCompletion *
write_out (const MsCompletionRequest *request, const MsAlgebra *algebra, GError **error)
{
  g_autoptr (MsCompletion) result = ms_completion_new (MS_ANSWER_YES);
  MsUnknowns *unknowns = algebra->unknowns;
  gboolean is_unique = ms_unknowns_find_open (unknowns, FALSE) < 0;
  gboolean has_choice = settle_blanks (unknowns);

  result->square = ms_unknowns_make_square (unknowns, FALSE, error);
  if (result->square == NULL ||
      !ms_verify_algebra (unknowns, result->square, request->rules, request->sum, error))
    return NULL;

  ms_algebra_report_answer (result, unknowns);
  if (is_unique || has_choice)
    ms_completion_say_uniqueness (result, is_unique, NULL);
  result->is_unique = is_unique ? MS_ANSWER_YES : MS_ANSWER_NO;
  ms_algebra_report_letters (result, unknowns);
  take_all_steps (result, algebra, !has_choice);
  return g_steal_pointer (&result);
}

/* The letters are known, and the blanks that are left are as any others. */
static MsCompletion *
substitute (const MsCompletionRequest *request,
            const MsAlgebra *algebra,
            const MsMonitor *monitor,
            GError **error)
{
  g_autoptr (MsSquare) square = ms_unknowns_make_square (algebra->unknowns, TRUE, error);
  MsCompletionRequest rest = *request;
  MsCompletion *result;

  rest.square = square;
  result = square != NULL ? ms_number_completion_find (&rest, FALSE, monitor, error) : NULL;
  if (result == NULL)
    return NULL;

  if (ms_unknowns_find_open (algebra->unknowns, FALSE) < 0)
    take_all_steps (result, algebra, TRUE);
  else
    {
      result->sum_steps = join_steps (algebra, algebra->n_letter_steps, result->sum_steps);
      if (result->steps != NULL)
        result->steps = join_steps (algebra, algebra->n_letter_steps, result->steps);
    }
  ms_algebra_report_letters (result, algebra->unknowns);
  return result;
}

/* The letters as they are in @answer. */
static MsUnknowns *
read_letters (const MsAlgebra *algebra, const MsSquare *answer)
{
  MsUnknowns *settled = ms_unknowns_copy (algebra->unknowns);

  for (int i; (i = ms_unknowns_find_open (settled, TRUE)) >= 0;)
    {
      MsCell place = g_array_index (settled->places, MsCell, i);
      g_autoptr (MsExpression) value = ms_notation_read (
          settled->notation, ms_square_get_numeral (answer, place.row, place.column), NULL);

      ms_unknowns_assume (settled, i, value);
    }
  return settled;
}

static MsCompletion *
fill_named_blanks (const MsCompletionRequest *request,
                   const MsAlgebra *algebra,
                   const MsMonitor *monitor,
                   GError **error)
{
  MsCompletion *result = ms_number_completion_find (request, TRUE, monitor, error);
  g_autoptr (MsUnknowns) settled = NULL;

  if (result == NULL || result->square == NULL)
    return result;
  settled = read_letters (algebra, result->square);
  ms_algebra_report_choice (result, settled);
  return result;
}

/* Nothing named the numbers, but the puzzle as it was set may have asked for 1 to N². */
static MsCompletion *
write_out_with_guess (const MsCompletionRequest *request,
                      const MsAlgebra *algebra,
                      const MsMonitor *monitor,
                      GError **error)
{
  int order = ms_square_get_order (request->square);
  g_autoptr (MsNumbers) normal = ms_numbers_new_sequence (MS_SEQUENCE_NORMAL, order * order);
  g_autofree char *numbers = ms_numbers_describe (normal);
  MsCompletionRequest guessed = *request;
  g_autoptr (MsCompletion) guess = NULL;
  g_autoptr (MsUnknowns) settled = NULL;
  g_autofree char *values = NULL;
  MsCompletion *result;

  guessed.numbers = normal;
  guessed.other_than = NULL;
  guess = ms_number_completion_find (&guessed, FALSE, monitor, error);
  if (guess != NULL && guess->square != NULL)
    {
      settled = read_letters (algebra, guess->square);
      values = ms_unknowns_list_values (settled);
    }

  result = guess != NULL ? write_out (request, algebra, error) : NULL;
  if (result != NULL && values != NULL)
    /* Translators: both take numbers such as "1 to 9", and a list such as "x = 2, y = 3". */
    ms_completion_say (result,
                       guess->is_unique == MS_ANSWER_YES
                           ? _ ("If the numbers must be %s, then %s.")
                           : _ ("If the numbers must be %s, one answer is %s."),
                       numbers, values);
  return result;
}

static MsAlgebra *
solve (const MsCompletionRequest *request, const MsMonitor *monitor, GError **error)
{
  return ms_algebra_solve (request->square, request->sum, request->rules, request->requirements,
                           monitor, error);
}

static gboolean
has_more_blanks_than_lines (const MsSquare *square)
{
  int order = ms_square_get_order (square);
  int blanks = 0;

  for (int row = 0; row < order && blanks <= ms_line_count (order); row++)
    blanks += ms_line_sum ((MsLine){ MS_LINE_ROW, row }, square).blanks;
  return blanks > ms_line_count (order);
}

static MsCompletion *
refuse_large (GError **error)
{
  ms_error_too_large (error,
                      _ ("The sums alone do not decide this square, and the largest order that can "
                         "be searched is %d."),
                      MS_PROBLEM_LARGEST_ORDER);
  return NULL;
}

MsCompletion *
ms_algebra_completion_find (const MsCompletionRequest *request,
                            gboolean letters_are_names,
                            const MsMonitor *monitor,
                            GError **error)
{
  g_return_val_if_fail (request != NULL, NULL);

  g_autoptr (MsAlgebra) algebra = NULL;
  g_autofree char *root = NULL;
  gboolean multiplies = (request->rules & MS_RULE_PRODUCTS) != 0;
  gboolean is_decided;
  MsCompletion *result;

  if (ms_square_get_order (request->square) > MS_PROBLEM_LARGEST_ORDER &&
      has_more_blanks_than_lines (request->square))
    return refuse_large (error);
  algebra = solve (request, monitor, error);
  if (algebra == NULL)
    return NULL;
  if (algebra->contradiction != NULL)
    return refute (algebra, algebra->contradiction);
  if ((root = find_root (algebra->unknowns)) != NULL)
    return refute (algebra, root);

  is_decided = ms_unknowns_find_open (algebra->unknowns, FALSE) < 0;
  if (ms_square_get_order (request->square) > MS_PROBLEM_LARGEST_ORDER)
    return is_decided ? write_out (request, algebra, error) : refuse_large (error);
  if (!multiplies && ms_unknowns_find_open (algebra->unknowns, TRUE) < 0)
    return substitute (request, algebra, monitor, error);
  if (!multiplies && letters_are_names)
    return request->numbers != NULL || request->fills_free_letters
               ? fill_named_blanks (request, algebra, monitor, error)
               : write_out_with_guess (request, algebra, monitor, error);
  if (request->numbers == NULL && (!multiplies || is_decided))
    return write_out (request, algebra, error);

  result = ms_trial_completion_run (request, algebra->unknowns, NULL, monitor, error);
  if (result == NULL)
    return NULL;
  take_all_steps (result, algebra, is_decided);
  /* No cell can hold a quotient such as 36/x, so the square of products is only an example. */
  if (request->numbers == NULL && ms_unknowns_find_open (algebra->unknowns, TRUE) >= 0)
    ms_algebra_report_letters (result, algebra->unknowns);
  return result;
}

MsCompletion *
ms_algebra_completion_list (const MsCompletionRequest *request,
                            MsListing listing,
                            const MsMonitor *monitor,
                            GError **error)
{
  g_autoptr (MsAlgebra) algebra = NULL;

  g_return_val_if_fail (request != NULL, NULL);

  if (listing.up_to_symmetry)
    {
      ms_error_invalid (error, _ ("Completions with products or expressions are not counted up to "
                                  "symmetry."));
      return NULL;
    }
  algebra = solve (request, monitor, error);
  if (algebra == NULL)
    return NULL;
  if (algebra->contradiction != NULL)
    return refute (algebra, algebra->contradiction);
  return ms_trial_completion_run (request, algebra->unknowns, &listing, monitor, error);
}
