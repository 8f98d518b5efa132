/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-any-numbers.h"

#include "solve/completion/ms-verification.h"

#define TUNING_WORK 3000000
#define STEPS_BEFORE_RESTART 400
/* One in so many worse steps is taken, to get out of dead ends. */
#define UPHILL_ODDS 25
#define DEALT_SETS 60
#define STEPS_PER_SET 300000
#define STEPS_FOR_GUESSED_NUMBERS 30000000

/* Each kind of flaw outweighs any number of the next. */
#define FRACTION_COST 100000
#define REPEAT_COST 1

/* A local search over the free unknowns. Values are over `scale`, which makes all whole. */
typedef struct
{
  const MsProblem *problem;
  const MsEquations *equations;
  MsRandom *random;
  gint64 scale;
  int n_blanks;
  gint64 *values; /* for each unknown */
  gint64 *sorted;
  int n_givens;
  gint64 *givens;
} Tuning;

static gint64
count_flaws (Tuning *self)
{
  int n_blanks = self->n_blanks;
  gint64 flaws = 0;

  if (!ms_equations_derive (self->equations, self->values))
    return G_MAXINT64;

  memcpy (self->sorted, self->values, n_blanks * sizeof *self->sorted);
  qsort (self->sorted, n_blanks, sizeof *self->sorted, ms_number_compare);
  for (int i = 0; i < n_blanks; i++)
    {
      gint64 value = self->sorted[i];

      flaws += value % self->scale != 0 ? FRACTION_COST : 0;
      flaws += value <= 0 ? REPEAT_COST + (gint64) g_bit_storage (-value / self->scale) : 0;
      flaws += (i > 0 && value == self->sorted[i - 1]) ||
                       bsearch (&value, self->givens, self->n_givens, sizeof value,
                                ms_number_compare) != NULL
                   ? REPEAT_COST
                   : 0;
    }
  return flaws;
}

/* The constant, if the equations fix it; or else MS_BLANK. */
static gint64
get_fixed_constant (const Tuning *self)
{
  return ms_equations_fix_constant (self->equations) ? self->values[self->n_blanks] : MS_BLANK;
}

/* Free values are drawn from 1 to this. It doubles the cells' likely mean. */
static gint64
estimate_reach (const Tuning *self)
{
  int order = self->problem->order;
  gint64 constant = get_fixed_constant (self);
  gint64 largest = self->n_givens > 0 ? self->givens[self->n_givens - 1] / self->scale : 0;
  gint64 reach = constant != MS_BLANK ? 2 * constant / self->scale / order : largest + largest / 2;

  return CLAMP (reach, (gint64) order * order + order, MS_BOARD_LARGEST_NUMBER / self->scale);
}

static void
redraw (Tuning *self, int unknown, gint64 reach)
{
  gint64 nudge = ms_random_below (self->random, 9) - 4;

  if (self->values[unknown] == 0 || ms_random_below (self->random, 2) == 0)
    self->values[unknown] = (1 + ms_random_below (self->random, reach)) * self->scale;
  else
    self->values[unknown] += nudge * self->scale;
}

/* Leaves the least flawed values that it met, and returns their flaws. */
static gint64
tune (Tuning *self, MsSolver *solver)
{
  const GArray *free_unknowns = ms_equations_get_free_unknowns (self->equations);
  gsize size = (self->n_blanks + 1) * sizeof *self->values;
  gint64 least = count_flaws (self);
  int order = self->problem->order;
  int most_steps = TUNING_WORK / (order * (self->n_blanks + order));
  gint64 flaws = least;
  gint64 reach = estimate_reach (self);
  g_autofree gint64 *best = g_memdup2 (self->values, size);

  for (int step = 0;
       least > 0 && free_unknowns->len > 0 && step <= most_steps && ms_solver_may_go_on (solver);
       step++)
    {
      int unknown =
          g_array_index (free_unknowns, int, ms_random_below (self->random, free_unknowns->len));
      gint64 old = self->values[unknown];
      gboolean restarts = step % (STEPS_BEFORE_RESTART * (int) free_unknowns->len) == 0;
      gint64 new_flaws;

      /* Wider each time, in case only larger numbers leave room. */
      reach +=
          restarts && step > 0 && reach < MS_BOARD_LARGEST_NUMBER / self->scale ? reach / 8 : 0;
      for (guint i = 0; i < (restarts ? free_unknowns->len : 1); i++)
        redraw (self, restarts ? g_array_index (free_unknowns, int, i) : unknown, reach);

      new_flaws = count_flaws (self);
      if (restarts || new_flaws <= flaws ||
          (new_flaws == flaws + 1 && ms_random_below (self->random, UPHILL_ODDS) == 0))
        flaws = new_flaws;
      else
        self->values[unknown] = old;
      if (new_flaws < least)
        {
          least = new_flaws;
          memcpy (best, self->values, size);
        }
    }
  memcpy (self->values, best, size);
  return least;
}

