/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-judge.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-runtime.h"
#include "core/ms-sentences.h"
#include "judge/ms-compiler-messages.h"
#include "judge/ms-hidden-file.h"

const char *
ms_judge_get_obstacle (void)
{
  if (!ms_runtime_is_in_flatpak ())
    return NULL;
  return _ ("Programs cannot be tested inside Flatpak, which keeps this application away from "
            "your compilers and libraries. Run the program yourself, and check its output.");
}

MsSandbox *
ms_judge_make_sandbox (const MsJudgeRequest *request, GError **error)
{
  const char *obstacle = ms_judge_get_obstacle ();

  g_return_val_if_fail (request != NULL, NULL);

  if (obstacle == NULL)
    return ms_sandbox_new (!request->is_unconfined, error);
  ms_error_invalid (error, "%s", obstacle);
  return NULL;
}

static void
conclude_unbuilt (MsJudgement *self, const char *path, MsProgram *program)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *hidden = ms_hidden_file_explain (program, ms_program_get_messages (program));
  const GPtrArray *lines = self->source_lines;

  self->compiler_output = g_strdup (ms_program_get_messages (program));
  ms_compiler_messages_find_error (self->compiler_output, ms_program_get_source (program),
                                   self->source_lines);
  self->conclusion = (MsConclusion){
    .headline = g_strdup_printf (_ ("“%s” does not compile."), name),
    .advice = lines->len > 0
                  ? ms_sentences_join (((MsSourceLine *) lines->pdata[0])->message, hidden)
                  : g_strdup (hidden != NULL ? hidden : ""),
    .suited_orientation = -1,
  };
}

/* Hands out the attempts from @count on. One that names a rule must wait for the others' say. */
static void
hand_out (const MsJudgement *self, const MsJudgeRequest *request, guint *count)
{
  gboolean is_settled = self->conclusion.headline != NULL;

  for (; request->on_attempt != NULL && *count < self->attempts->len; (*count)++)
    {
      MsAttempt *attempt = self->attempts->pdata[*count];

      if (attempt->answer.comparison.has_rule && !is_settled)
        return;
      request->on_attempt (attempt, request->user_data);
    }
}

static gboolean
run_orders (MsJudgement *self, const MsJudgeRequest *request, MsProgram *program, GError **error)
{
  g_autoptr (GArray) usual = ms_contest_get_orders (request->expected.contest);
  const GArray *orders = request->orders != NULL ? request->orders : usual;
  g_auto (MsInvestigation) investigation = { self->source_lines };
  gboolean is_accepted = TRUE;
  guint n_handed_out = 0;

  for (guint i = 0; i < orders->len; i++)
    {
      int order = g_array_index (orders, int, i);
      g_auto (MsRun) run = { 0 };
      MsAttempt *attempt;

      if (!ms_program_run (program, order, &run, error))
        return FALSE;
      attempt = ms_attempt_new (&run, order, &request->expected);
      is_accepted &= attempt->result == MS_RESULT_ACCEPTED;
      g_ptr_array_add (self->attempts, attempt);
      hand_out (self, request, &n_handed_out);
      if (!ms_program_set_progress (program, (i + 1.0) / (orders->len + 1), error))
        return FALSE;
    }

  if (!ms_investigation_run (&investigation, program, self->attempts, &request->expected, error))
    return FALSE;
  if (is_accepted && !request->skips_luck &&
      !ms_investigation_check_luck (&investigation, program, self->attempts, &request->expected,
                                    error))
    return FALSE;
  ms_conclusion_init (&self->conclusion, self->attempts, &investigation, request->expected.contest);
  hand_out (self, request, &n_handed_out);
  return ms_program_set_progress (program, 1, error);
}

MsJudgement *
ms_judge_run_in (const MsSandbox *sandbox,
                 const MsJudgeRequest *request,
                 const MsMonitor *monitor,
                 GError **error)
{
  g_autoptr (MsJudgement) self = NULL;
  g_autoptr (MsProgram) program = NULL;
  gboolean is_built;

  g_return_val_if_fail (sandbox != NULL && request != NULL && request->program != NULL, NULL);
  g_return_val_if_fail (request->orders == NULL || request->orders->len > 0, NULL);

  program = ms_program_new (request->program, request->arguments,
                            ms_contest_get (request->expected.contest), request->time_limit,
                            sandbox, monitor, error);
  if (program == NULL || !ms_program_build (program, &is_built, error))
    return NULL;

  self = g_new0 (MsJudgement, 1);
  self->attempts = g_ptr_array_new_with_free_func ((GDestroyNotify) ms_attempt_unref);
  self->contest = ms_contest_get (request->expected.contest);
  self->source_lines = ms_source_lines_new ();
  if (!is_built)
    conclude_unbuilt (self, request->program, program);
  else if (!run_orders (self, request, program, error))
    return NULL;
  return g_steal_pointer (&self);
}

MsJudgement *
ms_judge_run (const MsJudgeRequest *request, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsSandbox) sandbox = NULL;

  g_return_val_if_fail (request != NULL, NULL);

  sandbox = ms_judge_make_sandbox (request, error);
  return sandbox != NULL ? ms_judge_run_in (sandbox, request, monitor, error) : NULL;
}

gboolean
ms_judgement_is_accepted (const MsJudgement *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->compiler_output == NULL && self->conclusion.first_failure == NULL;
}

const char *
ms_judgement_get_verdict (const MsJudgement *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (self->compiler_output != NULL)
    return "compile-error";
  return ms_result_get_id (self->conclusion.lead != NULL ? self->conclusion.lead->result
                                                         : MS_RESULT_ACCEPTED);
}

MsAnswerPlace
ms_judgement_get_answer_place (const MsJudgement *self)
{
  g_return_val_if_fail (self != NULL, MS_ANSWER_PLACE_NONE);

  for (guint i = self->attempts->len; i-- > 0;)
    {
      const MsAttempt *attempt = self->attempts->pdata[i];

      if (!attempt->is_silent)
        return attempt->has_answer_file ? MS_ANSWER_PLACE_FILE : MS_ANSWER_PLACE_OUTPUT;
    }
  return MS_ANSWER_PLACE_NONE;
}

const char *
ms_judgement_explain_answer_place (const MsJudgement *self)
{
  MsAnswerPlace place = ms_judgement_get_answer_place (self);

  if (place == MS_ANSWER_PLACE_NONE || !self->contest->has_files)
    return NULL;
  return place == MS_ANSWER_PLACE_FILE ? _ ("It answered in magic.out, as in the contest itself. "
                                            "Online judges read standard output.")
                                       : _ ("It answered on standard output, as for an online "
                                            "judge. The contest itself reads magic.out.");
}

void
ms_judgement_free (MsJudgement *self)
{
  g_return_if_fail (self != NULL);

  ms_conclusion_clear (&self->conclusion);
  g_ptr_array_unref (self->attempts);
  g_ptr_array_unref (self->source_lines);
  g_free (self->compiler_output);
  g_free (self);
}
