/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-own-puzzle.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-product.h"
#include "core/ms-sentences.h"
#include "puzzle/ms-digging.h"
#include "puzzle/ms-instructions.h"
#include "solve/algebra/ms-algebra.h"
#include "solve/completion/ms-equations.h"
#include "solve/ms-reasoning.h"

#define PROOF_STEPS 30000000

gboolean
ms_own_puzzle_check_rules (MsRules rules, GError **error)
{
  return rules == MS_RULES_USUAL ||
         ms_error_invalid (error, _ ("It has products or no diagonals, but in a puzzle of your own "
                                     "every row, column and diagonal must add up."));
}

static MsCompletion *
complete (const MsCompletionRequest *request, const MsMonitor *monitor, GError **error)
{
  MsCompletionRequest for_key = *request;
  g_autoptr (MsCompletion) completion = NULL;
  g_autofree char *product = NULL;
  g_autofree char *report = NULL;

  for_key.fills_free_letters = TRUE;
  completion = ms_completion_find (&for_key, monitor, error);
  if (completion == NULL)
    return NULL;
  product = ms_square_find_product (request->square,
                                    ms_line_count (ms_square_get_order (request->square)));
  if (!ms_own_puzzle_check_rules (product != NULL ? MS_RULE_PRODUCTS : completion->rules, error))
    return NULL;
  if (!ms_square_has_blanks (completion->givens))
    {
      ms_error_invalid (error, _ ("It is not magic, and has no blank to fill."));
      return NULL;
    }
  if (completion->square != NULL && ms_square_has_blanks (completion->square))
    {
      ms_error_invalid (error, _ ("Its letters can be many numbers, so it has no one answer. Put "
                                  "numbers in place of some of them."));
      return NULL;
    }
  if (completion->square != NULL)
    return g_steal_pointer (&completion);

  report = ms_sentences_joinv ((const char *const *) completion->report->pdata);
  ms_error_invalid (error, "%s", report);
  return NULL;
}

/* TRUE if nothing that the teacher gave or named settles which numbers fill the blanks. */
static gboolean
leaves_numbers_open (const MsCompletion *completion,
                     const MsNumbers *numbers,
                     const MsCompletionRequest *request)
{
  const MsStatement *words = request->statement;
  const MsNumeral *sum = request->sum == NULL && words->has_sum ? &words->sum : request->sum;
  g_autoptr (MsProblem) problem = ms_problem_new (completion->givens, numbers, sum, NULL);
  gboolean is_normal = numbers->denominator == 1;

  for (guint i = 0; i < numbers->numerators->len; i++)
    is_normal &= g_array_index (numbers->numerators, gint64, i) == i + 1;
  return request->numbers == NULL && words->numbers == NULL && words->run == NULL && !is_normal &&
         !ms_problem_is_decided_by_sums (problem);
}

/* Gives away cells of @answer until a pupil can reason out the rest. Returns how many. */
static int
give_away (MsProblem *problem, const MsProblem *answer, MsRandom *random)
{
  int count = problem->order * problem->order;
  g_autofree int *sequence = ms_random_permutation (random, count);
  int given = 0;

  for (int i = 0; i < count; i++)
    {
      g_autoptr (MsBoard) board = ms_problem_make_board (problem, NULL);

      if (ms_level_solves (MS_LEVEL_HARD, board))
        break;
      given += problem->cells[sequence[i]] == MS_BLANK;
      problem->cells[sequence[i]] = answer->cells[sequence[i]];
    }
  return given;
}

static char *
list_letters (const MsSquare *puzzle, const MsSquare *answer)
{
  MsNotation notation = { .as_fractions = ms_square_has_fractions (answer) };
  g_autoptr (MsUnknowns) unknowns = ms_unknowns_new (puzzle, notation, G_MAXUINT, NULL);
  int index;

  while ((index = ms_unknowns_find_open (unknowns, TRUE)) >= 0)
    {
      MsCell cell = g_array_index (unknowns->places, MsCell, index);
      g_autoptr (MsExpression) value = ms_expression_new (
          ms_rational_from_numeral (ms_square_get_numeral (answer, cell.row, cell.column)));

      ms_unknowns_assume (unknowns, index, value);
    }
  return ms_unknowns_list_values (unknowns);
}

/* Once the letters are found, an expression is as good as a number. */
static MsLevel
grade_blanks (const MsCompletion *completion, const MsNumbers *numbers)
{
  g_autoptr (MsProblem) problem = ms_problem_new (completion->square, numbers, NULL, NULL);
  g_autoptr (MsBoard) board = NULL;
  int order = problem->order;

  for (int i = 0; i < order * order; i++)
    {
      MsNumeral given = ms_square_get_numeral (completion->givens, i / order, i % order);

      if (given.numerator == MS_BLANK && given.expression == NULL)
        problem->cells[i] = MS_BLANK;
    }
  board = ms_problem_make_board (problem, NULL);
  return ms_level_grade (board);
}

