/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-verification.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-product.h"

static gboolean
fail (GError **error)
{
  return ms_error_invalid (error, _ ("The solver’s answer failed its check. This is a bug."));
}

static MsWide
add_up (const MsLines *lines, int line, const gint64 *cells)
{
  const int *members = ms_lines_get_cells (lines, line);
  MsWide total = 0;

  for (int i = ms_lines_get_size (lines, line); i-- > 0;)
    total += cells[members[i]];
  return total;
}

static gboolean
has_the_numbers (const MsProblem *problem, const gint64 *cells)
{
  gsize count = problem->numbers->numerators->len;
  g_autofree gint64 *sorted = g_memdup2 (cells, count * sizeof *cells);

  qsort (sorted, count, sizeof *sorted, ms_number_compare);
  return memcmp (sorted, problem->numbers->numerators->data, count * sizeof *sorted) == 0;
}

gboolean
ms_verify (const MsProblem *problem,
           const gint64 *cells,
           gboolean uses_numbers,
           gint64 *constant,
           GError **error)
{
  const MsLines *lines = problem->lines;
  MsWide sum = add_up (lines, 0, cells);
  gboolean right = problem->sum == MS_BLANK || problem->sum == sum;

  for (int i = 0; i < problem->order * problem->order; i++)
    right &=
        cells[i] != MS_BLANK && (problem->cells[i] == MS_BLANK || problem->cells[i] == cells[i]);
  for (int line = 0; line < ms_lines_get_count (lines); line++)
    right &= add_up (lines, line, cells) * problem->order == sum * ms_lines_get_size (lines, line);

  *constant = (gint64) sum;
  return (right && (!uses_numbers || has_the_numbers (problem, cells))) || fail (error);
}

static gboolean
has_one_sum (const MsSquare *answer, int n_lines, const MsNumeral *sum)
{
  int order = ms_square_get_order (answer);
  g_autoptr (MsExpression) wanted = sum != NULL
                                        ? ms_expression_new (ms_rational_from_numeral (*sum))
                                        : ms_line_add_up (ms_line_nth (order, 0), answer);

  for (int i = 0; i < n_lines; i++)
    {
      g_autoptr (MsExpression) total = ms_line_add_up (ms_line_nth (order, i), answer);

      if (total == NULL || wanted == NULL || !ms_expression_equal (total, wanted))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_one_product (const MsSquare *answer, int n_lines, const MsNumeral *wanted)
{
  g_autofree char *product = ms_square_find_product (answer, n_lines);
  MsNumberText text;

  return product != NULL &&
         (wanted == NULL ||
          g_str_equal (product,
                       ms_rational_format (ms_rational_from_numeral (*wanted), TRUE, &text)));
}

static gboolean
keeps_expression (const MsUnknowns *unknowns, const MsSquare *answer, MsCell place)
{
  g_autoptr (MsExpression) given = ms_notation_read (
      unknowns->notation, ms_square_get_numeral (unknowns->square, place.row, place.column), NULL);
  g_autoptr (MsExpression) found = ms_notation_read (
      unknowns->notation, ms_square_get_numeral (answer, place.row, place.column), NULL);

  for (guint i = 0; i < unknowns->letters->len; i++)
    ms_expression_substitute (given, g_array_index (unknowns->letters, gunichar, i),
                              unknowns->values->pdata[i]);
  return found != NULL && ms_expression_equal (given, found);
}

gboolean
ms_verify_algebra (const MsUnknowns *unknowns,
                   const MsSquare *answer,
                   MsRules rules,
                   const MsNumeral *sum,
                   GError **error)
{
  int n_lines = ms_rules_count_lines (rules, ms_square_get_order (answer));
  gboolean right =
      (unknowns->notation.multiplies ? has_one_product : has_one_sum) (answer, n_lines, sum);

  for (guint i = 0; right && i < unknowns->places->len; i++)
    right = !ms_unknowns_is_lettered (unknowns, i) ||
            keeps_expression (unknowns, answer, g_array_index (unknowns->places, MsCell, i));
  return right || fail (error);
}
