/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-equations.h"

/* Enough for the rows, columns and diagonals of every order. */
#define MOST_EQUATIONS 500

/* So that a weighted total of all the lines stays within 128 bits. */
#define LARGEST_WEIGHT (G_GINT64_CONSTANT (1) << 36)

/* There may be 40,000 unknowns and only 400 lines. So elimination does not rewrite the equations,
 * and only notes which multiples of the original ones each row has become. */
typedef struct
{
  gint64 *weights; /* for each equation */
  int pivot;       /* the unknown that it gives, or -1 */
  gint64 divisor;  /* that unknown's coefficient */
} Row;

/* cell_factor × its blanks + constant_factor × the constant = right_side */
typedef struct
{
  gint64 cell_factor;
  gint64 constant_factor;
  MsWide right_side;
} Equation;

struct _MsEquations
{
  MsLines *lines;
  int n_equations; /* for the lines, and one for a named sum */
  Equation *equations;
  int *equation_of; /* for each line; -1 for a full one that says nothing new */
  Row *rows;
  int n_blanks;
  int *blanks;
  GArray *free_unknowns;
  const Row *constant_row;
  gint64 scale;
};

static Equation
make_equation (const MsProblem *problem, int line, gboolean *is_full)
{
  int size = ms_lines_get_size (problem->lines, line);
  const int *cells = ms_lines_get_cells (problem->lines, line);
  gint64 common = (gint64) ms_number_gcd (size, problem->order);
  Equation equation = { problem->order / common, -size / common };

  *is_full = TRUE;
  for (int i = 0; i < size; i++)
    if (problem->cells[cells[i]] != MS_BLANK)
      equation.right_side -= (MsWide) equation.cell_factor * problem->cells[cells[i]];
    else
      *is_full = FALSE;
  return equation;
}

/* Of the full lines, the first fixes the constant and one that disagrees is a contradiction. The
 * rest are left out, since requirements bring thousands. */
static void
write_down (MsEquations *self, const MsProblem *problem)
{
  const Equation *first_full = NULL;
  gboolean is_contradicted = FALSE;

  for (int line = 0; line < ms_lines_get_count (self->lines); line++)
    {
      gboolean is_full;
      Equation *equation = &self->equations[self->n_equations];
      gboolean is_needed = TRUE;

      *equation = make_equation (problem, line, &is_full);
      if (is_full && first_full == NULL)
        first_full = equation;
      else if (is_full)
        {
          is_needed = !is_contradicted && equation->right_side * first_full->constant_factor !=
                                              first_full->right_side * equation->constant_factor;
          is_contradicted |= is_needed;
        }
      self->equation_of[line] = is_needed ? self->n_equations++ : -1;
    }
  if (problem->sum != MS_BLANK)
    self->equations[self->n_equations++] = (Equation){ 0, 1, problem->sum };

  for (int cell = 0; cell < problem->order * problem->order; cell++)
    if (problem->cells[cell] == MS_BLANK)
      self->blanks[self->n_blanks++] = cell;
}

static void
start_rows (MsEquations *self)
{
  self->rows = g_new (Row, self->n_equations);
  for (int i = 0; i < self->n_equations; i++)
    {
      self->rows[i] = (Row){ g_new0 (gint64, self->n_equations), -1 };
      self->rows[i].weights[i] = 1;
    }
}

/* How many times @row takes the cells of @line, which has an equation. */
static gint64
weigh_line (const MsEquations *self, const Row *row, int line)
{
  int index = self->equation_of[line];

  return row->weights[index] * self->equations[index].cell_factor;
}

static gint64
get_coefficient (const MsEquations *self, const Row *row, int unknown)
{
  gint64 total = 0;
  const int *lines;
  int count;

  if (unknown == self->n_blanks)
    {
      for (int i = 0; i < self->n_equations; i++)
        total += row->weights[i] * self->equations[i].constant_factor;
      return total;
    }

  lines = ms_lines_get_through (self->lines, self->blanks[unknown], &count);
  for (int i = 0; i < count; i++)
    total += weigh_line (self, row, lines[i]);
  return total;
}

