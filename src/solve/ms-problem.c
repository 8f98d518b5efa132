/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-problem.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-stored-square.h"

/* Only quadrants and the like are longer, and their sums must stay within 64 bits too. */
#define LONGEST_ORDINARY_LINE 256
#define LARGEST_NUMBER_IN_LONG_LINES (MS_BOARD_LARGEST_NUMBER / 100)

static gboolean
rescale (const MsProblem *self, gint64 numerator, gint64 denominator, gint64 *result)
{
  return ms_numeral_rescale ((MsNumeral){ numerator, denominator }, self->numbers->denominator,
                             result) &&
         ABS (*result) <= MS_BOARD_LARGEST_NUMBER;
}

static gboolean
add_numbers (MsProblem *self, const MsNumbers *numbers)
{
  gint64 value;

  for (guint i = 0; i < numbers->numerators->len; i++)
    {
      if (!rescale (self, g_array_index (numbers->numerators, gint64, i), numbers->denominator,
                    &value))
        return FALSE;
      g_array_append_val (self->numbers->numerators, value);
    }
  g_array_sort (self->numbers->numerators, ms_number_compare);
  return TRUE;
}

static gboolean
convert (MsProblem *self, const MsSquare *square, const MsNumbers *numbers, const MsNumeral *sum)
{
  int count = self->order * self->order;
  gboolean only_for_blanks = numbers->numerators->len < (guint) count;
  g_autoptr (MsNumbers) givens = ms_numbers_new_from_square (square);

  self->numbers->denominator = numbers->denominator;
  self->numbers->as_fractions =
      numbers->as_fractions || givens->as_fractions || (sum != NULL && sum->is_fraction);
  if (!ms_numeral_widen_denominator ((MsNumeral){ 1, givens->denominator },
                                     &self->numbers->denominator) ||
      (sum != NULL && (!ms_numeral_widen_denominator (*sum, &self->numbers->denominator) ||
                       !rescale (self, sum->numerator, sum->denominator, &self->sum))))
    return FALSE;

  for (int i = 0; i < count; i++)
    {
      self->cells[i] = ms_square_get (square, i / self->order, i % self->order);
      if (self->cells[i] != MS_BLANK &&
          !rescale (self, self->cells[i], givens->denominator, &self->cells[i]))
        return FALSE;
    }
  return add_numbers (self, numbers) && (!only_for_blanks || add_numbers (self, givens));
}

MsProblem *
ms_problem_new (const MsSquare *square,
                const MsNumbers *numbers,
                const MsNumeral *sum,
                GError **error)
{
  g_return_val_if_fail (square != NULL, NULL);

  int order = ms_square_get_order (square);
  g_autoptr (MsNumbers) normal = NULL;
  g_autoptr (MsProblem) self = NULL;

  if (order > MS_PROBLEM_LARGEST_ORDER)
    {
      ms_error_too_large (error, _ ("The largest order that can be completed is %d."),
                          MS_PROBLEM_LARGEST_ORDER);
      return NULL;
    }

  if (numbers == NULL)
    numbers = normal = ms_numbers_new_sequence (MS_SEQUENCE_NORMAL, order * order);
  self = g_new (MsProblem, 1);
  *self = (MsProblem){ order, g_new (gint64, order * order),
                       ms_numbers_new_sequence (MS_SEQUENCE_NORMAL, 0), MS_BLANK,
                       ms_lines_new (order, MS_REQUIRE_NOTHING) };

  if (!convert (self, square, numbers, sum))
    ms_error_too_large (error, _ ("The solver takes numbers of up to 15 digits."));
  else if (self->numbers->numerators->len != (guint) (order * order))
    ms_error_invalid (error,
                      _ ("Numbers named: %u. Order %d needs %d, or else one for each blank."),
                      numbers->numerators->len, order, order * order);
  else
    return g_steal_pointer (&self);
  return NULL;
}

void
ms_problem_free (MsProblem *self)
{
  ms_numbers_free (self->numbers);
  ms_lines_unref (self->lines);
  g_free (self->cells);
  g_free (self);
}

gboolean
ms_problem_require (MsProblem *self, MsRequirements requirements, GError **error)
{
  if (!ms_requirements_check_order (requirements, self->order, error))
    return FALSE;
  ms_lines_unref (self->lines);
  self->lines = ms_lines_new (self->order, requirements);

  if (ms_lines_get_largest_size (self->lines) <= LONGEST_ORDINARY_LINE)
    return TRUE;
  for (int i = 0; i < self->order * self->order; i++)
    {
      gint64 given = self->cells[i] != MS_BLANK ? self->cells[i] : 0;
      gint64 number = g_array_index (self->numbers->numerators, gint64, i);

      if (MAX (ABS (given), ABS (number)) > LARGEST_NUMBER_IN_LONG_LINES)
        return ms_error_too_large (
            error, _ ("With these requirements the solver takes numbers of up to 13 digits."));
    }
  return TRUE;
}

