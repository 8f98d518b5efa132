/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-problem.h"
#include "solve/search/ms-solver.h"

/* Going through all of a problem's completions, to count them or to hand them over. */

/* Gets each completion as soon as it is found, since the whole list may fit in no memory. It stops
 * the work by returning FALSE. */
typedef gboolean (*MsCompletionFunc) (MsSquare *found, gpointer user_data);

typedef struct
{
  /* Of completions that are rotated or mirrored, it takes the least in reading order: where the
   * givens allow, Frénicle's standard form. At order 4 they also come in his order. */
  gboolean up_to_symmetry;
  MsCompletionFunc visit; /* or NULL */
  gpointer user_data;

  gint64 count;
  gint64 n_shapes;      /* the count up to symmetry, if that came with it; or 0 */
  gboolean is_complete; /* there are no others */
} MsListing;

/* @board is @problem's. Fails only if a completion fails its check. */
gboolean ms_listing_run (MsListing *self,
                         MsSolver *solver,
                         const MsProblem *problem,
                         const MsBoard *board,
                         GError **error);
