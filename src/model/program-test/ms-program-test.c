/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/program-test/ms-program-test.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

struct _MsProgramTest
{
  MsTestList parent_instance;
};

G_DEFINE_FINAL_TYPE (MsProgramTest, ms_program_test, MS_TYPE_TEST_LIST)

static void
send_attempt (MsAttempt *attempt, gpointer arrivals)
{
  g_async_queue_push (arrivals, ms_attempt_ref (attempt));
}

static gpointer
ms_program_test_work (MsJudgeRequest *request,
                      GAsyncQueue *arrivals,
                      const MsMonitor *monitor,
                      GError **error)
{
  request->on_attempt = send_attempt;
  request->user_data = arrivals;
  return ms_judge_run (request, monitor, error);
}

static gboolean
ms_program_test_is_accepted (gconstpointer row)
{
  return ((const MsAttempt *) row)->result == MS_RESULT_ACCEPTED;
}

static const MsAttempt *
ms_program_test_get_attempt (gconstpointer row)
{
  return row;
}

static char *
ms_program_test_conclude (MsTestList *list, guint *lead)
{
  const MsJudgement *judgement = ms_test_list_get_result (list);

  g_ptr_array_find (judgement->attempts, judgement->conclusion.lead, lead);
  return g_strdup (judgement->conclusion.headline);
}

static MsItem *
ms_program_test_describe (MsSquareList *list, int index)
{
  const MsAttempt *attempt = ms_test_list_get_row (MS_TEST_LIST (list), index);
  g_autofree char *name = g_strdup_printf ("N = %d", attempt->order);

  return ms_item_new_graded (name, attempt->label,
                             ms_program_test_is_accepted (attempt) ? MS_GRADE_PASS
                                                                   : MS_GRADE_FAILURE);
}

static void
ms_program_test_get_entry (MsSquareList *list, int index, MsListEntry *entry)
{
  const MsJudgement *judgement = ms_test_list_get_result (MS_TEST_LIST (list));
  const MsAttempt *attempt = index >= 0 ? ms_test_list_get_row (MS_TEST_LIST (list), index) : NULL;

  ms_test_list_fill_entry (MS_TEST_LIST (list), index, entry);
  if (judgement != NULL && (attempt == judgement->conclusion.lead || entry->grade == MS_GRADE_PASS))
    ms_program_test_explain (judgement, entry);
  else if (attempt != NULL)
    entry->note =
        g_strdup_printf (_ ("With N = %d as input: %s"), attempt->order, attempt->sentence);
}

static void
ms_program_test_class_init (MsProgramTestClass *klass)
{
  MsSquareListClass *list_class = MS_SQUARE_LIST_CLASS (klass);
  MsTestListClass *test_class = MS_TEST_LIST_CLASS (klass);

  list_class->describe = ms_program_test_describe;
  list_class->get_entry = ms_program_test_get_entry;
  test_class->work = ms_program_test_work;
  test_class->free_row = (GDestroyNotify) ms_attempt_unref;
  test_class->free_result = (GDestroyNotify) ms_judgement_free;
  test_class->is_accepted = ms_program_test_is_accepted;
  test_class->get_attempt = ms_program_test_get_attempt;
  test_class->conclude = ms_program_test_conclude;
}

static void
ms_program_test_init (MsProgramTest *self)
{
}

static char *
name_other_judge (const MsConclusion *conclusion)
{
  g_autofree char *name = NULL;

  if (!conclusion->suits_any)
    return NULL;
  name = ms_expectation_get_name (
      &(MsExpectation){ .accepts_any = conclusion->suited_orientation < 0,
                        .orientation = MAX (conclusion->suited_orientation, 0) });
  return g_strdup_printf (_ ("It would be accepted with “%s” chosen under Expect."), name);
}

/* Puts the lines at fault above what the program or the compiler wrote. */
static void
quote_lines (const GPtrArray *lines, MsListEntry *entry)
{
  g_autofree char *written = entry->text;
  GString *text = g_string_new (_ ("In its source:"));

  for (guint i = 0; i < lines->len; i++)
    {
      const MsSourceLine *line = lines->pdata[i];

      g_string_append_printf (text, "\n%4d | %s", line->line, line->text);
    }
  g_string_append_printf (text, "\n\n%s", written);
  entry->text = g_string_free (text, FALSE);
}

void
ms_program_test_explain (const MsJudgement *judgement, MsListEntry *entry)
{
  g_autofree char *other = NULL;

  g_return_if_fail (judgement != NULL && entry != NULL && entry->note == NULL);

  other = name_other_judge (&judgement->conclusion);
  entry->note = ms_judgement_is_accepted (judgement) && judgement->source_lines->len == 0
                    ? g_strdup (ms_judgement_explain_answer_place (judgement))
                    : ms_sentences_join (judgement->conclusion.advice, other);
  if (judgement->compiler_output != NULL)
    entry->text = g_strdup (judgement->compiler_output);
  else if (entry->text != NULL && judgement->source_lines->len > 0)
    quote_lines (judgement->source_lines, entry);
}
