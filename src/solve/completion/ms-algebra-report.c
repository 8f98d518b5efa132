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
  numbers = ms_completion_describe_numbers (result->square);
  ms_completion_say (result, _ ("Completed with %s; the product is %s."), numbers, sum);
}

/* Takes @sentence. */
static void
open_with (MsCompletion *result, char *sentence)
{
  g_ptr_array_insert (result->report, 0, sentence);
  result->letters = sentence;
}

void
ms_algebra_report_letters (MsCompletion *result, const MsUnknowns *unknowns)
{
  int count;
  g_autofree char *letters = ms_unknowns_list_letters (unknowns, TRUE, &count);
  g_autofree char *values = ms_unknowns_list_values (unknowns);

  if (count > 0 && values != NULL)
    open_with (result, g_strdup_printf (ngettext ("%s may be any number, and then %s.",
                                                  "%s may be any numbers, and then %s.", count),
                                        letters, values));
  else if (count > 0)
    open_with (result,
               g_strdup_printf (ngettext ("%s may be any number.", "%s may be any numbers.", count),
                                letters));
  else if (values != NULL)
    /* Translators: a list such as "x = 200, y = 3". */
    open_with (result, g_strdup_printf (_ ("%s."), values));
}

void
ms_algebra_report_choice (MsCompletion *result, const MsUnknowns *settled)
{
  g_autofree char *values = ms_unknowns_list_values (settled);

  if (result->is_unique == MS_ANSWER_YES)
    ms_algebra_report_letters (result, settled);
  else if (values != NULL)
    /* Translators: a list such as "x = 200, y = 3". */
    open_with (result, g_strdup_printf (_ ("In this answer, %s."), values));
}
