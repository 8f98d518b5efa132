/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/program-test/ms-program-test.h"

#include <glib/gi18n.h>

#include "judge/ms-judge.h"

struct _MsProgramTest
{
  MsSquareList parent_instance;

  MsTask *task;
  GAsyncQueue *arrivals; /* each MsAttempt, from the worker */
  GPtrArray *attempts;

  MsJudgement *judgement;
  char *headline; /* while there is no judgement */
  MsGrade grade;
};

G_DEFINE_FINAL_TYPE (MsProgramTest, ms_program_test, MS_TYPE_SQUARE_LIST)

typedef struct
{
  char *program;
  MsWording contest;
  GAsyncQueue *arrivals;
  MsJudgement *judgement;
} Run;

static void
run_free (gpointer data)
{
  Run *run = data;

  g_free (run->program);
  g_async_queue_unref (run->arrivals);
  g_clear_pointer (&run->judgement, ms_judgement_free);
  g_free (run);
}

static void
send_attempt (MsAttempt *attempt, gpointer arrivals)
{
  g_async_queue_push (arrivals, ms_attempt_ref (attempt));
}

static gboolean
judge (gpointer state, const MsMonitor *monitor, GError **error)
{
  Run *run = state;
  MsJudgeRequest request = { .program = run->program,
                             .expected = { run->contest },
                             .on_attempt = send_attempt,
                             .user_data = run->arrivals };

  run->judgement = ms_judge_run (&request, monitor, error);
  return run->judgement != NULL;
}

static void
take_attempts (MsProgramTest *self)
{
  g_autofree char *summary = NULL;
  MsAttempt *attempt;
  guint n_accepted = 0;

  while ((attempt = g_async_queue_try_pop (self->arrivals)) != NULL)
    g_ptr_array_add (self->attempts, attempt);
  if (self->attempts->len == (guint) ms_square_list_get_length (MS_SQUARE_LIST (self)))
    return;

  for (guint i = 0; i < self->attempts->len; i++)
    n_accepted += ((MsAttempt *) self->attempts->pdata[i])->result == MS_RESULT_ACCEPTED;
  summary = g_strdup_printf (_ ("Accepted: %u of %u"), n_accepted, self->attempts->len);
  ms_square_list_set_summary (MS_SQUARE_LIST (self), summary);
  ms_square_list_grow (MS_SQUARE_LIST (self), (int) self->attempts->len);
}

/* A program that hangs at every order takes a while, so its first failure does not wait. */
static void
on_progress (MsProgramTest *self)
{
  guint known = self->attempts->len;
  guint first = 0;

  take_attempts (self);
  while (first < self->attempts->len &&
         ((MsAttempt *) self->attempts->pdata[first])->result == MS_RESULT_ACCEPTED)
    first++;
  if (first >= known && first < self->attempts->len)
    ms_square_list_settle (MS_SQUARE_LIST (self), (int) first);
}

static void
on_judged (gpointer owner, gpointer state, const GError *error)
{
  MsProgramTest *self = owner;
  Run *run = state;
  guint index = 0;

  take_attempts (self);
  g_free (self->headline);
  self->headline = NULL;
  self->judgement = g_steal_pointer (&run->judgement);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->headline = g_strdup (_ ("The test was stopped."));
  else if (error != NULL)
    {
      self->headline = g_strdup (error->message);
      self->grade = MS_GRADE_FAILURE;
    }
  else
    {
      g_ptr_array_find (self->attempts, self->judgement->conclusion.lead, &index);
      self->grade = ms_judgement_is_accepted (self->judgement) ? MS_GRADE_PASS : MS_GRADE_FAILURE;
    }
  ms_square_list_settle (MS_SQUARE_LIST (self), self->attempts->len > 0 ? (int) index : -1);
}

