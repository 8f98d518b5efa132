/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-completion.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "solve/completion/ms-algebra-completion.h"
#include "solve/completion/ms-blank-marks.h"
#include "solve/completion/ms-conditions.h"
#include "solve/completion/ms-number-completion.h"

static gboolean
check_request (const MsCompletionRequest *request, GError **error)
{
  int order = ms_square_get_order (request->square);

  if ((request->rules & MS_RULE_NO_DIAGONALS) != 0 && request->requirements != MS_REQUIRE_NOTHING)
    return ms_error_invalid (error,
                             _ ("Nothing more can be required of a square without diagonals."));
  return ms_requirements_check_order (request->requirements, order, error);
}

static MsCompletion *
solve (const MsCompletionRequest *request,
       const MsListing *listing,
       const MsMonitor *monitor,
       GError **error)
{
  const MsStatement *statement = request->statement;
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
  if (listing != NULL)
    return ms_number_completion_list (request, *listing, monitor, error);
  /* Nobody expects 1 to N² with fractions or negatives, or where the text gives the sum or the
   * letters. */
  return ms_number_completion_find (
      request,
      ms_square_get_denominator (request->square) == 1 &&
          ms_square_get_smallest (request->square) >= 0 &&
          (statement == NULL || (!statement->has_sum && statement->values->len == 0)),
      monitor, error);
}

static MsCompletion *
complete (const MsCompletionRequest *asked,
          const MsListing *listing,
          const MsMonitor *monitor,
          GError **error)
{
  g_autoptr (MsConditions) conditions = NULL;
  MsCompletion *result;

  if (!check_request (asked, error) ||
      (conditions = ms_conditions_new (asked, listing != NULL, error)) == NULL)
    return NULL;

  result = solve (&conditions->request, listing, monitor, error);
  if (result != NULL && result->exists == MS_ANSWER_NO && ms_conditions_drop_diagonals (conditions))
    {
      ms_completion_free (result);
      result = solve (&conditions->request, listing, monitor, error);
    }
  if (result == NULL)
    return NULL;
  if (!ms_conditions_allow (conditions, result))
    {
      ms_completion_free (result);
      result = ms_completion_new (MS_ANSWER_UNKNOWN);
      ms_completion_say (result, _ ("Found no completion with the kind of numbers that the text "
                                    "asks for. Nothing is proved."));
    }

  result->givens = ms_square_ref (conditions->givens);
  result->rules = conditions->request.rules;
  for (guint i = 0; i < conditions->remarks->len; i++)
    ms_completion_say (result, "%s", (char *) conditions->remarks->pdata[i]);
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
