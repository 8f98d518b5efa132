/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/custom/ms-tightest.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-recipe.h"
#include "core/ms-stored-square.h"
#include "solve/completion/ms-completion.h"

#define TIME_LIMIT ((gint64) 60 * G_USEC_PER_SEC)

/* The total is N times the sum, so the largest N × @rest numbers must each be one more. */
static MsSquare *
search (int order, gint64 start, int rest, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsNumbers) numbers = ms_numbers_new_sequence ((MsSequence){ start, 1 }, order * order);
  g_autoptr (MsSquare) empty = ms_stored_square_new_blank (order);
  g_autoptr (MsCompletion) result = NULL;

  for (int i = order * (order - rest); i < order * order; i++)
    g_array_index (numbers->numerators, gint64, i)++;

  result = ms_completion_find (&(MsCompletionRequest){ empty, numbers, .time_limit = TIME_LIMIT },
                               monitor, error);
  if (result != NULL && result->square == NULL)
    ms_error_invalid (error, "%s", (char *) result->report->pdata[0]);
  return result != NULL ? g_steal_pointer (&result->square) : NULL;
}

/* How far @sum is above the nearest that consecutive numbers make. */
static int
get_rest (int order, gint64 sum)
{
  MsWide excess = sum - ms_sequence_get_constant (MS_SEQUENCE_NORMAL, order);

  return (int) ((excess % order + order) % order);
}

gboolean
ms_tightest_check (int order, gint64 sum, GError **error)
{
  int rest = get_rest (order, sum);
  MsNumberText below, above;

  ms_number_format ((MsWide) sum - rest, 1, &below);
  ms_number_format ((MsWide) sum - rest + order, 1, &above);
  if (rest != 0 && order == 3)
    return ms_error_invalid (
        error,
        _ ("In order 3 the centre is always a third of the sum, so whole numbers "
           "need a multiple of 3, such as %s or %s. Order 4 takes any sum."),
        below.text, above.text);
  if (rest != 0 && order > MS_TIGHTEST_LARGEST_SEARCHED_ORDER)
    return ms_error_too_large (
        error,
        _ ("Above order %d the sum must be one that consecutive numbers make, "
           "such as %s or %s."),
        MS_TIGHTEST_LARGEST_SEARCHED_ORDER, below.text, above.text);
  return TRUE;
}

MsSquare *
ms_tightest_build (int order, gint64 sum, char **note, const MsMonitor *monitor, GError **error)
{
  MsWide excess = sum - ms_sequence_get_constant (MS_SEQUENCE_NORMAL, order);
  int rest = get_rest (order, sum);
  gint64 start = (gint64) (1 + (excess - rest) / order);
  MsRecipe recipe = { &ms_method_any, order, { start, 1 } };
  g_autoptr (MsSquare) square = ms_recipe_build (&recipe, error);
  MsNumberText first, last, gap;

  if (square == NULL || !ms_tightest_check (order, sum, error))
    return NULL;

  ms_number_format (start, 1, &first);
  ms_number_format ((MsWide) start + (gint64) order * order - (rest == 0), 1, &last);
  ms_number_format ((MsWide) start + (gint64) order * (order - rest), 1, &gap);
  if (rest == 0)
    {
      *note = order > 1
                  ? g_strdup_printf (_ ("It has the numbers %s to %s."), first.text, last.text)
                  : NULL;
      return g_steal_pointer (&square);
    }

  ms_square_unref (square);
  square = search (order, start, rest, monitor, error);
  if (square != NULL)
    *note = g_strdup_printf (
        _ ("It has the numbers %s to %s without %s: no consecutive ones make that sum."),
        first.text, last.text, gap.text);
  return g_steal_pointer (&square);
}
