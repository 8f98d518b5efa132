/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-number-range.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-field.h"
#include "solve/ms-numbers.h"

/* Over the one denominator that @style gets. */
static gboolean
parse_parts (char *const *parts, MsNumbers *style, gint64 *values, GError **error)
{
  MsNumeral numerals[MS_RANGE_N_PARTS];
  gboolean fits = TRUE;

  for (int i = 0; i < MS_RANGE_N_PARTS; i++)
    {
      if (*parts[i] == '\0')
        return ms_error_invalid (error, _ ("Fill in From, To and Step."));
      if (!ms_field_parse_number (parts[i], &numerals[i], error))
        return FALSE;
      style->as_fractions |= numerals[i].is_fraction;
      fits = fits && ms_numeral_widen_denominator (numerals[i], &style->denominator);
    }
  for (int i = 0; i < MS_RANGE_N_PARTS; i++)
    fits = fits && ms_numeral_rescale (numerals[i], style->denominator, &values[i]);
  return fits || ms_error_too_large (error, _ ("These numbers have too many digits."));
}

char *
ms_number_range_join (char *const parts[MS_RANGE_N_PARTS], GError **error)
{
  MsNumbers style = { .denominator = 1 };
  gint64 values[MS_RANGE_N_PARTS] = { 0 };
  MsNumberText first, second, last;
  gint64 from, to, step;

  g_return_val_if_fail (parts != NULL, NULL);

  if (!parse_parts (parts, &style, values, error))
    return NULL;
  from = values[MS_RANGE_FROM];
  to = values[MS_RANGE_TO];
  step = values[MS_RANGE_STEP];
  if (step <= 0 || (MsWide) from + step > to)
    {
      ms_error_invalid (error, step <= 0 ? _ ("The step must be more than 0.")
                                         : _ ("To must be at least one step more than From."));
      return NULL;
    }
  return g_strdup_printf (
      "%s, %s, ..., %s", ms_numbers_format (&style, from, &first),
      ms_numbers_format (&style, from + step, &second),
      ms_numbers_format (&style, (gint64) (to - ((MsWide) to - from) % step), &last));
}

GStrv
ms_number_range_split (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  gint64 first_gap, gap;
  g_autoptr (MsNumbers) numbers = ms_numbers_parse (text, NULL);
  guint count = numbers != NULL ? numbers->numerators->len : 0;
  const gint64 *values = count > 0 ? &g_array_index (numbers->numerators, gint64, 0) : NULL;
  gboolean is_even =
      count > 1 && !__builtin_sub_overflow (values[1], values[0], &first_gap) && first_gap > 0;
  MsNumberText from, to, step;

  for (guint i = 2; is_even && i < count; i++)
    is_even = !__builtin_sub_overflow (values[i], values[i - 1], &gap) && gap == first_gap;
  if (!is_even)
    return g_strdupv ((char *[]){ (char *) "", (char *) "", (char *) "", NULL });

  ms_numbers_format (numbers, values[0], &from);
  ms_numbers_format (numbers, values[count - 1], &to);
  ms_numbers_format (numbers, first_gap, &step);
  return g_strdupv ((char *[]){ from.text, to.text, step.text, NULL });
}