/* Distinct positive numbers that are not given and add up to @total, as close together as that
 * allows but for a few moved at random. NULL if there are none. */
static GArray *
deal_set (Tuning *self, int count, gint64 total)
{
  g_autoptr (GArray) set = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 spread = ms_random_below (self->random, 3);

  for (gint64 previous = 0; count > 0; count--)
    {
      gint64 highest_start = total / count - (count - 1) / 2;
      gint64 value = count == 1 ? total
                                : MAX (previous + 1, highest_start - spread * count / 2 -
                                                         ms_random_below (self->random, count));
      gint64 scaled = value * self->scale;

      for (; bsearch (&scaled, self->givens, self->n_givens, sizeof scaled, ms_number_compare) !=
             NULL;
           scaled += self->scale)
        value++;
      if (value <= previous || (count == 1 && value != total))
        return NULL;
      g_array_append_val (set, value);
      total -= previous = value;
    }
  return g_steal_pointer (&set);
}

/* Where numbers are tight tuning fails, but the solver proper can place a fitting set. */
static gboolean
solve_with_dealt_sets (Tuning *self, MsSolver *solver, gint64 *cells)
{
  const MsProblem *problem = self->problem;
  gint64 constant = get_fixed_constant (self);
  gint64 total;

  if (constant == MS_BLANK)
    constant = estimate_reach (self) * problem->order * self->scale;
  if (constant % self->scale != 0 || ABS (constant / self->scale) > MS_BOARD_LARGEST_NUMBER ||
      ms_lines_find_uneven (problem->lines, constant / self->scale) >= 0)
    return FALSE;

  total = constant / self->scale * problem->order;
  for (int i = 0; i < self->n_givens; i++)
    total -= self->givens[i] / self->scale;

  for (int i = 0; i < DEALT_SETS && ms_solver_may_go_on (solver); i++)
    {
      g_autoptr (GArray) set = deal_set (self, self->n_blanks, total);
      g_autoptr (MsBoard) board =
          set != NULL ? ms_board_new (problem->lines, problem->cells, constant / self->scale, set)
                      : NULL;

      if (board != NULL && ms_solver_find (solver, board, STEPS_PER_SET, cells) == MS_ANSWER_YES)
        return TRUE;
    }
  return FALSE;
}

static gboolean
solve_with_numbers (const MsProblem *problem, MsNumbers *numbers, MsSolver *solver, gint64 *cells)
{
  MsProblem guess = *problem;
  g_autoptr (MsBoard) board = NULL;

  guess.numbers = numbers;
  board = ms_problem_make_board (&guess, NULL);
  return board != NULL &&
         ms_solver_find (solver, board, STEPS_FOR_GUESSED_NUMBERS, cells) == MS_ANSWER_YES;
}

/* A square that is mostly given and made of evenly spaced numbers wants the missing ones. */
static gboolean
solve_with_progression (Tuning *self, MsSolver *solver, gint64 *cells)
{
  int order = self->problem->order;
  int count = order * order;
  gint64 constant = get_fixed_constant (self);
  g_autoptr (MsNumbers) numbers = NULL;
  MsWide step = 0;
  MsWide first;

  if (self->n_givens <= self->n_blanks)
    return FALSE;
  for (int i = 1; i < self->n_givens; i++)
    step = ms_number_gcd (step, (MsWide) self->givens[i] - self->givens[0]);
  first = constant != MS_BLANK ? (2 * (MsWide) constant / order - (count - 1) * step) / 2
                               : self->givens[0];
  if (step == 0 || (ABS (first) + step * count) / self->scale >
                       MS_BOARD_LARGEST_NUMBER / ms_lines_get_largest_size (self->problem->lines))
    return FALSE;

  numbers = ms_numbers_new_sequence (
      (MsSequence){ (gint64) (first / self->scale), (gint64) (step / self->scale) }, count);
  return solve_with_numbers (self->problem, numbers, solver, cells);
}

