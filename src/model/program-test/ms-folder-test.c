/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/program-test/ms-folder-test.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

#include "judge/ms-marks.h"
#include "model/program-test/ms-program-test.h"

struct _MsFolderTest
{
  MsTestList parent_instance;
};

G_DEFINE_FINAL_TYPE (MsFolderTest, ms_folder_test, MS_TYPE_TEST_LIST)

typedef struct
{
  GPtrArray *marks;
  char *left_out;
} Result;

static void
result_free (gpointer data)
{
  Result *self = data;

  g_clear_pointer (&self->marks, g_ptr_array_unref);
  g_free (self->left_out);
  g_free (self);
}

static void
send_mark (MsMark *mark, gpointer arrivals)
{
  g_async_queue_push (arrivals, ms_mark_ref (mark));
}

static gpointer
ms_folder_test_work (MsJudgeRequest *request,
                     GAsyncQueue *arrivals,
                     const MsMonitor *monitor,
                     GError **error)
{
  Result *result = g_new0 (Result, 1);

  result->marks = ms_marks_run (request, &result->left_out, send_mark, arrivals, monitor, error);
  if (result->marks == NULL)
    g_clear_pointer (&result, result_free);
  return result;
}

static gboolean
ms_folder_test_is_accepted (gconstpointer row)
{
  return ((const MsMark *) row)->is_accepted;
}

/* The failure that leads, or else a square that is small enough to take in. */
static const MsAttempt *
ms_folder_test_get_attempt (gconstpointer row)
{
  const MsJudgement *judgement = ((const MsMark *) row)->judgement;

  if (judgement == NULL || judgement->attempts->len == 0)
    return NULL;
  return judgement->conclusion.lead != NULL
             ? judgement->conclusion.lead
             : judgement->attempts->pdata[MIN (2, judgement->attempts->len - 1)];
}

static char *
ms_folder_test_conclude (MsTestList *list, guint *lead)
{
  return ms_marks_summarize (ms_folder_test_get_marks (MS_FOLDER_TEST (list)));
}

static MsItem *
ms_folder_test_describe (MsSquareList *list, int index)
{
  const MsMark *mark = ms_test_list_get_row (MS_TEST_LIST (list), index);
  const MsAttempt *attempt = ms_folder_test_get_attempt (mark);
  const char *unrun = mark->judgement != NULL ? _ ("Does not compile") : _ ("Could not be run");
  g_autofree char *score = ms_mark_format_score (mark);
  g_autofree char *label =
      attempt != NULL ? g_strconcat (score, " · ", attempt->label, NULL) : g_strdup (unrun);

  return ms_item_new_graded (mark->name, label,
                             mark->is_accepted ? MS_GRADE_PASS : MS_GRADE_FAILURE);
}

static void
fill_entry (MsSquareList *list, int index, MsListEntry *entry)
{
  const MsMark *mark = index >= 0 ? ms_test_list_get_row (MS_TEST_LIST (list), index) : NULL;

  ms_test_list_fill_entry (MS_TEST_LIST (list), index, entry);
  if (mark == NULL)
    return;

  g_free (entry->headline);
  entry->grade = mark->is_accepted ? MS_GRADE_PASS : MS_GRADE_FAILURE;
  entry->title = g_strdup (mark->name);
  if (mark->judgement == NULL)
    {
      entry->headline = g_strdup (mark->cause);
      return;
    }
  /* Translators: a program's name, then a sentence on how it did. */
  entry->headline =
      mark->judgement->compiler_output != NULL
          ? g_strdup (mark->judgement->conclusion.headline)
          : g_strdup_printf (_ ("“%s”: %s"), mark->name, mark->judgement->conclusion.headline);
  ms_program_test_explain (mark->judgement, entry);
}

static void
ms_folder_test_get_entry (MsSquareList *list, int index, MsListEntry *entry)
{
  const Result *result = ms_test_list_get_result (MS_TEST_LIST (list));
  g_autofree char *note = NULL;

  fill_entry (list, index, entry);
  if (result == NULL || result->left_out == NULL)
    return;
  note = entry->note;
  entry->note =
      note != NULL ? ms_sentences_join (note, result->left_out) : g_strdup (result->left_out);
}

static void
ms_folder_test_class_init (MsFolderTestClass *klass)
{
  MsSquareListClass *list_class = MS_SQUARE_LIST_CLASS (klass);
  MsTestListClass *test_class = MS_TEST_LIST_CLASS (klass);

  list_class->describe = ms_folder_test_describe;
  list_class->get_entry = ms_folder_test_get_entry;
  test_class->work = ms_folder_test_work;
  test_class->free_row = (GDestroyNotify) ms_mark_unref;
  test_class->free_result = result_free;
  test_class->is_accepted = ms_folder_test_is_accepted;
  test_class->get_attempt = ms_folder_test_get_attempt;
  test_class->conclude = ms_folder_test_conclude;
}

static void
ms_folder_test_init (MsFolderTest *self)
{
}

const GPtrArray *
ms_folder_test_get_marks (MsFolderTest *self)
{
  const Result *result;

  g_return_val_if_fail (MS_IS_FOLDER_TEST (self), NULL);

  result = ms_test_list_get_result (MS_TEST_LIST (self));
  return result != NULL ? result->marks : NULL;
}
