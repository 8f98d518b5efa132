/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-listing.h"

#include "core/ms-orientation.h"
#include "solve/completion/ms-verification.h"
#include "solve/search/ms-enumeration.h"

#define SORTED_ORDER 4

typedef struct
{
  gint64 cells[SORTED_ORDER * SORTED_ORDER];
} Held;

typedef struct
{
  MsListing *listing;
  const MsProblem *problem;
  GArray *held; /* until all are found and can be sorted; or NULL */
  GError *error;
} Run;

/* TRUE if turning or mirroring @cells gives a completion that comes before it. */
static gboolean
has_earlier_twin (const MsProblem *problem, const gint64 *cells)
{
  int order = problem->order;

  for (MsOrientation orientation = 1; orientation < MS_N_ORIENTATIONS; orientation++)
    {
      gboolean keeps_givens = TRUE;
      int difference = 0;

      for (int i = 0; i < order * order && keeps_givens && difference <= 0; i++)
        {
          const gint64 *value = &cells[ms_orientation_get_source_index (orientation, order, i)];

          keeps_givens = problem->cells[i] == MS_BLANK || problem->cells[i] == *value;
          difference = difference != 0 ? difference : ms_number_compare (value, &cells[i]);
        }
      if (keeps_givens && difference < 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
hand_over (Run *self, const gint64 *cells)
{
  g_autoptr (MsSquare) square = NULL;
  gint64 constant;

  if (!ms_verify (self->problem, cells, TRUE, &constant, &self->error))
    return FALSE;
  square = ms_problem_make_square (self->problem, cells);
  return self->listing->visit (square, self->listing->user_data);
}

static gboolean
on_found (const gint64 *cells, gpointer user_data)
{
  Run *self = user_data;

  if (self->listing->up_to_symmetry && has_earlier_twin (self->problem, cells))
    return TRUE;

  self->listing->count++;
  if (self->held != NULL)
    g_array_append_vals (self->held, cells, 1);
  return self->held != NULL || self->listing->visit == NULL || hand_over (self, cells);
}

static int
compare_held (gconstpointer a, gconstpointer b)
{
  const Held *first = a;
  const Held *second = b;
  int difference = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (first->cells) && difference == 0; i++)
    difference = ms_number_compare (&first->cells[i], &second->cells[i]);
  return difference;
}

static gboolean
hand_over_sorted (Run *self)
{
  g_array_sort (self->held, compare_held);
  for (guint i = 0; i < self->held->len; i++)
    if (!hand_over (self, g_array_index (self->held, Held, i).cells))
      return FALSE;
  return TRUE;
}

/* Where all numbers differ, each orientation that moves no given turns every completion into a
 * twin. */
static int
count_twins (const MsProblem *problem)
{
  int count = 1;

  for (MsOrientation orientation = 1; problem->order > 1 && orientation < MS_N_ORIENTATIONS;
       orientation++)
    {
      gboolean keeps_givens = TRUE;

      for (int i = 0; i < problem->order * problem->order; i++)
        keeps_givens &= problem->cells[i] == MS_BLANK ||
                        ms_orientation_get_source_index (orientation, problem->order, i) == i;
      count += keeps_givens;
    }
  return count;
}

gboolean
ms_listing_run (MsListing *self,
                MsSolver *solver,
                const MsProblem *problem,
                const MsBoard *board,
                GError **error)
{
  gboolean sorts = self->visit != NULL && self->up_to_symmetry && problem->order == SORTED_ORDER;
  g_autoptr (GArray) held = sorts ? g_array_new (FALSE, FALSE, sizeof (Held)) : NULL;
  Run run = { self, problem, held };

  if (self->visit == NULL && !(self->up_to_symmetry && ms_numbers_have_repeats (problem->numbers)))
    {
      self->is_complete = ms_enumeration_count (solver, board, &self->count);
      if (!ms_numbers_have_repeats (problem->numbers))
        self->n_shapes = self->count / count_twins (problem);
      if (self->up_to_symmetry)
        self->count = self->n_shapes;
      return TRUE;
    }

  self->is_complete = ms_enumeration_list (solver, board, on_found, &run);
  if (sorts && !hand_over_sorted (&run))
    self->is_complete = FALSE;

  if (run.error == NULL)
    return TRUE;
  g_propagate_error (error, run.error);
  return FALSE;
}
