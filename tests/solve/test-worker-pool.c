/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A workers's result is that of its first item that has one, whichever ends first. */

#include "solve/search/ms-worker-pool.h"

#define CHORES 50

/* Chore 3 waits until item 4 has a result, and the later ones until they are called off. */
static gpointer
finish_out_of_order (MsWorkItem *item, int index, gpointer user_data)
{
  int *later_one_ended = user_data;

  if (index < 3)
    return NULL;
  while (index == 3 ? !g_atomic_int_get (later_one_ended)
                    : index > 4 && ms_work_item_may_go_on (item))
    g_thread_yield ();
  if (index == 4)
    g_atomic_int_set (later_one_ended, TRUE);
  return g_memdup2 (&index, sizeof index);
}

static gboolean
go_on (double done, gpointer user_data)
{
  return TRUE;
}

static void
test_first_result_wins (void)
{
  for (int threads = 2; threads <= 5; threads++)
    {
      int later_one_ended = FALSE;
      g_autofree gpointer result = NULL;

      g_assert_true (ms_worker_pool_run (
          &(MsWorkerPool){ CHORES, threads, finish_out_of_order, go_on, &later_one_ended },
          &result));
      g_assert_cmpint (*(int *) result, ==, 3);
    }
}

/* The first item never ends by itself, and every other has a result. */
static gpointer
outlast_the_clock (MsWorkItem *item, int index, gpointer user_data)
{
  while (index == 0 && ms_work_item_may_go_on (item))
    g_thread_yield ();
  return index > 0 ? g_malloc (1) : NULL;
}

static gboolean
stop_after_a_result (double done, gpointer user_data)
{
  return done == 0;
}

static void
test_stopping_drops_a_later_result (void)
{
  gpointer result;

  g_assert_false (ms_worker_pool_run (
      &(MsWorkerPool){ CHORES, 2, outlast_the_clock, stop_after_a_result }, &result));
  g_assert_null (result);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/worker-pool/first-result", test_first_result_wins);
  g_test_add_func ("/worker-pool/stop", test_stopping_drops_a_later_result);
  return g_test_run ();
}
