/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/program-test/ms-exam.h"

#include <glib/gi18n.h>

#include "judge/ms-judge.h"

struct _MsExam
{
  MsOrigin parent_instance;

  MsTask *task;
  GAsyncQueue *arrivals; /* each MsAttempt, from the worker */
  GPtrArray *attempts;

  MsJudgement *judgement;
  char *headline; /* while there is no judgement */
  char *compiler_output;
  MsGrade grade;
};

G_DEFINE_FINAL_TYPE (MsExam, ms_exam, MS_TYPE_ORIGIN)

typedef struct
{
  char *program;
  MsWording contest;
  GAsyncQueue *arrivals;
  MsJudgement *judgement;
  char *compiler_output;
} Run;

static void
run_free (gpointer data)
{
  Run *run = data;

  g_free (run->program);
  g_async_queue_unref (run->arrivals);
  g_clear_pointer (&run->judgement, ms_judgement_free);
  g_free (run->compiler_output);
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
                             .contest = run->contest,
                             .on_attempt = send_attempt,
                             .user_data = run->arrivals };

  run->judgement = ms_judge_run (&request, &run->compiler_output, monitor, error);
  return run->judgement != NULL;
}

static void
take_attempts (MsExam *self)
{
  g_autofree char *summary = NULL;
  MsAttempt *attempt;
  guint n_accepted = 0;

  while ((attempt = g_async_queue_try_pop (self->arrivals)) != NULL)
    g_ptr_array_add (self->attempts, attempt);
  if (self->attempts->len == (guint) ms_origin_get_length (MS_ORIGIN (self)))
    return;

  for (guint i = 0; i < self->attempts->len; i++)
    n_accepted += ((MsAttempt *) self->attempts->pdata[i])->result == MS_RESULT_ACCEPTED;
  summary = g_strdup_printf (_ ("Accepted: %u of %u"), n_accepted, self->attempts->len);
  ms_origin_set_summary (MS_ORIGIN (self), summary);
  ms_origin_grow (MS_ORIGIN (self), (int) self->attempts->len);
}

/* A program that hangs at every order takes a while, so its first failure does not wait. */
static void
on_progress (MsExam *self)
{
  guint known = self->attempts->len;
  guint first = 0;

  take_attempts (self);
  while (first < self->attempts->len &&
         ((MsAttempt *) self->attempts->pdata[first])->result == MS_RESULT_ACCEPTED)
    first++;
  if (first >= known && first < self->attempts->len)
    ms_origin_settle (MS_ORIGIN (self), (int) first);
}

static void
on_judged (gpointer owner, gpointer state, const GError *error)
{
  MsExam *self = owner;
  Run *run = state;
  guint index = 0;

  take_attempts (self);
  g_free (self->headline);
  self->headline = NULL;
  self->judgement = g_steal_pointer (&run->judgement);
  self->compiler_output = g_steal_pointer (&run->compiler_output);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->headline = g_strdup (_ ("The test was stopped."));
  else if (error != NULL)
    {
      self->headline = g_strdup (error->message);
      self->grade = MS_GRADE_FAILURE;
    }
  else if (g_ptr_array_find (self->attempts, self->judgement->conclusion.first_failure, &index))
    self->grade = MS_GRADE_FAILURE;
  else
    self->grade = MS_GRADE_PASS;
  ms_origin_settle (MS_ORIGIN (self), self->attempts->len > 0 ? (int) index : -1);
}

static MsItem *
ms_exam_describe (MsOrigin *origin, int index)
{
  const MsAttempt *attempt = MS_EXAM (origin)->attempts->pdata[index];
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
ms_exam_exhibit (MsOrigin *origin, int index, MsExhibit *exhibit)
{
  MsExam *self = MS_EXAM (origin);
  const MsConclusion *conclusion = self->judgement != NULL ? &self->judgement->conclusion : NULL;
  const MsAttempt *attempt = index >= 0 ? self->attempts->pdata[index] : NULL;

  exhibit->headline = g_strdup (conclusion != NULL ? conclusion->headline : self->headline);
  exhibit->grade = self->grade;
  if (attempt == NULL)
    {
      exhibit->text = g_strdup (self->compiler_output);
      return;
    }

  if (conclusion != NULL && attempt == conclusion->first_failure)
    exhibit->note = g_strdup (conclusion->advice);
  else if (self->grade != MS_GRADE_PASS)
    exhibit->note = g_strdup_printf (_ ("At N = %d: %s"), attempt->order, attempt->sentence);

  /* For any other result, the fault is in what a grid would leave out. */
  if (attempt->square != NULL &&
      (attempt->result == MS_RESULT_ACCEPTED || attempt->result == MS_RESULT_WRONG_ANSWER))
    exhibit->square = ms_square_ref (attempt->square);
  else
    exhibit->text = quote_output (attempt);
}

static void
ms_exam_finalize (GObject *object)
{
  MsExam *self = MS_EXAM (object);

  ms_exam_abandon (self);
  g_async_queue_unref (self->arrivals);
  g_ptr_array_unref (self->attempts);
  g_clear_pointer (&self->judgement, ms_judgement_free);
  g_free (self->headline);
  g_free (self->compiler_output);
  G_OBJECT_CLASS (ms_exam_parent_class)->finalize (object);
}

static void
ms_exam_class_init (MsExamClass *klass)
{
  MsOriginClass *origin_class = MS_ORIGIN_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_exam_finalize;
  origin_class->reload_label = N_ ("Run Again");
  origin_class->describe = ms_exam_describe;
  origin_class->exhibit = ms_exam_exhibit;
}

static void
ms_exam_init (MsExam *self)
{
  self->arrivals = g_async_queue_new_full ((GDestroyNotify) ms_attempt_unref);
  self->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) ms_attempt_unref);
  self->grade = MS_GRADE_NONE;
}

MsExam *
ms_exam_new (GFile *program, MsWording contest)
{
  static const MsTaskFuncs funcs = { judge, on_judged, run_free };
  MsExam *self = g_object_new (MS_TYPE_EXAM, NULL);
  Run run = { g_file_get_path (program), contest, g_async_queue_ref (self->arrivals) };

  ms_origin_set_file (MS_ORIGIN (self), &(MsOpenedFile){ program });
  self->headline = g_strdup_printf (_ ("Testing “%s”…"), ms_origin_get_name (MS_ORIGIN (self)));
  ms_task_start (&self->task, _ ("Testing"), &funcs, g_memdup2 (&run, sizeof run), self);
  g_signal_connect_object (self->task, "notify::progress", G_CALLBACK (on_progress), self,
                           G_CONNECT_SWAPPED);
  return self;
}

MsTask *
ms_exam_get_task (MsExam *self)
{
  return self->task;
}

void
ms_exam_abandon (MsExam *self)
{
  ms_task_abandon (&self->task);
}
