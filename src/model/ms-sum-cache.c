/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-sum-cache.h"

#include "model/ms-task.h"

/* A screenful of such lines takes about a millisecond. */
#define LONGEST_IMMEDIATE_LINE 2001
#define MOST_KEPT_SUMS 4096

typedef struct
{
  MsLine line;
  MsLineSum sum;
} Entry;

typedef struct
{
  MsSquare *square;
  GArray *entries;
} Errand;

struct _MsSumCache
{
  MsSquare *square;
  GHashTable *sums;
  Errand *wanted;
  guint idle_id;
  MsTask *task;
  void (*arrived) (gpointer user_data);
  gpointer user_data;
};

static gpointer
get_key (MsLine line)
{
  return GINT_TO_POINTER (line.index * 4 + line.kind);
}

static void
keep (MsSumCache *self, MsLine line, MsLineSum sum)
{
  g_hash_table_insert (self->sums, get_key (line), g_memdup2 (&sum, sizeof sum));
}

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  ms_square_unref (errand->square);
  g_array_unref (errand->entries);
  g_free (errand);
}

static gboolean
add_up_errand (gpointer state, const MsMonitor *monitor, GError **error)
{
  Errand *errand = state;

  for (guint i = 0; i < errand->entries->len; i++)
    {
      Entry *entry = &g_array_index (errand->entries, Entry, i);

      if (!ms_monitor_report (monitor, (double) i / errand->entries->len, error))
        return FALSE;
      entry->sum = ms_line_sum (entry->line, errand->square);
    }
  return TRUE;
}

static void
on_errand_done (gpointer owner, gpointer state, const GError *error)
{
  MsSumCache *self = owner;
  Errand *errand = state;

  if (g_hash_table_size (self->sums) > MOST_KEPT_SUMS)
    g_hash_table_remove_all (self->sums);

  for (guint i = 0; i < errand->entries->len; i++)
    keep (self, g_array_index (errand->entries, Entry, i).line,
          g_array_index (errand->entries, Entry, i).sum);
  self->arrived (self->user_data);
}

static void
start_errand (gpointer user_data)
{
  static const MsTaskFuncs funcs = { add_up_errand, on_errand_done, errand_free };
  MsSumCache *self = user_data;

  self->idle_id = 0;
  ms_task_start (&self->task, NULL, &funcs, g_steal_pointer (&self->wanted), self);
}

/* Nothing queues up behind a running errand: whatever is still in view then is asked for again. */
static void
request (MsSumCache *self, MsLine line)
{
  Entry entry = { .line = line };

  if (self->task != NULL)
    return;

  if (self->wanted == NULL)
    {
      self->wanted = g_new (Errand, 1);
      self->wanted->square = ms_square_ref (self->square);
      self->wanted->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
      /* Once the whole frame has asked. */
      self->idle_id = g_timeout_add_once (0, start_errand, self);
    }
  g_array_append_val (self->wanted->entries, entry);
}

MsSumCache *
ms_sum_cache_new (MsSquare *square, void (*arrived) (gpointer user_data), gpointer user_data)
{
  g_return_val_if_fail (square != NULL && arrived != NULL, NULL);

  MsSumCache *self = g_new0 (MsSumCache, 1);

  self->square = ms_square_ref (square);
  self->sums = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->arrived = arrived;
  self->user_data = user_data;
  return self;
}

void
ms_sum_cache_free (MsSumCache *self)
{
  ms_task_abandon (&self->task);
  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_pointer (&self->wanted, errand_free);
  g_hash_table_unref (self->sums);
  ms_square_unref (self->square);
  g_free (self);
}

gboolean
ms_sum_cache_lookup (MsSumCache *self, MsLine line, MsLineSum *sum)
{
  g_return_val_if_fail (self != NULL && sum != NULL, FALSE);

  const MsLineSum *kept = g_hash_table_lookup (self->sums, get_key (line));

  if (kept != NULL)
    *sum = *kept;
  else if (ms_square_get_order (self->square) <= LONGEST_IMMEDIATE_LINE)
    {
      *sum = ms_line_sum (line, self->square);
      keep (self, line, *sum);
    }
  else
    {
      request (self, line);
      return FALSE;
    }
  return TRUE;
}