/* Takes the unknown of @pivot_row out of @row, in whole numbers. FALSE if they grow too large. */
static gboolean
eliminate (const MsEquations *self, Row *row, const Row *pivot_row, MsWide *scratch)
{
  MsWide factor = get_coefficient (self, row, pivot_row->pivot);
  MsWide divisor = (MsWide) row->divisor * pivot_row->divisor;
  MsWide common = ABS (divisor);

  if (factor == 0)
    return TRUE;
  for (int i = 0; i < self->n_equations; i++)
    {
      scratch[i] = (MsWide) row->weights[i] * pivot_row->divisor - pivot_row->weights[i] * factor;
      common = common == 1 ? 1 : ms_number_gcd (common, scratch[i]);
    }

  for (int i = 0; i < self->n_equations; i++)
    {
      MsWide weight = common > 1 ? scratch[i] / common : scratch[i];

      if (ABS (weight) > LARGEST_WEIGHT)
        return FALSE;
      row->weights[i] = (gint64) weight;
    }
  row->divisor = (gint64) (divisor / MAX (common, 1));
  return TRUE;
}

/* Gives @unknown the idle row in which its coefficient is least, unless that is above @largest. */
static Row *
claim_row (MsEquations *self, int unknown, gint64 largest)
{
  Row *best = NULL;
  gint64 least = largest;

  for (Row *row = self->rows; row < self->rows + self->n_equations && least > 0; row++)
    {
      gint64 coefficient = row->pivot < 0 ? get_coefficient (self, row, unknown) : 0;

      if (coefficient != 0 && ABS (coefficient) <= least)
        {
          best = row;
          least = ABS (coefficient) - 1;
        }
    }
  if (best != NULL)
    *best = (Row){ best->weights, unknown, get_coefficient (self, best, unknown) };
  return best;
}

/* Makes pivots of those free unknowns that it can. */
static gboolean
reduce (MsEquations *self, gint64 largest_coefficient)
{
  g_autofree MsWide *scratch = g_new (MsWide, self->n_equations);
  int *unknowns = (int *) (void *) self->free_unknowns->data;
  guint kept = 0;

  for (guint i = 0; i < self->free_unknowns->len; i++)
    {
      const Row *pivot_row = claim_row (self, unknowns[i], largest_coefficient);

      if (unknowns[i] == self->n_blanks)
        self->constant_row = pivot_row;
      if (pivot_row == NULL)
        unknowns[kept++] = unknowns[i];
      for (int j = 0; pivot_row != NULL && j < self->n_equations; j++)
        if (&self->rows[j] != pivot_row && !eliminate (self, &self->rows[j], pivot_row, scratch))
          return FALSE;
    }
  g_array_set_size (self->free_unknowns, kept);
  return TRUE;
}

MsEquations *
ms_equations_solve (const MsProblem *problem)
{
  int n_lines = ms_lines_get_count (problem->lines);
  g_autoptr (MsEquations) self = g_new (MsEquations, 1);

  *self = (MsEquations){ .lines = ms_lines_ref (problem->lines),
                         .equations = g_new (Equation, n_lines + 1),
                         .equation_of = g_new (int, n_lines),
                         .blanks = g_new (int, problem->order * problem->order),
                         .free_unknowns = g_array_new (FALSE, FALSE, sizeof (int)),
                         .scale = 1 };
  write_down (self, problem);
  if (self->n_equations > MOST_EQUATIONS)
    return NULL;
  start_rows (self);

  /* The constant first, so that it follows from the cells and is never itself a guess. */
  g_array_append_val (self->free_unknowns, self->n_blanks);
  for (int i = 0; i < self->n_blanks; i++)
    g_array_append_val (self->free_unknowns, i);

  /* Pivots of 1 bring no fractions. */
  if (!reduce (self, 1) || !reduce (self, G_MAXINT64))
    return NULL;
  for (const Row *row = self->rows; row < self->rows + self->n_equations; row++)
    if (row->pivot >= 0 &&
        (!ms_numeral_widen_denominator ((MsNumeral){ 1, ABS (row->divisor) }, &self->scale) ||
         self->scale > LARGEST_WEIGHT))
      return NULL;
  return g_steal_pointer (&self);
}