/* Parity keeps 1 to 36 from being pandiagonal or associative. The numbers 1 to 49 can be, less the
 * middle row and column of their table. */
static gboolean
solve_order_6 (const MsProblem *problem, MsSolver *solver, gint64 *cells)
{
  g_autoptr (MsNumbers) numbers = NULL;

  if (problem->order != 6 || ms_lines_are_plain (problem->lines))
    return FALSE;
  numbers = ms_numbers_new_sequence (MS_SEQUENCE_NORMAL, 7 * 7);
  for (int i = 7 * 7; i-- > 0;)
    if (i / 7 == 3 || i % 7 == 3)
      g_array_remove_index (numbers->numerators, i);
  return solve_with_numbers (problem, numbers, solver, cells);
}

/* Weights for the columns, all of different sizes, of which the even ones add up to 0 and so do the
 * odd ones: pairs that differ by 1, or by 2, and a last that makes up for them. */
static int
weigh_column (int order, int column)
{
  int pairs = order / 4;
  int pair = column / 4;
  int difference = 1 + column % 2;
  int low = difference == 1 ? 2 * pairs + 1 + 2 * pair : 4 * pairs + 1 + pair / 2 * 4 + pair % 2;

  if (pair == pairs)
    return difference * pairs;
  return column % 4 < 2 ? low : -(low + difference);
}

/* Parity keeps 1 to N² from being pandiagonal at 6, 10, 14 and so on. But a weight for each column
 * that changes its sign in every row cancels in all lines, and so does such a one for each row. */
static gboolean
solve_singly_even (const MsProblem *problem, gint64 *cells)
{
  int order = problem->order;
  gint64 shift = 0;
  gint64 smallest = 0;
  gint64 constant;

  if (order % 4 != 2 || order == 2 || ms_lines_are_plain (problem->lines))
    return FALSE;
  for (int i = 0; i < order * order; i++)
    {
      MsCell cell = ms_cell_nth (order, i);

      cells[i] = (cell.row % 2 == 0 ? 1 : -1) * weigh_column (order, cell.column) * (order / 2) +
                 (cell.column % 2 == 0 ? 1 : -1) * (cell.row / 2 - order / 4);
      smallest = MIN (smallest, cells[i]);
      if (problem->cells[i] != MS_BLANK)
        shift = problem->cells[i] - cells[i];
    }

  shift = MAX (problem->sum != MS_BLANK ? problem->sum / order : shift, 1 - smallest);
  for (int i = 0; i < order * order; i++)
    cells[i] += shift;
  return ms_verify (problem, cells, FALSE, &constant, NULL);
}

gint64 *
ms_any_numbers_pick (MsSolver *solver,
                     const MsProblem *problem,
                     const MsEquations *equations,
                     gint64 *scale)
{
  int count = problem->order * problem->order;
  int n_unknowns = ms_equations_count_unknowns (equations);
  gboolean has_choice = ms_equations_get_free_unknowns (equations)->len > 0;
  g_autofree gint64 *values = g_new0 (gint64, n_unknowns);
  g_autofree gint64 *sorted = g_new (gint64, n_unknowns);
  g_autofree gint64 *givens = g_new (gint64, count);
  g_autofree gint64 *cells = g_new (gint64, count);
  Tuning self = { problem,        equations, &solver->random, ms_equations_get_scale (equations),
                  n_unknowns - 1, values,    sorted,          0,
                  givens };
  gint64 flaws;

  for (int i = 0; i < count; i++)
    if (problem->cells[i] != MS_BLANK &&
        __builtin_mul_overflow (problem->cells[i], self.scale, &givens[self.n_givens++]))
      return NULL;
  qsort (givens, self.n_givens, sizeof *givens, ms_number_compare);

  *scale = 1;
  if (has_choice && ms_equations_derive (equations, values) &&
      solve_with_progression (&self, solver, cells))
    return g_steal_pointer (&cells);
  flaws = tune (&self, solver);
  if (flaws > 0 && has_choice &&
      (solve_order_6 (problem, solver, cells) || solve_singly_even (problem, cells) ||
       solve_with_dealt_sets (&self, solver, cells)))
    return g_steal_pointer (&cells);
  if (flaws == G_MAXINT64)
    return NULL;

  *scale = self.scale;
  for (int i = 0, unknown = 0; i < count; i++)
    cells[i] = problem->cells[i] != MS_BLANK ? problem->cells[i] * self.scale : values[unknown++];
  return g_steal_pointer (&cells);
}