/* Letters tell a pupil more than blanks in their places would, so these get a judgement of their
 * own. Only where the equations leave a choice are the numbers listed. */
static gboolean
add_with_letters (MsWorksheet *sheet,
                  MsCompletionRequest request,
                  const MsCompletion *completion,
                  const MsMonitor *monitor,
                  MsAnswer *unique,
                  GError **error)
{
  g_autoptr (MsNumbers) numbers = ms_numbers_new_from_square (completion->square);
  MsNumeral sum = ms_numbers_get_numeral (
      numbers, (gint64) ms_line_sum ((MsLine){ MS_LINE_ROW, 0 }, completion->square).total);
  g_autoptr (MsAlgebra) algebra = ms_algebra_solve (
      completion->givens, sheet->hides_sums ? NULL : &sum, MS_RULES_USUAL, 0, monitor, error);
  g_autoptr (MsCompletion) as_printed = NULL;
  MsWorksheetItem item;
  gboolean is_decided;

  if (algebra == NULL)
    return FALSE;
  is_decided = ms_unknowns_find_open (algebra->unknowns, FALSE) < 0;
  /* The pupil gets these numbers, and not the teacher's words. */
  request.numbers = numbers;
  request.statement = NULL;
  if (!is_decided && (as_printed = ms_completion_find (&request, monitor, error)) == NULL)
    return FALSE;
  *unique = is_decided ? MS_ANSWER_YES : as_printed->is_unique;

  item = ms_instruct (completion->givens, completion->square, sheet->hides_sums);
  item.letters = list_letters (completion->givens, completion->square);
  item.has_other_answers = *unique == MS_ANSWER_NO;
  if (is_decided)
    {
      item.level = grade_blanks (completion, numbers);
      item.starts_at_centre &= item.level > MS_LEVEL_EASY;
      g_clear_pointer (&item.numbers, g_free);
      g_clear_pointer (&item.missing, g_strfreev);
    }
  ms_worksheet_add (sheet, item);
  return TRUE;
}

#define note(sheet, ...) g_ptr_array_add ((sheet)->notes, g_strdup_printf (__VA_ARGS__))

static void
note_other_answers (MsWorksheet *sheet, const char *name, MsAnswer unique)
{
  if (unique == MS_ANSWER_NO)
    note (sheet, _ ("%s has several answers. Only one of them is printed."), name);
  else if (unique == MS_ANSWER_UNKNOWN)
    note (sheet, _ ("%s may have several answers. Only one of them is printed."), name);
}

gboolean
ms_own_puzzle_add (MsWorksheet *sheet,
                   const MsCompletionRequest *request,
                   gboolean is_for_play,
                   MsSolver *solver,
                   GError **error)
{
  g_return_val_if_fail (sheet != NULL && request != NULL && solver != NULL, FALSE);

  g_autoptr (MsCompletion) completion = complete (request, solver->monitor, error);
  g_autofree char *name = ms_worksheet_name_puzzle (ms_worksheet_get_length (sheet));
  g_autoptr (MsNumbers) numbers = NULL;
  g_autoptr (MsProblem) answer = NULL;
  g_autoptr (MsProblem) problem = NULL;
  g_autoptr (MsBoard) board = NULL;
  g_autoptr (MsSquare) givens = NULL;
  MsWorksheetItem item;
  MsAnswer unique;

  if (completion == NULL)
    return FALSE;
  numbers = ms_numbers_new_from_square (completion->square);
  answer = ms_problem_new (completion->square, numbers, NULL, error);
  if (answer == NULL)
    return FALSE;

  if (ms_square_has_expressions (completion->givens) && !is_for_play)
    {
      if (!add_with_letters (sheet, *request, completion, solver->monitor, &unique, error))
        return FALSE;
      note_other_answers (sheet, name, unique);
      return TRUE;
    }

  givens = ms_square_ref (completion->givens);
  problem = ms_problem_new (givens, numbers, NULL, NULL);
  board = ms_problem_make_board (problem, NULL);
  unique = ms_solver_is_unique (solver, board, answer->cells, PROOF_STEPS);
  if (!ms_monitor_report (solver->monitor, 0, error))
    return FALSE;

  if (unique != MS_ANSWER_YES && is_for_play)
    {
      int given = give_away (problem, answer, &solver->random);

      note (sheet,
            ngettext ("%d more number is given, so that there is only one answer.",
                      "%d more numbers are given, so that there is only one answer.", given),
            given);
      ms_square_unref (givens);
      givens = ms_problem_make_square (problem, problem->cells);
      unique = MS_ANSWER_YES;
    }
  else if (unique != MS_ANSWER_YES)
    note_other_answers (sheet, name, unique);
  else if (leaves_numbers_open (completion, numbers, request))
    note (sheet, _ ("%s has several answers as it stands, so its words were chosen to leave one."),
          name);

  item = ms_instruct (givens, completion->square, sheet->hides_sums);
  item.has_other_answers = unique == MS_ANSWER_NO;
  ms_worksheet_add (sheet, item);
  return TRUE;
}
