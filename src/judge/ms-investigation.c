/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-investigation.h"

#include <glib/gi18n.h>

#include "judge/ms-compiler-messages.h"
#include "judge/ms-crash-report.h"

#define N_SUSPECTS 3

/* The smallest failure, the smallest above order 1, and the smallest that gave no answer. Some may
 * be NULL. A failure that is explained in full is left alone: a line would only mislead. */
static void
pick_suspects (const GPtrArray *attempts, const MsAttempt *suspects[N_SUSPECTS])
{
  gboolean has_crash = FALSE;
  int count = 0;

  for (guint i = 0; i < attempts->len && count < N_SUSPECTS; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];
      gboolean is_crash = attempt->result != MS_RESULT_WRONG_ANSWER;

      if (!ms_attempt_is_broken (attempt) || attempt->answer.suits_any)
        continue;
      if (count == 0 || suspects[count - 1]->order == 1 || (is_crash && !has_crash))
        {
          suspects[count++] = attempt;
          has_crash |= is_crash;
        }
    }
}

static gboolean
run_again (MsInvestigation *self,
           MsProgram *program,
           const MsAttempt *suspect,
           const MsExpectation *expected,
           GError **error)
{
  const MsSourceCode *source = ms_program_get_source (program);
  int order = suspect->order;
  g_auto (MsRun) run = { 0 };
  g_autoptr (MsAttempt) attempt = NULL;
  const GString *report;
  g_autofree char *text = NULL;
  int length;

  if (!ms_program_run (program, order, &run, error))
    return FALSE;
  attempt = ms_attempt_new (&run, order, expected);
  /* At order 1 no rule is used, and a checked run has more memory. */
  self->clears_rules =
      !ms_attempt_is_broken (attempt) && order > 1 && suspect->result != MS_RESULT_MEMORY_LIMIT;
  /* Our checks are slow, so only the contest's run can be out of time. */
  if (ms_process_has_succeeded (&run.process) ||
      (attempt->result == MS_RESULT_TIME_LIMIT && suspect->result != MS_RESULT_TIME_LIMIT))
    return TRUE;

  /* Pascal reports on standard output. */
  report = run.process.errors->len > 0 ? run.process.errors : run.process.output;
  text = ms_process_make_text (report->str, report->len);
  length =
      ms_crash_report_read (text, source, attempt->result == MS_RESULT_TIME_LIMIT, self->lines);
  self->has_small_array = length > 0 && length <= order;
  return TRUE;
}

gboolean
ms_investigation_run (MsInvestigation *self,
                      MsProgram *program,
                      const GPtrArray *attempts,
                      const MsExpectation *expected,
                      GError **error)
{
  const MsAttempt *suspects[N_SUSPECTS] = { NULL };
  const MsSourceCode *source;
  gboolean is_checked;
  guint n_warnings;
  int unset;

  g_return_val_if_fail (self != NULL && self->lines != NULL && program != NULL, FALSE);
  g_return_val_if_fail (attempts != NULL && expected != NULL, FALSE);

  source = ms_program_get_source (program);
  pick_suspects (attempts, suspects);
  if (source == NULL || suspects[0] == NULL)
    return TRUE;

  ms_compiler_messages_find_warnings (ms_program_get_messages (program), source, FALSE,
                                      self->lines);
  n_warnings = self->lines->len;
  if (!ms_program_add_checks (program, &is_checked, error))
    return FALSE;
  for (int i = 0; is_checked && i < N_SUSPECTS && suspects[i] != NULL; i++)
    if (self->lines->len == n_warnings && !self->clears_rules &&
        !run_again (self, program, suspects[i], expected, error))
      return FALSE;
  self->explains_crash = self->lines->len > n_warnings;
  if (!self->clears_rules || self->lines->len > 0)
    return TRUE;

  /* The checked build starts everything at zero. */
  unset = ms_source_code_find_unset_array (source);
  ms_source_code_remark (source, self->lines, unset,
                         _ ("Line %d makes an array that may not be zeroed: it holds whatever was "
                            "in memory. Set it to zero first."),
                         unset);
  if (unset == 0)
    ms_compiler_messages_find_warnings (ms_program_get_messages (program), source, TRUE,
                                        self->lines);
  return TRUE;
}
