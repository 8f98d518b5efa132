/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/algebra/ms-unknowns.h"
#include "solve/ms-numbers.h"
#include "solve/search/ms-solver.h"

/* Trying numbers in the cells that the equations leave open. Each trial settles an unknown, so
 * there are few of them to make; the searches of ../search are for squares with many blanks. */

/* It stops the trials by returning FALSE. */
typedef gboolean (*MsTrialFunc) (const MsUnknowns *settled, gpointer user_data);

/* Finds every way to make the square of @numbers, which are N²; or if @only_lettered, every way for
 * its letters that those numbers allow. TRUE if it got through them all. */
gboolean ms_trials_place_numbers (const MsUnknowns *unknowns,
                                  const MsNumbers *numbers,
                                  gboolean only_lettered,
                                  MsSolver *solver,
                                  MsTrialFunc found,
                                  gpointer user_data);

/* Finds some ways to settle a square with products: with distinct whole numbers first, then with
 * any whole numbers, and then with fractions. */
void ms_trials_pick_factors (const MsUnknowns *unknowns,
                             MsSolver *solver,
                             MsTrialFunc found,
                             gpointer user_data);
