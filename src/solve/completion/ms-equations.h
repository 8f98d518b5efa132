/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-problem.h"

/* A problem's lines as linear equations, solved exactly. The unknowns are the blanks in reading
 * order, and last the constant. Some are free, and the others follow from them. */
typedef struct _MsEquations MsEquations;

/* NULL if some 500 lines have blanks, or if the elimination outgrows its integers. */
MsEquations *ms_equations_solve (const MsProblem *problem);
void ms_equations_free (MsEquations *self);

/* FALSE proves that no numbers of any kind complete the problem. */
gboolean ms_equations_are_consistent (const MsEquations *self);

int ms_equations_count_unknowns (const MsEquations *self);

/* Of int. */
const GArray *ms_equations_get_free_unknowns (const MsEquations *self);

/* TRUE if every solution has the same constant. */
gboolean ms_equations_fix_constant (const MsEquations *self);

/* For a fixed constant: how many times to take @line, so that all blanks cancel in the total. */
gint64 ms_equations_get_weight (const MsEquations *self, int line);

/* Whole free unknowns give values that are whole over this. */
gint64 ms_equations_get_scale (const MsEquations *self);

/* Works out the other @values from the free ones, all over that scale. FALSE if one is too large.
 */
gboolean ms_equations_derive (const MsEquations *self, gint64 *values);

/* TRUE if the lines' sums leave no choice for any blank, whatever the numbers. The sum itself
 * counts as known if @problem names it. */
gboolean ms_problem_is_decided_by_sums (const MsProblem *problem);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsEquations, ms_equations_free)
