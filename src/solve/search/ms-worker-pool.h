/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Does numbered chores on several threads, with the result that one thread would get by doing them
 * in order: that of the first item that has one. */

typedef struct _MsWorkItem MsWorkItem;

/* Returns a result that g_free() frees, or NULL to let the next item decide. */
typedef gpointer (*MsWorkItemFunc) (MsWorkItem *item, int index, gpointer user_data);

typedef struct
{
  int n_chores;
  int n_threads;
  MsWorkItemFunc work; /* on any thread */
  /* On the calling thread, with the share of chores that are done. FALSE stops them all. */
  gboolean (*proceed) (double done, gpointer user_data);
  gpointer user_data;
} MsWorkerPool;

/* FALSE if it was stopped. Otherwise @result is NULL only if every item ran to its end. */
gboolean ms_worker_pool_run (const MsWorkerPool *self, gpointer *result);

/* FALSE once the item is pointless: the workers is stopped, or an earlier one has a result. */
gboolean ms_work_item_may_go_on (MsWorkItem *self);
