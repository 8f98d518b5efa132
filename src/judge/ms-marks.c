/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-marks.h"

#include <glib/gi18n.h>

#include "judge/ms-program-folder.h"

#define TICK (G_USEC_PER_SEC / 50)

/* What the workers share. Each writes only its own place in marks, and then posts its number. */
typedef struct
{
  const MsJudgeRequest *request;
  const MsSandbox *sandbox;
  const GPtrArray *names;
  MsMonitor monitor;
  MsMark **marks;
  GAsyncQueue *finished;
} Marking;

static MsMark *
mark_new (const char *name, MsJudgement *judgement, const GError *error)
{
  MsMark *self = g_atomic_rc_box_new0 (MsMark);
  g_autofree char *shown = g_filename_display_name (name);

  self->name = g_strdelimit (ms_process_make_text (shown, strlen (shown)), "\n\t", ' ');
  self->judgement = judgement;
  if (judgement == NULL)
    {
      self->verdict = "not-run";
      self->cause = g_strdup (error->message);
      return self;
    }

  self->verdict = ms_judgement_get_verdict (judgement);
  self->is_accepted = ms_judgement_is_accepted (judgement);
  self->n_passed = judgement->conclusion.n_accepted;
  self->cause = g_strdup (self->is_accepted || *judgement->conclusion.advice != '\0'
                              ? judgement->conclusion.advice
                              : judgement->conclusion.headline);
  return self;
}

static void
mark_one (gpointer number, gpointer data)
{
  Marking *marking = data;
  guint index = GPOINTER_TO_UINT (number) - 1;
  const char *name = marking->names->pdata[index];
  g_autofree char *path = g_build_filename (marking->request->program, name, NULL);
  MsJudgeRequest request = *marking->request;
  g_autoptr (GError) error = NULL;
  MsJudgement *judgement;

  request.program = path;
  request.on_attempt = NULL;
  request.skips_luck = TRUE;
  judgement = ms_judge_run_in (marking->sandbox, &request, &marking->monitor, &error);
  marking->marks[index] = mark_new (name, judgement, error);
  g_async_queue_push (marking->finished, number);
}

/* Moves each mark to @marks once those before it are there. */
static gboolean
gather (Marking *marking,
        GPtrArray *marks,
        MsMarkFunc on_mark,
        gpointer user_data,
        const MsMonitor *monitor,
        GError **error)
{
  guint count = marking->names->len;
  g_autofree gboolean *is_finished = g_new0 (gboolean, count + 1);
  guint n_finished = 0;

  while (marks->len < count)
    {
      guint number = GPOINTER_TO_UINT (g_async_queue_timeout_pop (marking->finished, TICK));

      if (number > 0)
        {
          is_finished[number - 1] = TRUE;
          n_finished++;
        }
      while (is_finished[marks->len])
        {
          MsMark *mark = g_steal_pointer (&marking->marks[marks->len]);

          g_ptr_array_add (marks, mark);
          if (on_mark != NULL)
            on_mark (mark, user_data);
        }
      if (!ms_monitor_report (monitor, (double) n_finished / count, error))
        return FALSE;
    }
  return TRUE;
}

GPtrArray *
ms_marks_run (const MsJudgeRequest *request,
              char **left_out,
              MsMarkFunc on_mark,
              gpointer user_data,
              const MsMonitor *monitor,
              GError **error)
{
  g_autoptr (GPtrArray) marks = g_ptr_array_new_with_free_func ((GDestroyNotify) ms_mark_unref);
  g_autoptr (GCancellable) stop = g_cancellable_new ();
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  g_autoptr (GPtrArray) names = NULL;
  g_autoptr (MsSandbox) sandbox = NULL;
  g_autofree MsMark **places = NULL;
  Marking marking;
  GThreadPool *pool;
  gboolean is_whole;

  g_return_val_if_fail (request != NULL && request->program != NULL, NULL);

  names = ms_program_folder_list (request->program, left_out, monitor, error);
  sandbox = names != NULL ? ms_judge_make_sandbox (request, error) : NULL;
  if (sandbox == NULL)
    return NULL;

  places = g_new0 (MsMark *, names->len);
  marking = (Marking){ request, sandbox, names, { stop }, places, finished };
  pool = g_thread_pool_new (mark_one, &marking, (int) g_get_num_processors (), FALSE, NULL);
  for (guint i = 0; i < names->len; i++)
    g_thread_pool_push (pool, GUINT_TO_POINTER (i + 1), NULL);
  is_whole = gather (&marking, marks, on_mark, user_data, monitor, error);

  g_cancellable_cancel (stop);
  g_thread_pool_free (pool, TRUE, TRUE);
  for (guint i = 0; i < names->len; i++)
    g_clear_pointer (&places[i], ms_mark_unref);
  return is_whole ? g_steal_pointer (&marks) : NULL;
}

char *
ms_mark_format_score (const MsMark *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->judgement != NULL && self->judgement->attempts->len > 0
             ? g_strdup_printf ("%u/%u", self->n_passed, self->judgement->attempts->len)
             : g_strdup ("");
}

guint
ms_marks_count_accepted (const GPtrArray *marks)
{
  guint count = 0;

  g_return_val_if_fail (marks != NULL, 0);

  for (guint i = 0; i < marks->len; i++)
    count += ((MsMark *) marks->pdata[i])->is_accepted;
  return count;
}

char *
ms_marks_summarize (const GPtrArray *marks)
{
  g_return_val_if_fail (marks != NULL, NULL);

  return g_strdup_printf (
      ngettext ("Accepted: %u of %u program.", "Accepted: %u of %u programs.", marks->len),
      ms_marks_count_accepted (marks), marks->len);
}

static void
add_row (GPtrArray *table,
         const char *name,
         const char *verdict,
         const char *passed,
         const char *cause)
{
  g_ptr_array_add (table,
                   g_strdupv ((char **) (const char *[]){ name, verdict, passed, cause, NULL }));
}

GPtrArray *
ms_marks_to_table (const GPtrArray *marks)
{
  GPtrArray *table;

  g_return_val_if_fail (marks != NULL, NULL);

  table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  add_row (table, _ ("Name"), _ ("Verdict"), _ ("Orders passed"), _ ("Cause"));
  for (guint i = 0; i < marks->len; i++)
    {
      const MsMark *mark = marks->pdata[i];
      /* Not "18/20", which a spreadsheet may take for a date. */
      g_autofree char *passed = g_strdup_printf ("%u", mark->n_passed);

      add_row (table, mark->name, mark->verdict, passed, mark->cause);
    }
  return table;
}

MsMark *
ms_mark_ref (MsMark *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
mark_clear (gpointer data)
{
  MsMark *self = data;

  g_free (self->name);
  g_free (self->cause);
  g_clear_pointer (&self->judgement, ms_judgement_free);
}

void
ms_mark_unref (MsMark *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, mark_clear);
}
