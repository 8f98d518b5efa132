/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Does numbered chores on several threads, with the result that one thread would get by doing them
 * in order: that of the first chore that has one. */

typedef struct _MsChore MsChore;

/* Returns a result that g_free() frees, or NULL to let the next chore decide. */
typedef gpointer (*MsChoreFunc) (MsChore *chore, int index, gpointer user_data);

typedef struct
{
  int n_chores;
  int n_threads;
  MsChoreFunc work; /* on any thread */
  /* On the calling thread, with the share of chores that are done. FALSE stops them all. */
  gboolean (*proceed) (double done, gpointer user_data);
  gpointer user_data;
} MsCrew;

/* FALSE if it was stopped. Otherwise @result is NULL only if every chore ran to its end. */
gboolean ms_crew_run (const MsCrew *self, gpointer *result);

/* FALSE once the chore is pointless: the crew is stopped, or an earlier one has a result. */
gboolean ms_chore_may_go_on (MsChore *self);
