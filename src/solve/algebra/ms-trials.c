/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/algebra/ms-trials.h"

/* A few tenths of a second at order 3. */
#define PICKING_STEPS 100000
#define MOST_FACTORS 400
#define LARGEST_SMALL_FACTOR 36

typedef enum
{
  WANTS_CANDIDATES, /* each in one cell */
  WANTS_DISTINCT,
  WANTS_WHOLE,
  WANTS_ANYTHING,
} Wish;

typedef struct
{
  Wish wish;
  gboolean only_lettered;
  GArray *candidates; /* of MsRational; equal ones are neighbours */
  GArray *taken;      /* the same: the givens, and then what a trial has settled */
  guint n_givens;
  gint64 steps_left;
  MsSolver *solver;
  MsTrialFunc found;
  gpointer user_data;
} Trials;

static int
count_copies (const GArray *numbers, MsRational number)
{
  int count = 0;

  for (guint i = 0; i < numbers->len; i++)
    count += g_array_index (numbers, MsRational, i).numerator == number.numerator &&
             g_array_index (numbers, MsRational, i).denominator == number.denominator;
  return count;
}

static gboolean
take (Trials *self, MsRational number)
{
  int copies = count_copies (self->taken, number);

  g_array_append_val (self->taken, number);
  if (self->wish == WANTS_CANDIDATES)
    return copies < count_copies (self->candidates, number);
  return self->wish == WANTS_ANYTHING ||
         (number.denominator == 1 && (self->wish == WANTS_WHOLE || copies == 0));
}

static gboolean
is_acceptable (Trials *self, const MsUnknowns *unknowns)
{
  g_array_set_size (self->taken, self->n_givens);
  for (guint i = 0; i < unknowns->cells->len; i++)
    {
      const MsExpression *cell = unknowns->cells->pdata[i];
      MsNumeral number;

      if (!ms_expression_is_valid (cell) ||
          (ms_expression_count_unknowns (cell) == 0 &&
           (!ms_notation_write (unknowns->notation, cell, &number) ||
            !take (self, ms_rational_from_numeral (number)))))
        return FALSE;
    }
  return TRUE;
}

/* FALSE if it was stopped. */
static gboolean
try_all (Trials *self, const MsUnknowns *unknowns)
{
  int open = ms_unknowns_find_open (unknowns, self->only_lettered);

  if (!is_acceptable (self, unknowns))
    return TRUE;
  if (open < 0)
    return self->found (unknowns, self->user_data);

  for (guint i = 0; i < self->candidates->len; i++)
    {
      const MsRational *number = &g_array_index (self->candidates, MsRational, i);
      g_autoptr (MsUnknowns) trial = NULL;
      g_autoptr (MsExpression) value = NULL;
      MsNumeral numeral;

      if ((i > 0 && number[-1].numerator == number->numerator &&
           number[-1].denominator == number->denominator) ||
          !ms_rational_to_numeral (*number, TRUE, &numeral) ||
          (value = ms_notation_read (unknowns->notation, numeral, NULL)) == NULL)
        continue;
      trial = ms_unknowns_copy (unknowns);
      ms_unknowns_assume (trial, open, value);
      if (self->steps_left-- <= 0 || !ms_solver_may_go_on (self->solver) || !try_all (self, trial))
        return FALSE;
    }
  return TRUE;
}

static GArray *
list_numbers (const MsNumbers *numbers)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (MsRational));

  for (guint i = 0; i < numbers->numerators->len; i++)
    {
      MsRational number =
          ms_rational_new (g_array_index (numbers->numerators, gint64, i), numbers->denominator);

      g_array_append_val (list, number);
    }
  return list;
}

static gboolean
run (Trials *self, const MsUnknowns *unknowns)
{
  g_autoptr (MsNumbers) numbers = ms_numbers_new_from_square (unknowns->square);
  g_autoptr (GArray) givens = list_numbers (numbers);
  g_autoptr (GArray) taken = self->taken = g_array_new (FALSE, FALSE, sizeof (MsRational));

  for (self->n_givens = 0; self->n_givens < givens->len; self->n_givens++)
    if (!take (self, g_array_index (givens, MsRational, self->n_givens)) &&
        self->wish == WANTS_CANDIDATES)
      return TRUE;
  return try_all (self, unknowns);
}

gboolean
ms_trials_place_numbers (const MsUnknowns *unknowns,
                         const MsNumbers *numbers,
                         gboolean only_lettered,
                         MsSolver *solver,
                         MsTrialFunc found,
                         gpointer user_data)
{
  g_autoptr (GArray) candidates = NULL;

  g_return_val_if_fail (unknowns != NULL && numbers != NULL && found != NULL, FALSE);

  candidates = list_numbers (numbers);
  return run (&(Trials){ WANTS_CANDIDATES, only_lettered, candidates, .steps_left = G_MAXINT64,
                         .solver = solver, .found = found, .user_data = user_data },
              unknowns);
}

/* Multiplies each of @divisors by the powers of a prime, and keeps the smallest. */
static void
add_divisors (GArray *divisors, gint64 prime, MsWide exponent)
{
  for (guint i = 0, count = divisors->len; i < count; i++)
    {
      gint64 divisor = g_array_index (divisors, gint64, i);

      for (int j = 0; j < exponent && !__builtin_mul_overflow (divisor, prime, &divisor); j++)
        g_array_append_val (divisors, divisor);
    }
  g_array_sort (divisors, ms_number_compare);
  g_array_set_size (divisors, MIN (divisors->len, MOST_FACTORS));
}

/* The divisors of the product. While that is open, those of its known part and small numbers. */
static GArray *
list_factors (const MsExpression *product)
{
  g_autoptr (MsNumbers) factors = ms_numbers_new_sequence (
      MS_SEQUENCE_NORMAL, ms_expression_count_unknowns (product) > 0 ? LARGEST_SMALL_FACTOR : 1);

  for (guint i = 0; i < product->terms->len && ms_expression_get_term (product, i)->unknown < 0;
       i++)
    add_divisors (factors->numerators, -ms_expression_get_term (product, i)->unknown,
                  ABS (ms_expression_get_term (product, i)->factor.numerator));
  return list_numbers (factors);
}

void
ms_trials_pick_factors (const MsUnknowns *unknowns,
                        MsSolver *solver,
                        MsTrialFunc found,
                        gpointer user_data)
{
  g_autoptr (GArray) candidates = NULL;

  g_return_if_fail (unknowns != NULL && unknowns->notation.multiplies && found != NULL);

  candidates = list_factors (unknowns->sum);
  for (Wish wish = WANTS_DISTINCT; wish <= WANTS_ANYTHING; wish++)
    {
      Trials self = { wish,
                      FALSE,
                      candidates,
                      .steps_left = PICKING_STEPS,
                      .solver = solver,
                      .found = found,
                      .user_data = user_data };

      if (!run (&self, unknowns) && self.steps_left >= 0)
        return;
    }
}
