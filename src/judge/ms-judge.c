/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-judge.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-runtime.h"
#include "judge/ms-contest.h"
#include "judge/ms-program.h"

const char *
ms_judge_get_obstacle (void)
{
  if (!ms_runtime_is_in_flatpak ())
    return NULL;
  return _ ("Programs cannot be tested inside Flatpak, which keeps this application away from "
            "your compilers and libraries. Run the program yourself, and check its output.");
}

static MsJudgement *
run_orders (const MsJudgeRequest *request,
            const MsEntrant *entrant,
            const MsMonitor *monitor,
            GError **error)
{
  g_autoptr (GArray) usual = ms_contest_get_orders (request->contest);
  const GArray *orders = request->orders != NULL ? request->orders : usual;
  g_autoptr (MsJudgement) self = g_new0 (MsJudgement, 1);

  self->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) ms_attempt_unref);
  for (guint i = 0; i < orders->len; i++)
    {
      MsAttempt *attempt = ms_attempt_run (entrant, g_array_index (orders, int, i), monitor,
                                           (double) i / orders->len, error);

      if (attempt == NULL)
        {
          ms_program_explain_failure (request->program, error);
          return NULL;
        }
      g_ptr_array_add (self->attempts, attempt);
      if (request->on_attempt != NULL)
        request->on_attempt (attempt, request->user_data);
      if (!ms_monitor_report (monitor, (i + 1.0) / orders->len, error))
        return NULL;
    }

  ms_conclusion_init (&self->conclusion, self->attempts);
  return g_steal_pointer (&self);
}

MsJudgement *
ms_judge_run (const MsJudgeRequest *request,
              char **compiler_output,
              const MsMonitor *monitor,
              GError **error)
{
  const char *obstacle = ms_judge_get_obstacle ();
  g_autoptr (MsScratch) scratch = NULL;
  g_autofree char *unwanted = NULL;
  g_auto (GStrv) argv = NULL;
  gint64 time_limit = request->time_limit > 0 ? request->time_limit
                                              : (gint64) MS_JUDGE_DEFAULT_SECONDS * G_USEC_PER_SEC;

  if (obstacle != NULL)
    {
      ms_error_invalid (error, "%s", obstacle);
      return NULL;
    }

  scratch = ms_scratch_new (NULL, error);
  if (scratch == NULL)
    return NULL;
  argv = ms_program_prepare (request->program, request->arguments, scratch,
                             compiler_output != NULL ? compiler_output : &unwanted, monitor, error);
  if (argv == NULL)
    return NULL;
  return run_orders (request, &(MsEntrant){ argv, scratch, request->contest, time_limit }, monitor,
                     error);
}

void
ms_judgement_free (MsJudgement *self)
{
  ms_conclusion_clear (&self->conclusion);
  g_ptr_array_unref (self->attempts);
  g_free (self);
}
