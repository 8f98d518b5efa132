/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-completion.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "solve/algebra/ms-algebra.h"
#include "solve/completion/ms-algebra-completion.h"
#include "solve/completion/ms-blank-marks.h"
#include "solve/completion/ms-number-completion.h"

/* In characters. */
#define LONGEST_QUOTE 120

static gboolean
check_request (const MsCompletionRequest *request, GError **error)
{
  int order = ms_square_get_order (request->square);

  if ((request->rules & MS_RULE_NO_DIAGONALS) != 0 && request->requirements != MS_REQUIRE_NOTHING)
    return ms_error_invalid (error,
                             _ ("Nothing more can be required of a square without diagonals."));
  return ms_requirements_check_order (request->requirements, order, error);
}

/* @listing is NULL for one completion. */
static MsCompletion *
solve (const MsCompletionRequest *request,
       const MsListing *listing,
       const MsMonitor *monitor,
       GError **error)
{
  MsBlankMarks marks = ms_blank_marks_survey (request->square);
  gboolean multiplies = (request->rules & MS_RULE_PRODUCTS) != 0;
  g_autoptr (GError) cause = NULL;
  MsCompletion *result;

  if (ms_square_get_order (request->square) > MS_PROBLEM_LARGEST_ORDER)
    {
      if (listing == NULL && request->numbers == NULL &&
          request->requirements == MS_REQUIRE_NOTHING)
        return ms_algebra_completion_find (request, FALSE, monitor, error);
    }
  else if (listing != NULL && (multiplies || marks == MS_MARKS_ALGEBRA))
    return ms_algebra_completion_list (request, *listing, monitor, error);
  else if (listing == NULL && (multiplies || marks != MS_MARKS_BLANKS))
    {
      result = ms_algebra_completion_find (request, marks == MS_MARKS_NAMES, monitor, &cause);
      /* Past the limits of algebra, letters that are all different are still blanks. */
      if (result != NULL || multiplies || marks != MS_MARKS_NAMES ||
          !g_error_matches (cause, MS_ERROR, MS_ERROR_TOO_LARGE))
        {
          if (result == NULL)
            g_propagate_error (error, g_steal_pointer (&cause));
          return result;
        }
    }
  return listing != NULL ? ms_number_completion_list (request, *listing, monitor, error)
                         : ms_number_completion_find (
                               request, request->statement == NULL || !request->statement->has_sum,
                               monitor, error);
}

/* Fills in what @request leaves open from its statement, with a sentence in @remarks for each. */
static void
heed_statement (MsCompletionRequest *request, GPtrArray *remarks)
{
  const MsStatement *statement = request->statement;
  gboolean is_overruled = request->sum != NULL && statement->has_sum;
  g_autofree char *numbers = NULL;
  MsNumberText sum;

  if (statement->multiplies)
    request->rules |= MS_RULE_PRODUCTS;
  /* A requirement brings the diagonals back. */
  if (statement->waives_diagonals && request->requirements == MS_REQUIRE_NOTHING)
    request->rules |= MS_RULE_NO_DIAGONALS;
  if (statement->has_sum && request->sum == NULL)
    {
      request->sum = &statement->sum;
      g_ptr_array_add (remarks,
                       g_strdup_printf ((request->rules & MS_RULE_PRODUCTS) != 0
                                            ? _ ("The text with the square states the product %s.")
                                            : _ ("The text with the square states the sum %s."),
                                        ms_numeral_format (statement->sum, &sum)));
    }
  /* They would fix the very sum that is overruled. */
  if (statement->numbers != NULL && request->numbers == NULL && !is_overruled)
    {
      request->numbers = statement->numbers;
      numbers = ms_numbers_describe (statement->numbers);
      g_ptr_array_add (
          remarks, g_strdup_printf (_ ("The text with the square names the numbers %s."), numbers));
    }
}

/* Then no further condition could change the answer. */
static gboolean
is_settled_by_lines (const MsCompletionRequest *request)
{
  g_autoptr (MsAlgebra) algebra = NULL;

  if (ms_square_get_order (request->square) > MS_PROBLEM_LARGEST_ORDER)
    return TRUE;
  algebra = ms_algebra_solve (request->square, request->sum, request->rules, request->requirements,
                              NULL, NULL);
  return algebra != NULL &&
         (algebra->contradiction != NULL || ms_unknowns_find_open (algebra->unknowns, FALSE) < 0);
}

/* For a number in the statement that means nothing to us. If the answer may depend on it, the user
 * must say what it is: then @asked has a sum or numbers. */
static gboolean
mention_unclear (const MsCompletionRequest *asked,
                 const MsCompletionRequest *request,
                 GPtrArray *remarks,
                 GError **error)
{
  g_autofree char *excerpt =
      g_utf8_substring (asked->statement->unclear, 0,
                        MIN (g_utf8_strlen (asked->statement->unclear, -1), LONGEST_QUOTE));

  if (asked->sum == NULL && asked->numbers == NULL && !is_settled_by_lines (request))
    return ms_error_invalid (
        error,
        _ ("The text “%s” has a number that was not understood, and the answer "
           "may depend on it. Give the sum or the numbers to use, or take that "
           "text out."),
        excerpt);
  g_ptr_array_add (remarks, g_strdup_printf (_ ("The text “%s” was not used."), excerpt));
  return TRUE;
}

static MsCompletion *
complete (const MsCompletionRequest *asked,
          const MsListing *listing,
          const MsMonitor *monitor,
          GError **error)
{
  MsCompletionRequest request = *asked;
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MsSquare) givens = NULL;
  char *remark = NULL;
  MsCompletion *result;

  if (!check_request (asked, error))
    return NULL;
  if (asked->statement != NULL)
    heed_statement (&request, remarks);
  if (asked->requirements != MS_REQUIRE_NOTHING)
    g_ptr_array_add (remarks, ms_requirements_describe (asked->requirements));
  if ((request.rules & MS_RULE_NO_DIAGONALS) != 0)
    g_ptr_array_add (remarks, g_strdup (_ ("Only the rows and columns count.")));

  request.square = givens = ms_blank_marks_remove (&request, listing != NULL, &remark);
  if (remark != NULL)
    g_ptr_array_add (remarks, remark);
  if (asked->statement != NULL && asked->statement->unclear != NULL &&
      !mention_unclear (asked, &request, remarks, error))
    return NULL;

  result = solve (&request, listing, monitor, error);
  if (result == NULL)
    return NULL;
  result->givens = g_steal_pointer (&givens);
  result->rules = request.rules;
  for (guint i = 0; i < remarks->len; i++)
    ms_completion_say (result, "%s", (char *) remarks->pdata[i]);
  return result;
}

MsCompletion *
ms_completion_find (const MsCompletionRequest *request, const MsMonitor *monitor, GError **error)
{
  g_return_val_if_fail (request != NULL && request->square != NULL, NULL);

  return complete (request, NULL, monitor, error);
}

MsCompletion *
ms_completion_list (const MsCompletionRequest *request,
                    gboolean up_to_symmetry,
                    MsCompletionFunc visit,
                    gpointer user_data,
                    const MsMonitor *monitor,
                    GError **error)
{
  g_return_val_if_fail (request != NULL && request->square != NULL, NULL);

  return complete (request, &(MsListing){ up_to_symmetry, visit, user_data }, monitor, error);
}