void
ms_equations_free (MsEquations *self)
{
  for (int i = 0; self->rows != NULL && i < self->n_equations; i++)
    g_free (self->rows[i].weights);
  ms_lines_unref (self->lines);
  g_array_unref (self->free_unknowns);
  g_free (self->equations);
  g_free (self->equation_of);
  g_free (self->rows);
  g_free (self->blanks);
  g_free (self);
}

gboolean
ms_equations_are_consistent (const MsEquations *self)
{
  for (const Row *row = self->rows; row < self->rows + self->n_equations; row++)
    {
      MsWide total = 0;

      for (int i = 0; row->pivot < 0 && i < self->n_equations; i++)
        total += row->weights[i] * self->equations[i].right_side;
      if (total != 0)
        return FALSE;
    }
  return TRUE;
}

int
ms_equations_count_unknowns (const MsEquations *self)
{
  return self->n_blanks + 1;
}

const GArray *
ms_equations_get_free_unknowns (const MsEquations *self)
{
  return self->free_unknowns;
}

gboolean
ms_equations_fix_constant (const MsEquations *self)
{
  for (guint i = 0; i < self->free_unknowns->len; i++)
    if (get_coefficient (self, self->constant_row, g_array_index (self->free_unknowns, int, i)) !=
        0)
      return FALSE;
  return TRUE;
}

gint64
ms_equations_get_weight (const MsEquations *self, int line)
{
  gint64 weight = self->equation_of[line] >= 0 ? weigh_line (self, self->constant_row, line) : 0;

  return self->constant_row->divisor < 0 ? weight : -weight;
}

gint64
ms_equations_get_scale (const MsEquations *self)
{
  return self->scale;
}

gboolean
ms_equations_derive (const MsEquations *self, gint64 *values)
{
  gint64 largest = G_MAXINT64 / 2 / ms_lines_get_largest_size (self->lines);
  MsWide rests[MOST_EQUATIONS];

  /* What each equation leaves for the pivots. The free values are whole, so this is unscaled. */
  for (int i = 0; i < self->n_equations; i++)
    rests[i] = self->equations[i].right_side;
  for (guint i = 0; i < self->free_unknowns->len; i++)
    {
      int unknown = g_array_index (self->free_unknowns, int, i);
      int count;
      const int *lines = ms_lines_get_through (self->lines, self->blanks[unknown], &count);
      MsWide value = values[unknown] / self->scale;

      while (count-- > 0)
        {
          int index = self->equation_of[lines[count]];

          rests[index] -= self->equations[index].cell_factor * value;
        }
    }

  for (const Row *row = self->rows; row < self->rows + self->n_equations; row++)
    {
      MsWide total = 0;

      if (row->pivot < 0)
        continue;
      for (int i = 0; i < self->n_equations; i++)
        total += row->weights[i] * rests[i];
      if (__builtin_mul_overflow (total, self->scale / row->divisor, &total) ||
          ABS (total) > (row == self->constant_row ? G_MAXINT64 / 2 : largest))
        return FALSE;
      values[row->pivot] = (gint64) total;
    }
  return TRUE;
}

gboolean
ms_problem_is_decided_by_sums (const MsProblem *problem)
{
  g_autoptr (MsEquations) equations = NULL;

  g_return_val_if_fail (problem != NULL, FALSE);

  equations = ms_equations_solve (problem);
  return equations != NULL && ms_equations_get_free_unknowns (equations)->len == 0;
}
