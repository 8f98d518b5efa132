/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-blank-marks.h"

#include <glib/gi18n.h>

#include "core/ms-scan.h"
#include "core/ms-stored-square.h"
#include "solve/algebra/ms-algebra.h"

MsBlankMarks
ms_blank_marks_survey (const MsSquare *square)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  int order = ms_square_get_order (square);

  if (!ms_square_has_expressions (square))
    return MS_MARKS_BLANKS;
  for (int i = 0; i < order * order; i++)
    {
      MsNumeral cell = ms_square_get_numeral (square, i / order, i % order);

      if (cell.expression != NULL &&
          (cell.letter == 0 || !g_hash_table_add (seen, GUINT_TO_POINTER (cell.letter))))
        return MS_MARKS_ALGEBRA;
    }
  return MS_MARKS_NAMES;
}

/* The letter that marks the blanks, if one could: it alone repeats, no cell is calculated with or
 * left bare, and at most a few blanks have a name of their own. Or NULL. */
static const char *
find_marking_letter (const MsSquare *square)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  int order = ms_square_get_order (square);
  const char *letter = NULL;
  guint repeats = 0;

  for (int i = 0; ms_square_has_expressions (square) && i < order * order; i++)
    {
      MsNumeral cell = ms_square_get_numeral (square, i / order, i % order);

      if (cell.numerator != MS_BLANK ||
          (cell.letter != 0 && g_hash_table_add (seen, GUINT_TO_POINTER (cell.letter))))
        continue;
      if (cell.letter == 0 || (repeats++ > 0 && cell.expression != letter))
        return NULL;
      letter = cell.expression;
    }
  return repeats >= g_hash_table_size (seen) ? letter : NULL;
}

/* Nobody sets a puzzle whose answer has the same number in every cell. */
static gboolean
could_be_one_number (const MsCompletionRequest *request, gboolean lists)
{
  g_autoptr (MsAlgebra) algebra = NULL;
  g_autoptr (MsSquare) answer = NULL;

  if ((request->numbers != NULL ? !ms_numbers_have_repeats (request->numbers) : lists) ||
      (ms_square_get_order (request->square) > MS_PROBLEM_LARGEST_ORDER &&
       request->requirements != MS_REQUIRE_NOTHING))
    return FALSE;
  algebra = ms_algebra_solve (request->square, request->sum, request->rules, request->requirements,
                              NULL, NULL);
  if (algebra == NULL || algebra->contradiction != NULL)
    return FALSE;
  answer = ms_unknowns_make_square (algebra->unknowns, FALSE, NULL);
  return answer != NULL && ms_square_get_smallest (answer) != ms_square_get_largest (answer);
}

static gboolean
has_only_zeros_for_blanks (const MsSquare *square)
{
  MsCell zero;

  return !ms_square_has_blanks (square) && ms_square_get_smallest (square) <= 0 &&
         ms_scan_find (square, 0, &zero, NULL, NULL) && !ms_cell_is_none (zero);
}

static MsSquare *
blank_out (const MsSquare *square, MsNumeral mark)
{
  MsCellStore *cells = ms_square_copy_cells (square);

  for (gsize i = 0; i < ms_cell_store_get_length (cells); i++)
    if (ms_cell_store_get (cells, i).numerator == mark.numerator &&
        ms_cell_store_get (cells, i).expression == mark.expression)
      ms_cell_store_set (cells, i, MS_NUMERAL_WHOLE (MS_BLANK));
  return ms_stored_square_new_take (ms_square_get_order (square), cells, NULL);
}

MsSquare *
ms_blank_marks_remove (const MsCompletionRequest *request, gboolean lists, char **remark)
{
  const char *letter;

  g_return_val_if_fail (request != NULL && remark != NULL, NULL);

  if (has_only_zeros_for_blanks (request->square))
    {
      *remark = g_strdup (_ ("The grid has no other blank, so its zeros were taken as blanks."));
      return blank_out (request->square, MS_NUMERAL_WHOLE (0));
    }

  letter = find_marking_letter (request->square);
  if (letter == NULL || could_be_one_number (request, lists))
    return ms_square_ref (request->square);
  *remark = g_strdup_printf (
      _ ("“%s” cannot be one number in all its cells, so each was taken as a blank."), letter);
  return blank_out (request->square, ms_numeral_from_expression (letter));
}
