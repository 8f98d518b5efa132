/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/program-test/ms-test-list.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

typedef struct
{
  MsTask *task;
  GAsyncQueue *arrivals;
  GPtrArray *rows;
  guint n_accepted;
  int first_failure; /* or -1 */

  gpointer result;
  char *headline;
  char *refusal; /* why there is no result, if that needs more than the headline */
  MsGrade grade;
} MsTestListPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MsTestList, ms_test_list, MS_TYPE_SQUARE_LIST)

typedef struct
{
  const MsTestListClass *klass;
  char *path;
  MsJudgeRequest request;
  GAsyncQueue *arrivals;
  gpointer result;
} Work;

static void
work_free (gpointer data)
{
  Work *work = data;

  g_free (work->path);
  g_async_queue_unref (work->arrivals);
  g_clear_pointer (&work->result, work->klass->free_result);
  g_free (work);
}

static gboolean
do_work (gpointer state, const MsMonitor *monitor, GError **error)
{
  Work *work = state;

  work->request.program = work->path;
  work->result = work->klass->work (&work->request, work->arrivals, monitor, error);
  return work->result != NULL;
}

static void
take_rows (MsTestList *self)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);
  g_autofree char *summary = NULL;
  gpointer row;

  while ((row = g_async_queue_try_pop (priv->arrivals)) != NULL)
    {
      if (MS_TEST_LIST_GET_CLASS (self)->is_accepted (row))
        priv->n_accepted++;
      else if (priv->first_failure < 0)
        priv->first_failure = (int) priv->rows->len;
      g_ptr_array_add (priv->rows, row);
    }
  if (priv->rows->len == (guint) ms_square_list_get_length (MS_SQUARE_LIST (self)))
    return;

  summary = g_strdup_printf (_ ("Accepted: %u of %u"), priv->n_accepted, priv->rows->len);
  ms_square_list_set_summary (MS_SQUARE_LIST (self), summary);
  ms_square_list_grow (MS_SQUARE_LIST (self), (int) priv->rows->len);
}

/* A program that hangs at every order takes a while, so the first failure does not wait. */
static void
on_progress (MsTestList *self)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);
  gboolean had_failure = priv->first_failure >= 0;

  take_rows (self);
  if (!had_failure && priv->first_failure >= 0)
    ms_square_list_settle (MS_SQUARE_LIST (self), priv->first_failure);
}

static void
on_done (gpointer owner, gpointer state, const GError *error)
{
  MsTestList *self = owner;
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);
  gboolean is_stopped = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  guint lead;

  take_rows (self);
  lead = MAX (priv->first_failure, 0);
  priv->result = g_steal_pointer (&((Work *) state)->result);
  g_free (priv->headline);

  if (g_error_matches (error, MS_SANDBOX_ERROR, MS_SANDBOX_ERROR_UNAVAILABLE))
    {
      priv->headline = g_strdup (_ ("Nothing was run, because it could not be confined."));
      priv->refusal =
          ms_sentences_join (error->message, _ ("Unconfined, a program can do whatever you can."));
    }
  else if (error != NULL)
    priv->headline = g_strdup (is_stopped ? _ ("The test was stopped.") : error->message);
  else
    priv->headline = MS_TEST_LIST_GET_CLASS (self)->conclude (self, &lead);

  if (!is_stopped)
    priv->grade = error == NULL && priv->rows->len > 0 && priv->first_failure < 0
                      ? MS_GRADE_PASS
                      : MS_GRADE_FAILURE;
  ms_square_list_settle (MS_SQUARE_LIST (self), priv->rows->len > 0 ? (int) lead : -1);
}

static void
ms_test_list_finalize (GObject *object)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (MS_TEST_LIST (object));

  ms_task_abandon (&priv->task);
  g_clear_pointer (&priv->arrivals, g_async_queue_unref);
  g_clear_pointer (&priv->rows, g_ptr_array_unref);
  g_clear_pointer (&priv->result, MS_TEST_LIST_GET_CLASS (object)->free_result);
  g_free (priv->headline);
  g_free (priv->refusal);
  G_OBJECT_CLASS (ms_test_list_parent_class)->finalize (object);
}

static void
ms_test_list_class_init (MsTestListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_test_list_finalize;
  MS_SQUARE_LIST_CLASS (klass)->reload_label = N_ ("Run Again");
}

