/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/search/ms-plan.h"

/* Exact search: depth first along a plan, so that it meets every completion once. */

typedef enum
{
  MS_SEARCH_EXHAUSTED, /* there are no other completions */
  MS_SEARCH_STOPPED,   /* by a callback */
  MS_SEARCH_OUT_OF_STEPS,
} MsSearchEnd;

/* Either callback returns FALSE to stop the search. */
typedef struct
{
  gboolean (*found) (const gint64 *cells, gpointer user_data);
  gboolean (*proceed) (gpointer user_data); /* every few milliseconds */
  gpointer user_data;
} MsSearchListener;

/* @pool is @board's, and is left as it was. A larger @batch_size starts slower and guesses better.
 */
MsSearchEnd ms_search_run (const MsBoard *board,
                           MsPool *pool,
                           const MsPlan *plan,
                           gint64 most_steps,
                           guint batch_size,
                           MsRandom *random,
                           const MsSearchListener *listener);