void
ms_problem_drop_diagonals (MsProblem *self)
{
  ms_lines_unref (self->lines);
  self->lines = ms_lines_new_without_diagonals (self->order);
}

/* Fills @unused with the numbers that are not given, or says why the givens are not among them. */
static char *
take_out_givens (const MsProblem *self, GArray *unused)
{
  GArray *all = self->numbers->numerators;
  g_autofree guint *copies_taken = g_new0 (guint, all->len);
  MsNumberText text;
  guint first;

  for (int i = 0; i < self->order * self->order; i++)
    {
      gint64 given = self->cells[i];
      guint next;

      if (given == MS_BLANK)
        continue;
      if (!ms_numbers_find (self->numbers, given, &first))
        return g_strdup_printf (_ ("%s is given, and is not one of them."),
                                ms_numbers_format (self->numbers, given, &text));
      next = first + copies_taken[first]++;
      if (next == all->len || g_array_index (all, gint64, next) != given)
        return g_strdup_printf (_ ("%s is given too often."),
                                ms_numbers_format (self->numbers, given, &text));
    }

  for (guint i = 0; i < all->len; i += MAX (copies_taken[i], 1))
    if (copies_taken[i] == 0)
      g_array_append_val (unused, g_array_index (all, gint64, i));
  return NULL;
}

static char *
check_total (const MsProblem *self, gint64 *constant)
{
  MsWide total = 0;
  MsNumberText text, wanted;

  for (guint i = 0; i < self->numbers->numerators->len; i++)
    total += g_array_index (self->numbers->numerators, gint64, i);
  *constant = (gint64) (total / self->order);

  if (total % self->order != 0)
    return g_strdup_printf (_ ("They add up to %s, which %d rows cannot share equally."),
                            ms_number_format (total, self->numbers->denominator, &text),
                            self->order);
  if (self->sum != MS_BLANK && self->sum != *constant)
    return g_strdup_printf (_ ("With them every line adds up to %s, not %s."),
                            ms_numbers_format (self->numbers, *constant, &text),
                            ms_numbers_format (self->numbers, self->sum, &wanted));
  return NULL;
}

static char *
check_shares (const MsProblem *self, gint64 constant)
{
  int line = ms_lines_find_uneven (self->lines, constant);
  g_autofree char *name = NULL;
  gint64 denominator;
  MsNumberText share;

  if (line < 0)
    return NULL;
  name = ms_lines_get_name (self->lines, line);
  if (__builtin_mul_overflow (self->numbers->denominator, self->order, &denominator))
    return g_strdup_printf (_ ("%s cannot have its share of the sum."), name);
  return g_strdup_printf (
      _ ("%s would have to add up to %s, which these numbers cannot."), name,
      ms_number_format ((MsWide) constant * ms_lines_get_size (self->lines, line), denominator,
                        &share));
}

static char *
check_lines (const MsProblem *self, const MsBoard *board)
{
  int line = ms_board_find_hopeless_line (board);
  g_autofree char *name = NULL;
  MsNumberText text, constant;

  for (int i = 0; i < board->n_lines && line < 0; i++)
    if (board->blanks[i] == 1 &&
        !g_array_binary_search (board->unused, &board->lacks[i], ms_number_compare, NULL))
      line = i;
  if (line < 0)
    return NULL;

  name = ms_lines_get_name (self->lines, line);
  ms_numbers_format (self->numbers, ms_board_get_target (board, line), &constant);
  if (board->blanks[line] == 0)
    return g_strdup_printf (
        _ ("%s adds up to %s, not %s."), name,
        ms_numbers_format (self->numbers, ms_board_get_target (board, line) - board->lacks[line],
                           &text),
        constant.text);
  return g_strdup_printf (_ ("%s needs %s more to make %s, which the unused numbers cannot give."),
                          name, ms_numbers_format (self->numbers, board->lacks[line], &text),
                          constant.text);
}

MsBoard *
ms_problem_make_board (const MsProblem *self, char **obstacle)
{
  g_autoptr (GArray) unused = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (MsBoard) board = NULL;
  g_autofree char *reason = take_out_givens (self, unused);
  gint64 constant = 0;

  if (reason == NULL)
    reason = check_total (self, &constant);
  if (reason == NULL)
    reason = check_shares (self, constant);
  if (reason == NULL)
    {
      board = ms_board_new (self->lines, self->cells, constant, unused);
      reason = check_lines (self, board);
    }
  if (reason == NULL)
    return g_steal_pointer (&board);

  if (obstacle != NULL)
    *obstacle = g_steal_pointer (&reason);
  return NULL;
}

MsSquare *
ms_problem_make_square (const MsProblem *self, const gint64 *cells)
{
  MsCellStore *store = ms_cell_store_new ();

  for (int i = 0; i < self->order * self->order; i++)
    ms_cell_store_append (store, ms_numbers_get_numeral (self->numbers, cells[i]));
  return ms_stored_square_new_take (self->order, store, NULL);
}