static MsItem *
ms_program_test_describe (MsSquareList *list, int index)
{
  const MsAttempt *attempt = MS_PROGRAM_TEST (list)->attempts->pdata[index];
  g_autofree char *name = g_strdup_printf ("N = %d", attempt->order);

  return ms_item_new_graded (name, attempt->label,
                             attempt->result == MS_RESULT_ACCEPTED ? MS_GRADE_PASS
                                                                   : MS_GRADE_FAILURE);
}

static char *
quote_output (const MsAttempt *attempt)
{
  if (*attempt->errors == '\0')
    return g_strdup (attempt->output);
  return g_strchug (
      g_strjoin ("\n", attempt->output, _ ("Standard error:"), attempt->errors, NULL));
}

static void
ms_program_test_get_entry (MsSquareList *list, int index, MsListEntry *entry)
{
  MsProgramTest *self = MS_PROGRAM_TEST (list);
  const MsConclusion *conclusion = self->judgement != NULL ? &self->judgement->conclusion : NULL;
  const MsAttempt *attempt = index >= 0 ? self->attempts->pdata[index] : NULL;

  entry->headline = g_strdup (conclusion != NULL ? conclusion->headline : self->headline);
  entry->grade = self->grade;
  if (attempt == NULL)
    {
      entry->text = conclusion != NULL ? g_strdup (self->judgement->compiler_output) : NULL;
      return;
    }

  if (conclusion != NULL && attempt == conclusion->lead)
    entry->note = g_strdup (conclusion->advice);
  else if (self->grade != MS_GRADE_PASS)
    entry->note = g_strdup_printf (_ ("At N = %d: %s"), attempt->order, attempt->sentence);

  /* For any other result, the fault is in what a grid would leave out. */
  if (attempt->answer.square != NULL &&
      (attempt->result == MS_RESULT_ACCEPTED || attempt->result == MS_RESULT_WRONG_ANSWER))
    entry->square = ms_square_ref (attempt->answer.square);
  else
    entry->text = quote_output (attempt);
}

static void
ms_program_test_finalize (GObject *object)
{
  MsProgramTest *self = MS_PROGRAM_TEST (object);

  ms_program_test_abandon (self);
  g_async_queue_unref (self->arrivals);
  g_ptr_array_unref (self->attempts);
  g_clear_pointer (&self->judgement, ms_judgement_free);
  g_free (self->headline);
  G_OBJECT_CLASS (ms_program_test_parent_class)->finalize (object);
}

static void
ms_program_test_class_init (MsProgramTestClass *klass)
{
  MsSquareListClass *list_class = MS_SQUARE_LIST_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_program_test_finalize;
  list_class->reload_label = N_ ("Run Again");
  list_class->describe = ms_program_test_describe;
  list_class->get_entry = ms_program_test_get_entry;
}

static void
ms_program_test_init (MsProgramTest *self)
{
  self->arrivals = g_async_queue_new_full ((GDestroyNotify) ms_attempt_unref);
  self->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) ms_attempt_unref);
  self->grade = MS_GRADE_NONE;
}

MsProgramTest *
ms_program_test_new (GFile *program, MsWording contest)
{
  static const MsTaskFuncs funcs = { judge, on_judged, run_free };
  MsProgramTest *self = g_object_new (MS_TYPE_PROGRAM_TEST, NULL);
  Run run = { g_file_get_path (program), contest, g_async_queue_ref (self->arrivals) };

  ms_square_list_set_file (MS_SQUARE_LIST (self), &(MsOpenedFile){ program });
  self->headline =
      g_strdup_printf (_ ("Testing “%s”…"), ms_square_list_get_name (MS_SQUARE_LIST (self)));
  ms_task_start (&self->task, _ ("Testing"), &funcs, g_memdup2 (&run, sizeof run), self);
  g_signal_connect_object (self->task, "notify::progress", G_CALLBACK (on_progress), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MsTask *
ms_program_test_get_task (MsProgramTest *self)
{
  return self->task;
}

void
ms_program_test_abandon (MsProgramTest *self)
{
  ms_task_abandon (&self->task);
}