static void
ms_test_list_init (MsTestList *self)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);

  priv->first_failure = -1;
  priv->grade = MS_GRADE_NONE;
}

void
ms_test_list_start (MsTestList *self,
                    GFile *file,
                    const MsExpectation *expected,
                    gboolean is_unconfined)
{
  static const MsTaskFuncs funcs = { do_work, on_done, work_free };
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);
  const MsTestListClass *klass;
  Work work;

  g_return_if_fail (MS_IS_TEST_LIST (self) && priv->rows == NULL);
  g_return_if_fail (G_IS_FILE (file) && expected != NULL);

  klass = MS_TEST_LIST_GET_CLASS (self);
  priv->arrivals = g_async_queue_new_full (klass->free_row);
  priv->rows = g_ptr_array_new_with_free_func (klass->free_row);
  ms_square_list_set_file (MS_SQUARE_LIST (self), &(MsOpenedFile){ file });
  priv->headline =
      g_strdup_printf (_ ("Testing “%s”…"), ms_square_list_get_name (MS_SQUARE_LIST (self)));

  work = (Work){ klass,
                 g_file_get_path (file),
                 { .expected = *expected, .is_unconfined = is_unconfined },
                 g_async_queue_ref (priv->arrivals) };
  ms_task_start (&priv->task, _ ("Testing"), &funcs, g_memdup2 (&work, sizeof work), self);
  g_signal_connect_object (priv->task, "notify::progress", G_CALLBACK (on_progress), self,
                           G_CONNECT_SWAPPED);
}

MsTask *
ms_test_list_get_task (MsTestList *self)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);

  g_return_val_if_fail (MS_IS_TEST_LIST (self), NULL);

  return priv->task;
}

void
ms_test_list_abandon (MsTestList *self)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);

  g_return_if_fail (MS_IS_TEST_LIST (self));

  ms_task_abandon (&priv->task);
}

gboolean
ms_test_list_lacks_confinement (MsTestList *self)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);

  g_return_val_if_fail (MS_IS_TEST_LIST (self), FALSE);

  return priv->refusal != NULL;
}

static const MsAttempt *
get_attempt (MsTestList *self, int index)
{
  return index >= 0
             ? MS_TEST_LIST_GET_CLASS (self)->get_attempt (ms_test_list_get_row (self, index))
             : NULL;
}

gboolean
ms_test_list_follows_rules (MsTestList *self, int index)
{
  const MsAttempt *attempt;

  g_return_val_if_fail (MS_IS_TEST_LIST (self), FALSE);

  attempt = get_attempt (self, index);
  return attempt != NULL && attempt->answer.comparison.method != NULL &&
         !attempt->answer.is_rule_withdrawn;
}

gconstpointer
ms_test_list_get_row (MsTestList *self, int index)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);

  g_return_val_if_fail (MS_IS_TEST_LIST (self) && (guint) index < priv->rows->len, NULL);

  return priv->rows->pdata[index];
}

gconstpointer
ms_test_list_get_result (MsTestList *self)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);

  g_return_val_if_fail (MS_IS_TEST_LIST (self), NULL);

  return priv->result;
}

static char *
quote_output (const MsAttempt *attempt)
{
  if (*attempt->errors == '\0')
    return g_strdup (attempt->output);
  return g_strchug (
      g_strjoin ("\n", attempt->output, _ ("Standard error:"), attempt->errors, NULL));
}

void
ms_test_list_fill_entry (MsTestList *self, int index, MsListEntry *entry)
{
  MsTestListPrivate *priv = ms_test_list_get_instance_private (self);
  const MsAttempt *attempt;

  g_return_if_fail (MS_IS_TEST_LIST (self) && entry != NULL);

  attempt = get_attempt (self, index);
  entry->headline = g_strdup (priv->headline);
  entry->note = g_strdup (priv->refusal);
  entry->grade = priv->grade;
  /* For any other result, the fault is in what a grid would leave out. */
  if (attempt != NULL && attempt->answer.square != NULL && attempt->result != MS_RESULT_FORMAT)
    entry->square = ms_square_ref (attempt->answer.square);
  else if (attempt != NULL)
    entry->text = quote_output (attempt);
}
