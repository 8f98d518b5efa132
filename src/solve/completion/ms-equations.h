/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-problem.h"

/* The sums of a square's lines as linear equations, solved exactly. The unknowns are the blanks in
 * reading order, and last the constant. */

#define MS_EQUATIONS_LARGEST_ORDER 30

typedef struct
{
  int n_unknowns;
  int rank;
  gboolean consistent;
  /* Equation i gives unknown `pivots[i]` in terms of the free ones. */
  int *pivots;
  GArray *free_unknowns; /* of int */
  MsWide *terms;         /* a row for each equation: coefficients, then the right-hand side */
} MsEquations;

MsEquations *ms_equations_solve (const MsProblem *problem);
void ms_equations_free (MsEquations *self);

static inline MsWide
ms_equations_get_term (const MsEquations *self, int equation, int unknown)
{
  return self->terms[equation * (self->n_unknowns + 1) + unknown];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsEquations, ms_equations_free)
