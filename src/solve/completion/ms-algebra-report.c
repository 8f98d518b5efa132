/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-algebra-report.h"

#include <glib/gi18n.h>

void
ms_algebra_report_answer (MsCompletion *result, const MsUnknowns *unknowns)
{
  g_autofree char *sum = ms_notation_format (unknowns->notation, unknowns->sum);
  g_autofree char *numbers = NULL;

  if (ms_square_has_blanks (result->square) ||
      ms_square_get_order (result->square) > MS_PROBLEM_LARGEST_ORDER)
    {
      ms_completion_say (result, _ ("Completed; the sum is %s."), sum);
      return;
    }
  numbers = ms_completion_describe_numbers (result->square, unknowns->square);
  ms_completion_say (result, _ ("Completed with %s; the product is %s."), numbers, sum);
}

gboolean
ms_algebra_report_freedom (MsCompletion *result, const MsUnknowns *unknowns, guint index)
{
  int count;
  g_autofree char *letters = ms_unknowns_list_letters (unknowns, TRUE, &count);
  g_autofree char *values = ms_unknowns_list_values (unknowns);

  if (count > 0 && values != NULL)
    g_ptr_array_insert (result->report, (int) index,
                        g_strdup_printf (ngettext ("%s may be any number, and then %s.",
                                                   "%s may be any numbers, and then %s.", count),
                                         letters, values));
  else if (count > 0)
    g_ptr_array_insert (
        result->report, (int) index,
        g_strdup_printf (ngettext ("%s may be any number.", "%s may be any numbers.", count),
                         letters));
  return count > 0;
}

void
ms_algebra_report_letters (MsCompletion *result, const MsUnknowns *unknowns)
{
  g_autofree char *values = ms_unknowns_list_values (unknowns);
  gboolean has_free = ms_algebra_report_freedom (result, unknowns, 0);

  /* Translators: both take a list such as "x = 200, y = 3". */
  if (!has_free && values != NULL)
    g_ptr_array_insert (result->report, 0,
                        result->is_unique == MS_ANSWER_YES || result->square == NULL
                            ? g_strdup_printf (_ ("%s."), values)
                            : g_strdup_printf (_ ("In this answer, %s."), values));
  if (has_free || values != NULL)
    result->letters = result->report->pdata[0];
}
