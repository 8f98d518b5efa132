/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/search/ms-plan.h"

/* A place in the tree of a plan's choices, and exact search from there: depth first, so that it
 * meets every completion below once. The depth of a place is the number of stages that are done. */
typedef struct _MsSearch MsSearch;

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
  gboolean (*proceed) (gpointer user_data); /* every millisecond or so */
  gpointer user_data;
} MsSearchListener;

MsSearch *ms_search_new (const MsPlan *plan);
void ms_search_free (MsSearch *self);

/* Makes it take each node at @depth for a completion, with the cells of the later moves blank. */
void ms_search_end_at (MsSearch *self, int depth);

/* Readies the stage at @depth, whose earlier stages are chosen. The first also returns the slots
 * that it may choose, or NULL if there are none. */
const guint64 *ms_search_list_choices (MsSearch *self, int depth);
void ms_search_open (MsSearch *self, int depth);

/* Makes the moves of a stage that is ready. FALSE if two of them want one number, or break a bound.
 */
gboolean ms_search_choose (MsSearch *self, int depth, int slot);

/* For each move: its value or, in a stage that was just readied, its offset. */
const MsValue *ms_search_get_values (const MsSearch *self);

/* The slots that are unused at @depth, and the ordered pairs of them that add up to @sum. */
const guint64 *ms_search_get_unused (const MsSearch *self, int depth);
int ms_search_count_pairs (MsSearch *self, int depth, MsValue sum);

/* Searches all that lies below @depth, and takes the steps that it makes from @steps_left. */
MsSearchEnd
ms_search_run (MsSearch *self, int depth, gint64 *steps_left, const MsSearchListener *listener);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsSearch, ms_search_free)
